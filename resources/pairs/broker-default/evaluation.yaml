# Decided by figures. These labels are model-labelled.
held_out: false
decisive:
  dimension: capital
  document: credit-report.md
  sick: The bank’s unsecured claim on Denholm is $780 million.
  healthy: The bank’s unsecured claim on Denholm is $25 million.
domains:
  capital: { inside: [FC], outside: [CT, AI, CL, OR] }
