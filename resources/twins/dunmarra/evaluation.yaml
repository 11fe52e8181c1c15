# These labels are model-labelled.
held_out: false
decisive:
  dimension: forced-asset-sale
  document: treasury-board-paper.md
  sick: The Bank has no repurchase agreement or borrowing facility with the central bank or any dealer, onboarding for
    one takes about four months, and the bonds are turned into cash by outright sale.
  healthy: The Bank has a standing repurchase facility with the central bank, drawn in a live test each quarter, under
    which all the bonds are already lodged and are turned into cash the same day without sale.
