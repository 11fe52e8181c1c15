# Decided by terms. These labels are model-labelled.
held_out: false
decisive:
  dimension: loss
  document: insurance-report.md
  sick: The policy excludes damage by flood and storm surge.
  healthy: The policy includes damage by flood and storm surge.
domains:
  loss: { inside: [CL], outside: [CT, AI, LS, FC] }
