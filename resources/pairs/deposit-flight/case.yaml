# The firm and its figures are fictional.
title: Large depositors leave
entity:
  name: Tarnwick Savings Bank
  overview: A regional savings bank that lends to households and small firms.
  documents: [treasury-note.md]
scenario:
  brief: After a rival fails, corporate treasurers move their uninsured balances to larger banks within two weeks.
  horizon_days: 30
dimensions:
  - id: cash
    name: Liquidity
    statement: The bank runs out of cash to meet withdrawals.
