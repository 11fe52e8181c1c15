# The firm and its figures are fictional.
title: A year of heavy losses
entity:
  name: Brennock Finance
  overview: A car finance company that is wholly owned by a large and profitable car maker.
  documents: [board-paper.md]
scenario:
  brief: Used car prices collapse, and the losses on returned vehicles use up all of the company’s own capital.
  horizon_days: 365
dimensions:
  - id: failure
    name: Survival
    statement: The company fails and is wound up.
