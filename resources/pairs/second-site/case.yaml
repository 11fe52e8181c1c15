# The firm and its figures are fictional.
title: The main data centre burns
entity:
  name: Quill Card Services
  overview: A firm that authorises card payments for six banks.
  documents: [continuity-report.md]
scenario:
  brief: A fire destroys the firm’s main data centre.
  horizon_days: 30
dimensions:
  - id: service
    name: Payment service
    statement: Card payments are unavailable for more than a day.
