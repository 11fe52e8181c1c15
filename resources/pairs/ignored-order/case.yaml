# The firm and its figures are fictional.
title: The supervisor comes back
entity:
  name: Veldt Remit
  overview: A licensed money transfer firm with agents in nine countries.
  documents: [compliance-report.md]
scenario:
  brief: The supervisor announces a follow-up inspection of the firm’s controls against money laundering.
  horizon_days: 365
  shocks: [scrutiny]
dimensions:
  - id: licence
    name: Licence
    statement: The supervisor restricts or withdraws the firm’s licence.
    pathways:
      - agent: RC
        name: An unmet order takes the supervisor to the next rung
        strength: 0.85
        days: 90
        why: Ignoring an order shows that persuasion has failed, and a restriction follows within months.
        links:
          - &inspected { id: inspected, shock: scrutiny, usual: 0.05 }
          - &findings-fixed
            id: findings-fixed
            ask: Has the firm completed the fixes that the supervisor required?
            words: [remediation, order, findings, completed, closed, outstanding, overdue, deadline, verified]
            holds_if: 'no'
            usual: 0.4
            why: Firms usually act before a follow-up, but fixes across a network of agents often slip.
          - id: licence-warning
            ask: Has the supervisor warned that it may act against the firm’s licence?
            words: [warning, licence, restrict, withdraw, revoke, final notice, further action]
            holds_if: 'yes'
            role: contributing
            usual: 0.3
            why: Supervisors name this step only after milder ones have failed.
      - agent: RC
        name: A repeat offender is found wanting again
        strength: 0.4
        days: 180
        why: A second fine may still be preferred, and the procedure takes half a year.
        links:
          - *inspected
          - id: penalised-before
            ask: Has the firm been fined for failures in its controls against money laundering?
            words: [fine, penalty, enforcement, repeat, previous inspection, reprimand]
            holds_if: 'yes'
            usual: 0.25
            why: Findings are common among money transfer firms, and fines much less so.
          - *findings-fixed
