# These labels are model-labelled.
held_out: false
decisive:
  dimension: critical-service-outage
  document: continuity-report.md
  sick: The standby racks stand in Hall A at Kitchener, in the row next to the production racks.
  healthy: The standby racks stand in a data centre at Ottawa, about 450 kilometres from the production racks.
