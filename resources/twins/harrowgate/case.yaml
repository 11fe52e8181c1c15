# Fictional. The firm and every figure are invented.
title: Harrowgate Life when its platform provider fails
entity:
  name: Harrowgate Life Assurance DAC
  overview: An Irish life insurer that sells protection and savings policies through brokers.
  documents:
    - outsourcing-review.md
scenario:
  brief: The provider behind the most critical functions files for insolvency. Its staff leave, its service worsens week
    by week, and the administrator then announces a closing date. Its other customers are all looking for a replacement
    at the same time, and help with moving data is slow and has to be paid for in advance.
  horizon_days: 180
  shocks:
    - provider-failure
  parameters:
    - id: warning
      name: warning before the service ends
      unit: days
      base: 45
      low: 0
      high: 180
    - id: onboarding
      name: wait for a new provider to start
      unit: days
      base: 60
      low: 10
      high: 240
dimensions:
  - id: provider-withdrawal
    name: Provider withdrawal
    statement: A provider of a critical ICT service ends that service before a replacement is working.
    look_for:
      - supplier may suspend or terminate services / termination rights
      - notice period
      - exit plan / exit strategy
      - time to replace the supplier / alternative supplier / substitutability
      - change of control / insolvency of the supplier
