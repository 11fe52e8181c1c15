# The firm and its figures are fictional.
title: Bonds must be sold
entity:
  name: Corvane Bank
  overview: A commercial bank that holds a large book of fixed-rate bonds.
  documents: [annual-report.md]
scenario:
  brief: Deposits leave, and the bank has to sell all its held-to-maturity bonds at market prices.
  horizon_days: 90
dimensions:
  - id: loss
    name: Losses on securities
    statement: Realised losses exceed a quarter of the bank’s equity.
