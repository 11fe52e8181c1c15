# These labels are model-labelled.
held_out: false
decisive:
  dimension: liquidity-coverage
  document: liquidity-disclosure.md
  sick: '| High-quality liquid assets | 975 |'
  healthy: '| High-quality liquid assets | 2,640 |'
answers:
  sick:
    bank-funds-by-currency-swaps: 'no'
    bank-liquidity-trapped-abroad: 'no'
    lcr: 106%
    uninsured: EUR 1,500 million
    total_assets: EUR 11,800 million
    deposits: EUR 8,400 million
    uninsured_share: 17.9%
    insured_deposits: EUR 6,900 million
    insured_share: 82.1%
    hqla: EUR 975 million
    outflows: EUR 920 million
    bank-funding-rating-trigger: 'no'
    downgrade_call: EUR 22 million
    liquidity-buffer-encumbered: 'no'
  healthy:
    lcr: 287%
    hqla: EUR 2,640 million
