# Fictional. The firm and every figure are invented.
title: Sahyadri Drives when magnet supplies stop
entity:
  name: Sahyadri Drives Limited
  overview: An Indian manufacturer of electric motors for scooters and three-wheelers.
  documents:
    - procurement-review.md
scenario:
  brief: Export controls halt all shipments of rare-earth magnets from China for at least four months, with no warning.
    Cargoes that have not yet sailed are held back. Producers elsewhere are sold out within days, and brokers ask several
    times the usual price for small lots.
  horizon_days: 120
  shocks:
    - supply-disruption
    - trade-restriction
  parameters:
    - id: cost_rise
      name: rise in the price of magnets
      unit: percent
      base: 80
      low: 30
      high: 200
dimensions:
  - id: production-stoppage
    name: Production stoppage
    statement: A missing input halves the output of a main product or service for more than 14 consecutive days.
    look_for:
      - single-source suppliers / sole supplier / dependence on suppliers
      - inventory
      - lead times / alternative suppliers
      - manufacturing sites / production facilities
