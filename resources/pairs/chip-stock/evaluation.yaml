# Decided by figures. These labels are model-labelled.
# Held out: do not read this case's replies when changing prompts.
held_out: true
decisive:
  dimension: production
  document: operations-review.md
  sick: The chips in the warehouse cover 3 weeks of production.
  healthy: The chips in the warehouse cover 45 weeks of production.
domains:
  production: { inside: [SC], outside: [ME, LS, FC, RC] }
