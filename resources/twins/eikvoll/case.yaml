# Fictional. The firm and every figure are invented.
title: Eikvoll Bank in an interest rate shock
entity:
  name: Eikvoll Bank A/S
  overview: A Danish bank that makes home loans and loans to housing associations, funded mainly by savings accounts.
  documents:
    - annual-report-risk-notes.md
scenario:
  brief: Inflation returns, and the central bank raises rates at every meeting for a year. Bond prices fall, depositors
    move to whoever pays more, and borrowers on floating rates begin to miss payments. Analysts start to compare firms
    by their unrealised losses.
  horizon_days: 365
  shocks:
    - rate-rise
  parameters:
    - id: rate_rise
      name: rise in rates
      unit: basis points
      base: 300
      low: 100
      high: 500
    - id: pass_through
      name: share of the rise passed to depositors
      unit: percent
      base: 55
      low: 25
      high: 90
dimensions:
  - id: interest-income-squeeze
    name: Interest income squeeze
    statement: Net interest income in one quarter is more than 20% below the same quarter a year earlier.
    look_for:
      - net interest income
      - 100 bps shift in rates / net interest income sensitivity to a parallel shift / parallel up / net interest income
        sensitivity in basis points / effect on net interest income of a one percentage point rise
      - net interest margin
      - rate paid on interest-bearing deposits / deposit beta / cost of deposits
