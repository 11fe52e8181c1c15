# Decided by figures. These labels are model-labelled.
held_out: false
decisive:
  dimension: cash
  document: treasury-report.md
  sick: A downgrade of two notches obliges the firm to post £1.3 billion of collateral.
  healthy: A downgrade of two notches obliges the firm to post £60 million of collateral.
domains:
  cash: { inside: [LS], outside: [CT, AI, CL, SC] }
