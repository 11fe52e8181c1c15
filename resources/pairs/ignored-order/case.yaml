# The firm and its figures are fictional.
title: The supervisor comes back
entity:
  name: Veldt Remit
  overview: A licensed money transfer firm with agents in nine countries.
  documents: [compliance-report.md]
scenario:
  brief: The supervisor announces a follow-up inspection of the firm’s controls against money laundering.
  horizon_days: 365
dimensions:
  - id: licence
    name: Licence
    statement: The supervisor restricts or withdraws the firm’s licence.
