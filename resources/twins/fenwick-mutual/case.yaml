# Fictional. The firm and every figure are invented.
title: Fenwick Mutual loses a data centre
entity:
  name: Fenwick Mutual Credit Union
  overview: A Canadian credit union that offers everyday banking to members in Ontario.
  documents:
    - continuity-report.md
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
  - id: critical-service-outage
    name: Critical service outage
    statement: A critical customer service is unavailable for more than 24 consecutive hours.
    look_for:
      - recovery time objective / impact tolerance
      - result of the continuity test / disaster recovery test / failover test
      - service availability / outages and incidents
      - second data centre / recovery site
      - supplier may suspend or terminate services
