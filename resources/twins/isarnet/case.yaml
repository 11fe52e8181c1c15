# Fictional. The firm and every figure are invented.
title: Isarnet Wertpapierbank when a provider fails
entity:
  name: Isarnet Wertpapierbank GmbH
  overview: A German securities bank that offers online dealing and custody to private investors.
  documents:
    - ict-third-party-report.md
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
  - id: common-point-failure
    name: Common point of failure
    statement: One provider's failure stops three or more critical functions at the same time.
    look_for:
      - critical functions by supplier / critical suppliers
      - cloud hosting
      - subcontractors
      - supplier concentration / single point of failure
