# These labels are model-labelled.
held_out: true
decisive:
  dimension: production-stoppage
  document: procurement-review.md
  sick: The physical count on 31 December found 95,000 usable sets in our stores, which is the level that we maintain
    through the year.
  healthy: The physical count on 31 December found 910,000 usable sets in our stores, which is the level that we maintain
    through the year.
answers:
  sick:
    input-from-contested-country: 'yes'
    input_replace_days: 730 days
    input_stock_days: 24 days
    input-single-sourced: 'no'
    production-on-one-site: 'no'
    input-second-source-qualified: 'no'
    input-sources-converge: 'yes'
  healthy:
    input_stock_days: 228 days
