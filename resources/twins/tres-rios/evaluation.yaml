# These labels are model-labelled.
held_out: false
decisive:
  dimension: currency-loss
  document: lender-report.md
  sick: The principal and all coupons of the notes will be met by buying dollars at the spot rate on each payment date,
    with no swap, forward or option in place.
  healthy: The principal and all coupons of the notes will be met with dollars delivered at a fixed peso rate on each
    payment date, under swaps in place until maturity.
