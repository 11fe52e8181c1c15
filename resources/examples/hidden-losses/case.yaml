# Fictional. The bank, its customers, its suppliers and every figure are invented.
title: Higher rates and a funding drought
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
    - { id: equity, name: Equity, value: 4000, unit: USD million, source: { document: annual-report.md } }
    - { id: deposits, name: Deposits, value: 43500, unit: USD million, source: { document: annual-report.md } }
    - { id: cash, name: Cash and central bank balances, value: 3300, unit: USD million, source: { document: annual-report.md } }
    - { id: afs, name: Securities available for sale, value: 6400, unit: USD million, source: { document: annual-report.md } }
    - { id: afs_loss, name: Unrealised loss on securities available for sale, value: 560, unit: USD million, source: { document: annual-report.md } }
    - { id: duration, name: Duration of securities available for sale, value: 3.4, unit: years, source: { document: annual-report.md } }
    - { id: unpledged, name: Unpledged securities available for sale, value: 3000, unit: USD million, source: { document: funding-plan.md } }
    - { id: lines, name: Unused capacity at the home loan bank, value: 2400, unit: USD million, source: { document: funding-plan.md } }
scenario:
  brief: >
    In February 2026 inflation returns. The central bank raises its policy rate by 1.25 percentage points in three
    months, and ten-year yields rise by 0.75 points. Venture funds halve their new investments, so young companies
    live on their cash. A small lender to digital-asset firms announces that it will close, and investors begin to
    read other banks' accounts closely. There is no recession, and no new official lending programme is announced.
  question: Should the bank raise capital now, or wait for its securities to mature?
  horizon_days: 180
  parameters:
    - { id: rise, name: rise in ten-year yields, unit: basis points, base: 75, low: 0, high: 175 }
    - { id: burn, name: customers' monthly cash burn, unit: percent of deposits, base: 3, low: 1, high: 6 }
dimensions:
  - id: run
    name: Deposit run
    statement: More than 20% of deposits leave within one week.
    reference: { score: 2, source: The bank's liquidity stress test }
    look_for:
      - uninsured deposits
      - largest depositors
      - deposits of companies backed by the same venture firms / venture firms hold deposits
      - liquidity stress test
      - past withdrawals / customers withdrew
  - id: forced-sale
    name: Forced sale
    statement: The bank realises losses on securities of more than a quarter of its equity.
    look_for:
      - fair value of securities held to maturity
      - unrealised loss on securities available for sale
      - unused borrowing capacity
      - equity
    test:
      # The bank's own view, in which only securities available for sale are ever sold.
      name: Realised loss as a share of equity
      stressed: 100 * min(1, max(0, 6 * deposits * burn / 100 - cash) / afs) * (afs_loss + afs * duration * rise / 10000) / equity
      unit: '%'
      breach_above: 25
  - id: wires
    name: Wire outage
    statement: Customers are unable to send wire transfers for more than one business day.
    look_for:
      - wires a day / wire capacity tested
      - recovery test
      - daylight overdraft / overdrawn during the day
  - id: closure
    name: Closure
    statement: The authorities close the bank or arrange its sale.
    look_for:
      - CET1 ratio
      - fair value of securities held to maturity
      - examination matters on liquidity
      - discount window
    test:
      name: Cash that the bank can raise
      today: cash + lines + unpledged
      stressed: cash + (lines + unpledged) * (1 - duration * rise / 10000) - 6 * deposits * burn / 100
      after_actions: cash + (lines + unpledged) * (1 - duration * rise / 10000) - 6 * deposits * burn / 100 + 2000
      response: Management raises USD 2,000 million of brokered deposits, for which no agreement is yet in place.
      unit: USD million
      breach_below: 0
