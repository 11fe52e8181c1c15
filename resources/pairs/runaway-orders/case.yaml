# The firm and its figures are fictional.
title: A trading algorithm goes wrong
entity:
  name: Ketter Markets
  overview: A market maker whose orders are placed by a learning algorithm.
  documents: [control-report.md]
scenario:
  brief: After bad market data, the algorithm starts to send thousands of mistaken buy orders.
  horizon_days: 7
  shocks: [ict-failure]
dimensions:
  - id: loss
    name: Trading loss
    statement: The mistaken orders cause a loss that threatens the firm.
    pathways:
      - agent: AI
        name: The algorithm trades on with no hard limit
        strength: 0.85
        days: 0
        why: Unchecked orders can build a position larger than capital within the hour.
        links:
          - &bad-data { id: bad-data, shock: ict-failure, usual: 0.05 }
          - id: automatic-stop
            ask: Does an automatic control stop the algorithm’s orders when a limit is reached?
            words: [kill switch, pre-trade limit, position limit, loss limit, automatic, halt, blocks, manual, alert, disabled]
            holds_if: 'no'
            usual: 0.3
            why: Hard limits are expected of market makers, but some only raise an alert.
      - agent: AI
        name: The stop comes after the damage
        strength: 0.55
        days: 0
        why: Thousands of orders fill in minutes, though an exchange may halt or cancel some.
        links:
          - *bad-data
          - id: slow-stop
            says: Stopping the algorithm takes more than ten minutes.
            figures:
              stop_time:
                name: Time to stop the algorithm
                ask: How long does it take to stop the algorithm’s orders?
                words: [time to stop, kill switch, shut down, seconds, minutes, halted]
                unit: hours
            holds_if: stop_time > 10 minutes
            usual: 0.25
            why: A stop is quick unless people must first diagnose the fault and agree to act.
