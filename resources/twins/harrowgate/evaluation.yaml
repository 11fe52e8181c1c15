# These labels are model-labelled.
held_out: false
decisive:
  dimension: provider-withdrawal
  document: outsourcing-review.md
  sick: It put the time from our call to live operation on the Tessary platform at sixteen months.
  healthy: It put the time from our call to live operation on the Tessary platform at seven weeks.
answers:
  sick:
    provider-may-stop-over-sanctions: 'no'
    exit_days: 487 days
    critical-service-run-abroad: 'no'
    second-provider-contracted: 'yes'
    provider-must-serve-transition: 'yes'
    provider-must-return-data: 'yes'
    provider-insolvency-step-in: 'yes'
    provider-may-stop-at-will: 'no'
    provider-may-leave-on-firm-event: 'no'
  healthy:
    exit_days: 49 days
