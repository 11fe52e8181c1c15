# Decided by terms. These labels are model-labelled.
held_out: false
decisive:
  dimension: service
  document: continuity-report.md
  sick: A switch to the second data centre has never been tested, and its software is three versions behind.
  healthy: A switch to the second data centre is tested every quarter, and has always worked within minutes.
domains:
  service: { inside: [OR], outside: [ME, LS, CL, EM] }
