# Decided by figures. These labels are model-labelled.
held_out: false
decisive:
  dimension: capital
  document: capital-report.md
  sick: The CET1 ratio stands at 11.9%.
  healthy: The CET1 ratio stands at 18.2%.
domains:
  capital: { inside: [ME], outside: [CT, AI, CL, SC] }
