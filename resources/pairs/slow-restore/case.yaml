# The firm and its figures are fictional.
title: The ledger must be restored
entity:
  name: Brenlow Building Society
  overview: A building society with 300,000 savers.
  documents: [recovery-report.md]
scenario:
  brief: A failed upgrade corrupts the ledger, which has to be restored from its back-up.
  horizon_days: 30
dimensions:
  - id: access
    name: Access to accounts
    statement: Savers cannot reach their accounts for more than 12 hours.
