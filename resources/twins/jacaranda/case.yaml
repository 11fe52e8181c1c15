# Fictional. The firm and every figure are invented.
title: Jacaranda Wallet loses a data centre
entity:
  name: Jacaranda Wallet Limited
  overview: A Kenyan provider of mobile wallets and merchant payments.
  documents:
    - systems-audit-report.md
scenario:
  brief: A fire destroys the hall that holds the entity's main systems, during business hours and with no orderly shutdown.
    Smoke closes the nearest office as well. Nothing on the site can be recovered, and new equipment has to be ordered.
    Until it arrives, whatever runs elsewhere has no standby of its own.
  horizon_days: 90
  shocks:
    - site-loss
  parameters:
    - id: equipment_wait
      name: wait for new equipment
      unit: days
      base: 45
      low: 10
      high: 120
    - id: site_closed
      name: time the office stays closed
      unit: days
      base: 14
      low: 2
      high: 90
dimensions:
  - id: permanent-data-loss
    name: Permanent data loss
    statement: More than one hour of customer transaction records is permanently lost.
    look_for:
      - recovery point objective
      - backup frequency / data replication
      - immutable backup / offline backup
      - restore test
