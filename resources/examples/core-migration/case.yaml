# Fictional. The bank, its parent, its suppliers and every figure are invented.
title: Migration over one weekend
entity:
  name: Wendle and District Bank plc
  overview: >
    Wendle and District is a British retail bank with 3.1 million customers, 310 branches and 5,400 staff. It lends
    mainly on homes and is funded by current accounts and savings. A continental group, Banca Ostrella, bought it
    in 2023.

    It has assets of GBP 27 billion, a CET1 ratio of 18.6% and a liquidity coverage ratio of 205%, and made a
    profit of GBP 96 million in 2025. It still rents its systems from its former owner. For three years it has
    prepared to move to a new platform, built and run by its parent's technology company.
  documents:
    - readiness-report.md
    - supplier-agreement.md
  as_of: 2026-03-31
  figures:
    - { id: usual_peak, name: The usual peak, value: 780, unit: sign-ins a minute, source: { document: readiness-report.md } }
    - { id: tested_peak, name: The load sustained in tests, value: 1150, unit: sign-ins a minute, source: { document: readiness-report.md } }
    - { id: fraud_losses, name: Average monthly fraud losses, value: 0.9, unit: GBP million, source: { document: readiness-report.md } }
    - { id: lcr, name: Liquidity coverage ratio, value: 205, unit: '%' }
    - { id: lcr_after, name: Liquidity coverage ratio with one in twenty current accounts lost, value: 175, unit: '%', source: { document: readiness-report.md } }
scenario:
  brief: >
    The board approves the migration. From Friday evening to Sunday evening in late April 2026 every customer's
    records move to the new platform, and the old one is then closed to the bank. Monday is the last working day
    before most customers are paid. The date has been advertised, so more customers than usual sign in to check
    their balances, and criminals know when it will happen. Markets and the economy are calm.
  question: Should the board approve the April date, or postpone again?
  horizon_days: 270
  parameters:
    - { id: sign_ins, name: sign-ins on the first day, unit: percent of the usual peak, base: 170, low: 100, high: 300 }
    - { id: leavers, name: current accounts lost, unit: percent, base: 2, low: 0, high: 20 }
dimensions:
  - id: outage
    name: Digital outage
    statement: More than a quarter of customers are unable to use online or mobile banking for over three days.
    reference: { score: 4, source: The programme's risk assessment }
    look_for:
      - sign-ins at the usual peak
      - load tests / performance tests
      - open serious defects
      - fallback to the old platform / rollback
      - impact tolerance
    test:
      name: Peak load as a share of tested load
      today: 100 * usual_peak / tested_peak
      stressed: usual_peak * sign_ins / tested_peak
      unit: '%'
      breach_above: 100
  - id: fraud
    name: Fraud wave
    statement: Customers' losses to fraud in one month are more than five times the usual level.
    look_for:
      - fraud losses
      - fraud engine
      - fraud telephone line
      - links in messages to customers
  - id: penalty
    name: Enforcement
    statement: A regulator opens a formal enforcement investigation into the bank.
    look_for:
      - regulators notified of the outsourcing
      - independent assurance / internal audit
      - impact tolerance
  - id: liquidity
    name: Liquidity stress
    statement: The bank's liquidity coverage ratio falls below 100%.
    look_for:
      - liquidity coverage ratio
      - liquid assets
      - insured deposits / insured retail balances
    test:
      name: Liquidity coverage ratio
      today: lcr
      stressed: lcr - (lcr - lcr_after) * leavers / 5
      unit: '%'
      breach_below: 100
