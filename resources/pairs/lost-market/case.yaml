# The firm and its figures are fictional.
title: A market is closed by sanctions
entity:
  name: Sorvin Pumps
  overview: A maker of industrial pumps that sells in thirty countries.
  documents: [sales-report.md]
scenario:
  brief: Sanctions forbid all sales to the Republic of Kestria from one day to the next.
  horizon_days: 365
dimensions:
  - id: revenue
    name: Revenue
    statement: Revenue falls by more than a fifth.
