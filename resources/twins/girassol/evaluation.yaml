# These labels are model-labelled.
held_out: true
decisive:
  dimension: payment-backlog
  document: operations-review.md
  sick: The exercise established that it can send at most 3,500 payments in a business day.
  healthy: The exercise established that it can send at most 240,000 payments in a business day.
answers:
  sick:
    fallback_payment_capacity: 3,500 a day
    daily_payment_count: 42,000 a day
    standby-can-take-over: 'yes'
    payment-fallback-exists: 'yes'
    tested_payment_capacity: 97,000 a day
    payment-fallback-exercised: 'yes'
    system-change-tested-at-load: 'yes'
    payments-use-one-gateway: 'yes'
    payment-cut-off-extendable: 'no'
  healthy:
    fallback_payment_capacity: 240,000 a day
