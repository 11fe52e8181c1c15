# The firm and its figures are fictional.
title: A fire at the chip plant
entity:
  name: Wexmoor Meters
  overview: A maker of electricity meters, each of which needs one particular chip.
  documents: [operations-review.md]
scenario:
  brief: A fire closes the only plant that makes the chip, and deliveries stop for 16 weeks.
  horizon_days: 180
dimensions:
  - id: production
    name: Production
    statement: Meter production stops for lack of chips.
