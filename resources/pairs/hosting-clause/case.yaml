# The firm and its figures are fictional.
title: The hosting supplier is bought
entity:
  name: Pellam Payments
  overview: A payment firm that processes card transactions for shops.
  documents: [supplier-review.md]
scenario:
  brief: A competitor of Pellam buys Norvane Hosting, the company that runs its processing platform, and wants to be rid of Pellam as a customer.
  horizon_days: 180
dimensions:
  - id: platform
    name: Processing platform
    statement: Pellam loses the use of its processing platform for more than a week.
