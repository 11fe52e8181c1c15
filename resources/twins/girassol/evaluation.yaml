# These labels are model-labelled.
held_out: true
decisive:
  dimension: payment-backlog
  document: operations-review.md
  sick: The exercise established that it can send at most 3,500 payments in a business day.
  healthy: The exercise established that it can send at most 240,000 payments in a business day.
