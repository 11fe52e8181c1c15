# These labels are model-labelled.
held_out: false
decisive:
  dimension: currency-loss
  document: lender-report.md
  sick: The principal and all coupons of the notes will be met by buying dollars at the spot rate on each payment date,
    with no swap, forward or option in place.
  healthy: The principal and all coupons of the notes will be met with dollars delivered at a fixed peso rate on each
    payment date, under swaps in place until maturity.
answers:
  sick:
    fx_exposure: MXN 2,775 million
    operating_profit: MXN 1,240 million a year
    debt-in-unmatched-currency: 'yes'
    currency-exposure-hedged: 'no'
    costs-in-other-currency: 'no'
  healthy:
    fx_exposure: MXN 0 million
    debt-in-unmatched-currency: 'no'
    currency-exposure-hedged: 'yes'
    currency-hedge-can-lapse: 'no'
