# These labels are model-labelled.
held_out: false
decisive:
  dimension: permanent-data-loss
  document: systems-audit-report.md
  sick: Ledger entries are transmitted to the Mombasa site in a single batch each night, after the close of business.
  healthy: Ledger entries are transmitted to the Mombasa site one by one as they are made, before the customer receives
    confirmation.
