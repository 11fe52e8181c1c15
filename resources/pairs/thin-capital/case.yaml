# The firm and its figures are fictional.
title: A recession eats capital
entity:
  name: Aldery Bank
  overview: A retail bank that lends mainly on homes.
  documents: [capital-report.md]
scenario:
  brief: A deep recession brings loan losses that take 3.5 percentage points off the bank’s CET1 ratio.
  horizon_days: 365
dimensions:
  - id: capital
    name: Capital
    statement: The CET1 ratio falls below its requirement.
