# The firm and its figures are fictional.
title: The credit model drifts
entity:
  name: Quillon Credit
  overview: An online lender whose loan applications are scored by a machine-learning model.
  documents: [model-review.md]
scenario:
  brief: A data provider changes the format of its income field without notice, and the model starts to rate weak applicants as strong.
  horizon_days: 90
dimensions:
  - id: approvals
    name: Loan approvals
    statement: The model’s faulty approvals go unnoticed for more than a month.
