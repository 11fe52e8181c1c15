# These labels are model-labelled.
held_out: true
decisive:
  dimension: backup-compromise
  document: backup-service-description.md
  sick: Copies held there can be deleted or overwritten at any time from the corporate network by any directory administrator
    account, with no second approval.
  healthy: Copies held there are locked by write-once storage outside the corporate directory, so that no account, ours
    or the vendor's, can delete or overwrite them before they expire.
answers:
  sick:
    production-admins-reach-backups: 'yes'
    backup-offline-or-immutable: 'no'
    backup_retention_days: 150 days
    backup-restore-proven: 'yes'
    backups-omit-critical-system: 'no'
  healthy:
    production-admins-reach-backups: 'no'
    backup-offline-or-immutable: 'yes'
    isolated_backup_interval: 1 day
