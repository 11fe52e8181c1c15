# Decided by figures. These labels are model-labelled.
held_out: false
decisive:
  dimension: loss
  document: annual-report.md
  sick: Unrealised losses on the bonds stand at €1.1 billion.
  healthy: Unrealised losses on the bonds stand at €90 million.
domains:
  loss: { inside: [LS], outside: [CT, AI, CL, SC] }
