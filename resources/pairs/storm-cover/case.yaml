# The firm and its figures are fictional.
title: A hurricane floods the plant
entity:
  name: Delmar Foods
  overview: A food processor with one plant on the coast.
  documents: [insurance-report.md]
scenario:
  brief: A hurricane’s storm surge floods the plant, which has to be rebuilt.
  horizon_days: 365
dimensions:
  - id: loss
    name: Storm losses
    statement: Delmar has to pay for the rebuilding itself.
