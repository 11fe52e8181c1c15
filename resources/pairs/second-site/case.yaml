# The firm and its figures are fictional.
title: The main data centre burns
entity:
  name: Quill Card Services
  overview: A firm that authorises card payments for six banks.
  documents: [continuity-report.md]
scenario:
  brief: A fire destroys the firm’s main data centre.
  horizon_days: 30
  shocks: [site-loss]
dimensions:
  - id: service
    name: Payment service
    statement: Card payments are unavailable for more than a day.
    pathways:
      - agent: OR
        name: There is no site to take over
        strength: 0.95
        days: 1
        why: A burnt data centre takes weeks to replace, so the first day is certainly lost.
        links:
          - &site-lost { id: site-lost, shock: site-loss, usual: 0.05 }
          - id: standby-site
            ask: Can a second data centre take over the firm’s card payments?
            words: [second site, standby, secondary data centre, failover, disaster recovery, single site, active-active, same building]
            holds_if: 'no'
            usual: 0.25
            why: Client banks normally insist on a second site.
      - agent: OR
        name: The switch takes longer than a day
        strength: 0.9
        days: 1
        why: A real recovery is seldom quicker than the planned one, and an unproven one is slower.
        links:
          - *site-lost
          - id: slow-switch
            says: Resuming elsewhere takes more than a day.
            figures:
              switch_time:
                name: Time to resume at another site
                ask: How long does the firm take to resume card payments after losing its main data centre?
                words: [failover test, switched, recovery time, took, rebuild, resumed]
                unit: hours
            holds_if: switch_time > 24 hours
            usual: 0.25
            why: A running standby takes over in hours, while a cold one takes days.
          - id: failover-proven
            ask: Has the firm moved live payments to a second site successfully?
            words: [failover test, live traffic, exercise, postponed, untested, full load, switched]
            holds_if: 'no'
            role: contributing
            usual: 0.45
            why: Live tests put service at risk, so they are often partial or put off.
