# The firm and its figures are fictional.
title: The credit model drifts
entity:
  name: Quillon Credit
  overview: An online lender whose loan applications are scored by a machine-learning model.
  documents: [model-review.md]
scenario:
  brief: A data provider changes the format of its income field without notice, and the model starts to rate weak applicants as strong.
  horizon_days: 90
  shocks: [ict-failure]
dimensions:
  - id: approvals
    name: Loan approvals
    statement: The model’s faulty approvals go unnoticed for more than a month.
    pathways:
      - agent: AI
        name: Nothing watches the model until the loans go bad
        strength: 0.9
        days: 31
        why: Arrears take months to appear, so only monitoring or a reviewer would notice within one.
        links:
          - &feed-changes { id: feed-changes, shock: ict-failure, usual: 0.05 }
          - id: drift-alerts
            ask: Are the model’s inputs or outputs monitored automatically for drift?
            words: [drift, monitoring, alert, approval rate, input checks, data quality, distribution, dashboard]
            holds_if: 'no'
            usual: 0.4
            why: Many lenders rely on periodic validation and on arrears, which lag.
          - &human-review
            id: human-review
            ask: Does a person review the model’s approvals?
            words: [underwriter, manual review, sample, human review, automatic approval, credit officer]
            holds_if: 'no'
            role: contributing
            usual: 0.7
            why: Online lenders automate approval to keep it quick and cheap.
      - agent: AI
        name: The next check comes too late
        strength: 0.6
        days: 31
        why: The fault runs until the next check, which by chance may fall within the month.
        links:
          - *feed-changes
          - id: checks-far-apart
            says: More than a month passes between checks of the model.
            figures:
              interval:
                name: Time between checks of the model
                ask: How much time passes between checks of the model’s inputs or approval rates?
                words: [monitoring, reviewed every, daily, weekly, quarterly, annual review, validation]
                unit: days
            holds_if: interval > 31 days
            usual: 0.4
            why: Monthly reports are common, but so are quarterly and annual reviews.
          - *human-review
