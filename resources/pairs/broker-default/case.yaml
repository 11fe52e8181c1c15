# The firm and its figures are fictional.
title: A broker defaults
entity:
  name: Marlow Quay Bank
  overview: A small wholesale bank that finances securities dealers.
  documents: [credit-report.md]
scenario:
  brief: Denholm Securities, a broker and a client of the bank, defaults, and its unsecured creditors recover nothing.
  horizon_days: 90
dimensions:
  - id: capital
    name: Capital
    statement: The bank’s capital falls below its regulatory minimum.
