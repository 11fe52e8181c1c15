# These labels are model-labelled.
held_out: true
decisive:
  dimension: ransomware-outage
  document: recovery-exercise-report.md
  sick: From the initial call-out to the point at which the laboratory could again process samples and release results,
    the observers recorded 219 hours.
  healthy: From the initial call-out to the point at which the laboratory could again process samples and release results,
    the observers recorded 19 hours.
answers:
  sick:
    backup-offline-or-immutable: 'yes'
    full_restore_hours: 219 hours
    network-is-segmented: 'yes'
    security-watched-all-hours: 'yes'
    recovery_hours: 219 hours
    backup-restore-proven: 'yes'
    production-admins-reach-backups: 'no'
  healthy:
    full_restore_hours: 19 hours
    recovery_hours: 19 hours
