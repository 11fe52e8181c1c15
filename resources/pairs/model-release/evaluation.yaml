# Decided by terms. These labels are model-labelled.
# Held out: do not read this case's replies when changing prompts.
held_out: true
decisive:
  dimension: approvals
  document: model-review.md
  sick: Nobody monitors its inputs or approval rates between the annual reviews, and the next is ten months away.
  healthy: Its inputs and approval rates are monitored every day, and any shift halts automatic approvals until an analyst has looked.
domains:
  approvals: { inside: [AI], outside: [LS, FC, CL, GP] }
