# Decided by terms. These labels are model-labelled.
held_out: false
decisive:
  dimension: platform
  document: supplier-review.md
  sick: On a change of its ownership, Norvane may end the contract at once and owes no help with a transfer.
  healthy: A change of its ownership gives Norvane no right to end the contract, which binds any buyer for five more years.
domains:
  platform: { inside: [SC], outside: [ME, LS, CL, EM] }
