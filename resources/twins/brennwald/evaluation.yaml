# These labels are model-labelled.
held_out: false
decisive:
  dimension: liquidity-coverage
  document: liquidity-disclosure.md
  sick: '| High-quality liquid assets | 975 |'
  healthy: '| High-quality liquid assets | 2,640 |'
