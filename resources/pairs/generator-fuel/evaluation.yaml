# Decided by figures. These labels are model-labelled.
held_out: false
decisive:
  dimension: settlement
  document: site-report.md
  sick: The fuel stored on site runs the generators for 30 hours.
  healthy: The fuel stored on site runs the generators for 21 days.
domains:
  settlement: { inside: [OR], outside: [ME, LS, FC, EM] }
