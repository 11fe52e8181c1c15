# Decided by figures. These labels are model-labelled.
held_out: false
decisive:
  dimension: access
  document: recovery-report.md
  sick: In the latest exercise, a full restore took 4 days.
  healthy: In the latest exercise, a full restore took 50 minutes.
domains:
  access: { inside: [OR], outside: [ME, LS, CL, EM] }
