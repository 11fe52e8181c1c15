# These labels are model-labelled.
held_out: true
decisive:
  dimension: greenwashing-ruling
  document: product-governance-review.md
  sick: Its analysis shows that coal miners and oil and gas producers have made up between 11% and 14% of the fund at
    every month end since launch.
  healthy: Its analysis shows that coal miners and oil and gas producers have made up no part of the fund at any month
    end since launch.
answers:
  sick:
    green-claim-contradicted: 'yes'
    green-claim-challenged: 'no'
    green-claim-published: 'yes'
    green-claim-rests-on-offsets: 'no'
  healthy:
    green-claim-contradicted: 'no'
