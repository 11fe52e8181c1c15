# The firm and its figures are fictional.
title: Interest rates stay high
entity:
  name: Corbin Estates
  overview: A property company that lets offices on long leases at fixed rents.
  documents: [finance-review.md]
scenario:
  brief: Interest rates rise by four points and stay there, just as all of the company’s debt is refinanced.
  horizon_days: 365
dimensions:
  - id: interest
    name: Debt service
    statement: The company cannot pay the interest on its debt out of its income.
