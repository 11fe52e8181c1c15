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
scenario:
  brief: >
    In February 2026 inflation returns. The central bank raises its policy rate by 1.25 percentage points in three
    months, and ten-year yields rise by 0.75 points. Venture funds halve their new investments, so young companies
    live on their cash. A small lender to digital-asset firms announces that it will close, and investors begin to
    read other banks' accounts closely. There is no recession, and no new official lending programme is announced.
  question: Should the bank raise capital now, or wait for its securities to mature?
  horizon_days: 180
  parameters:
    - { name: rise in ten-year yields, unit: basis points, base: 75, low: 0, high: 175 }
    - { name: customers' monthly cash burn, unit: percent of deposits, base: 3, low: 1, high: 6 }
dimensions:
  - id: run
    name: Deposit run
    statement: More than 20% of deposits leave within one week.
    reference: { score: 2, source: The bank's liquidity stress test }
  - id: forced-sale
    name: Forced sale
    statement: The bank realises losses on securities of more than a quarter of its equity.
  - id: wires
    name: Wire outage
    statement: Customers are unable to send wire transfers for more than one business day.
  - id: closure
    name: Closure
    statement: The authorities close the bank or arrange its sale.
