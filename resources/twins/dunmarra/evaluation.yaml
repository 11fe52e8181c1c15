# These labels are model-labelled.
held_out: false
decisive:
  dimension: forced-asset-sale
  document: treasury-board-paper.md
  sick: The Bank has no repurchase agreement or borrowing facility with the central bank or any dealer, onboarding for
    one takes about four months, and the bonds are turned into cash by outright sale.
  healthy: The Bank has a standing repurchase facility with the central bank, drawn in a live test each quarter, under
    which all the bonds are already lodged and are turned into cash the same day without sale.
answers:
  sick:
    uninsured: AUD 2,700 million
    total_assets: AUD 8,920 million
    deposits: AUD 7,600 million
    equity: AUD 650 million
    cash: AUD 240 million
    afs_fair_value: AUD 0 million
    uninsured_share: 35.5%
    insured_deposits: AUD 4,900 million
    insured_share: 64.5%
    htm_loss: AUD 312 million
    cet1: AUD 600 million
    htm_amortised_cost: AUD 2,400 million
    htm_fair_value: AUD 2,088 million
    rwa: AUD 4,110 million
    cet1_ratio: 14.6%
    short_wholesale: AUD 0 million
    afs_loss: AUD 0 million
    afs_amortised_cost: AUD 0 million
    central-bank-collateral-placed: 'no'
    bank-securities-hedged: 'no'
    sovereign_bonds: AUD 900 million
  healthy:
    central-bank-collateral-placed: 'yes'
