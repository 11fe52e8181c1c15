# These labels are model-labelled.
held_out: false
decisive:
  dimension: permanent-data-loss
  document: systems-audit-report.md
  sick: Ledger entries are transmitted to the Mombasa site in a single batch each night, after the close of business.
  healthy: Ledger entries are transmitted to the Mombasa site one by one as they are made, before the customer receives
    confirmation.
answers:
  sick:
    backup-offline-or-immutable: 'yes'
    backup_retention_days: 2,555 days
    record_copy_interval: 24 hours
    records-replicated-continuously: 'no'
    backups-kept-off-site: 'yes'
    backup-restore-proven: 'yes'
  healthy:
    record_copy_interval: 0 hours
    records-replicated-continuously: 'yes'
