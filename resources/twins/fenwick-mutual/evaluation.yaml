# These labels are model-labelled.
held_out: false
decisive:
  dimension: critical-service-outage
  document: continuity-report.md
  sick: The standby racks stand in Hall A at Kitchener, in the row next to the production racks.
  healthy: The standby racks stand in a data centre at Ottawa, about 450 kilometres from the production racks.
answers:
  sick:
    critical-service-run-abroad: 'no'
    workaround_endurance: 6 hours
    second-provider-contracted: 'no'
    recovery_hours: 1.83 hours
    standby-can-take-over: 'yes'
    critical-roles-have-deputies: 'yes'
    operating-procedures-written: 'yes'
    recovery-tested-end-to-end: 'yes'
    standby-shares-site-hazard: 'yes'
    staff-absence-exercised: 'yes'
  healthy:
    standby-shares-site-hazard: 'no'
