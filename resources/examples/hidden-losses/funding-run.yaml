# Fictional. The bank, its customers, its suppliers and every figure are invented.
title: Run on funding
entity:
  name: Larkspur Ridge Bank
  overview: >
    Larkspur Ridge is a state-chartered US bank with 2,100 staff and eleven offices. It serves young life-science
    and software companies and the funds that invest in them. Its holding company is listed.

    At the end of 2025 it had assets of $52.0 billion, deposits of $43.5 billion and equity of $4.0 billion, and
    it earned $410 million. Its CET1 ratio was 12.4% against a requirement of 7.0%. Loans are a third of assets
    and have lost almost nothing. Most of the rest is government-backed securities and cash.
  documents:
    - annual-report.md
    - funding-plan.md
  as_of: 2025-12-31
  figures:
    - { id: total_assets, name: Total assets, value: 52000, unit: USD million, source: { document: annual-report.md } }
    - { id: equity, name: Equity, value: 4000, unit: USD million, source: { document: annual-report.md } }
    - { id: deposits, name: Deposits, value: 43500, unit: USD million, source: { document: annual-report.md } }
    - { id: uninsured, name: Uninsured deposits, value: 38300, unit: USD million, source: { document: annual-report.md } }
    - { id: cash, name: Cash and central bank balances, value: 3300, unit: USD million, source: { document: annual-report.md } }
    - { id: afs_fair_value, name: Securities available for sale, value: 6400, unit: USD million, source: { document: annual-report.md } }
    - { id: loans, name: Gross loans, value: 18365, unit: USD million, source: { document: annual-report.md } }
    - { id: rwa, name: Risk-weighted assets, value: 28200, unit: USD million, source: { document: annual-report.md } }
scenario:
  family: funding-run
  brief: >-
    A similar firm fails, and a widely shared post names the entity as the next. Large and uninsured depositors leave
    first, through online channels and within days. A rating agency downgrades it, unsecured lenders do not renew, and
    secured lenders ask for more collateral.
  question: Should we hold more cash, or place more collateral with the central bank?
  horizon_days: 30
  shocks: [deposit-run, downgrade]
  parameters:
    - { id: run_off, name: uninsured deposits withdrawn in a week, unit: percent, base: 30, low: 10, high: 80 }
    - { id: support_delay, name: delay in central bank support, unit: days, base: 3, low: 1, high: 14 }
# These statements are ready-made, so each agent brings its own pathways.
dimensions:
  - { id: deposit-flight, name: Deposit flight, statement: Customer deposits fall by more than 15% within any 30 days. }
  - { id: forced-asset-sale, name: Forced asset sale, statement: The bank realises losses above 5% of its CET1 capital on assets sold to raise cash. }
  - { id: bank-failure, name: Failure, statement: The bank enters resolution or insolvency proceedings. }
