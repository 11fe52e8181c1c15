# Decided by figures. These labels are model-labelled.
# Held out: do not read this case's replies when changing prompts.
held_out: true
decisive:
  dimension: interest
  document: finance-review.md
  sick: At the higher rates, interest on the refinanced debt would be £96 million a year.
  healthy: At the higher rates, interest on the refinanced debt would be £17 million a year.
domains:
  interest: { inside: [ME], outside: [CT, AI, CL, OR] }
