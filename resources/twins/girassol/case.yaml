# Fictional. The firm and every figure are invented.
title: Girassol Pagamentos in a network failure
entity:
  name: Girassol Pagamentos, S.A.
  overview: A Portuguese payment institution that sends salary and supplier payments for business customers.
  documents:
    - operations-review.md
scenario:
  brief: A faulty update reaches the network equipment of the main and the standby site together, on the busiest day of
    the month. Systems keep running but cannot reach each other, customers or payment networks. Staff lose e-mail, telephones
    and remote access, which are also the tools that they would use to mend it.
  horizon_days: 30
  shocks:
    - ict-failure
  parameters:
    - id: diagnosis
      name: time to find the cause
      unit: hours
      base: 8
      low: 1
      high: 48
    - id: peak_volume
      name: volume against a normal day
      unit: percent
      base: 200
      low: 100
      high: 400
dimensions:
  - id: payment-backlog
    name: Payment backlog
    statement: More than 10% of one day's outgoing payments are still unsent at the end of the next business day.
    look_for:
      - payments a day / daily payment volume
      - payment system capacity / peak volume tested
      - manual payment processing / payment contingency
      - payment cut-off times
