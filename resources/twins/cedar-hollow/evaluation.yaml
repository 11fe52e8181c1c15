# These labels are model-labelled.
held_out: true
decisive:
  dimension: deposit-flight
  document: management-discussion.md
  sick: Using the methods applied in our regulatory reports, we estimate that $6.1 billion of our deposits at year end
    were neither covered by federal deposit insurance nor secured by collateral.
  healthy: Using the methods applied in our regulatory reports, we estimate that $0.7 billion of our deposits at year
    end were neither covered by federal deposit insurance nor secured by collateral.
answers:
  sick:
    uninsured: USD 6,100 million
    deposits: USD 8,000 million
    uninsured_share: 76.25%
    bank-rating-under-pressure: 'no'
    term_deposits: USD 1,340 million
    demand_deposits: USD 6,660 million
    htm_loss: USD 0 million
    equity: USD 925 million
    htm_amortised_cost: USD 0 million
    htm_fair_value: USD 0 million
    free_deposits: USD 1,920 million
    deposits-already-leaving: 'no'
  healthy:
    uninsured: USD 700 million
    uninsured_share: 8.75%
