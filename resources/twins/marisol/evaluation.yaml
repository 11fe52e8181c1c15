# These labels are model-labelled.
held_out: true
decisive:
  dimension: ransomware-outage
  document: recovery-exercise-report.md
  sick: From the initial call-out to the point at which the laboratory could again process samples and release results,
    the observers recorded 219 hours.
  healthy: From the initial call-out to the point at which the laboratory could again process samples and release results,
    the observers recorded 19 hours.
