# The firm and its figures are fictional.
title: A downgrade calls for collateral
entity:
  name: Ferrow Energy Trading
  overview: A trader of gas and power contracts.
  documents: [treasury-report.md]
scenario:
  brief: Rating agencies cut the firm’s credit rating by two notches.
  horizon_days: 30
dimensions:
  - id: cash
    name: Liquidity
    statement: The firm cannot meet its collateral calls.
