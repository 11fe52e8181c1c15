# The firm and its figures are fictional.
title: The river floods
entity:
  name: Aldmere Foods
  overview: A food distributor whose only cold store stands beside a river.
  documents: [site-survey.md]
scenario:
  brief: After a month of rain, the river peaks 4.2 metres above its normal level.
  horizon_days: 30
dimensions:
  - id: store
    name: Cold store
    statement: Flood water puts the cold store out of use.
