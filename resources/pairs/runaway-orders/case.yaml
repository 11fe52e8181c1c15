# The firm and its figures are fictional.
title: A trading algorithm goes wrong
entity:
  name: Ketter Markets
  overview: A market maker whose orders are placed by a learning algorithm.
  documents: [control-report.md]
scenario:
  brief: After bad market data, the algorithm starts to send thousands of mistaken buy orders.
  horizon_days: 7
dimensions:
  - id: loss
    name: Trading loss
    statement: The mistaken orders cause a loss that threatens the firm.
