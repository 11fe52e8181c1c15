# These labels are model-labelled.
held_out: false
decisive:
  dimension: covenant-breach
  document: financial-statements-release.md
  sick: Under it, net debt may not exceed 2.85 times EBITDA.
  healthy: Under it, net debt may not exceed 5.25 times EBITDA.
answers:
  sick:
    company_leverage: 2.7 times
    covenant_max_leverage: 2.85 times
    debt: EUR 186 million
    cash: EUR 24 million
    ebitda: EUR 60 million a year
    operating_profit: EUR 42.5 million a year
    depreciation: EUR 17.5 million a year
    loan-has-financial-covenant: 'yes'
    revenue: EUR 420 million a year
    debt_interest: EUR 8.6 million a year
    covenant-already-waived: 'no'
    costs-passed-through: 'yes'
    top_customer_share: 7%
  healthy:
    covenant_max_leverage: 5.25 times
