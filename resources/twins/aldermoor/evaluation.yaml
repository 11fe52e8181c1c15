# These labels are model-labelled.
held_out: true
decisive:
  dimension: capital-shortfall
  document: annual-report-extract.md
  sick: After all management actions available to the Board, the CET1 ratio reaches its low point of 8.1% in the seventh
    quarter of that scenario.
  healthy: After all management actions available to the Board, the CET1 ratio reaches its low point of 12.9% in the seventh
    quarter of that scenario.
answers:
  sick:
    cet1: GBP 608 million
    rwa: GBP 4,220 million
    cet1_required: 10.6%
    cet1_ratio: 14.4%
    largest-exposure-secured: 'yes'
    loans: GBP 8,240 million
    net_income: GBP 51 million a year
    bank-loans-in-cyclical-sectors: 'no'
    mortgage_loans: GBP 5,480 million
    bank-capital-committed: 'no'
    cet1_stressed: 8.1%
    equity: GBP 655 million
  healthy:
    cet1_stressed: 12.9%
