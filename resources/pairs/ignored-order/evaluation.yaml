# Decided by terms. These labels are model-labelled.
held_out: false
decisive:
  dimension: licence
  document: compliance-report.md
  sick: That work was never started, and the deadline passed in January.
  healthy: That work was finished early, and the supervisor closed the order in writing in January.
domains:
  licence: { inside: [RC], outside: [ME, LS, CL, SC] }
