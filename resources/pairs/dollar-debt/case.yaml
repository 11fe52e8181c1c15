# The firm and its figures are fictional.
title: The home currency collapses
entity:
  name: Maravel Telecom
  overview: A mobile network that earns all its revenue in pesos.
  documents: [finance-report.md]
scenario:
  brief: The peso loses half its value against the dollar.
  horizon_days: 365
dimensions:
  - id: debt
    name: Debt service
    statement: Maravel cannot pay the interest and principal on its bonds.
