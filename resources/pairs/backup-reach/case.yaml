# The firm and its figures are fictional.
title: Ransomware in the office network
entity:
  name: Ostrel Mutual
  overview: An insurer of homes and cars, with 400,000 policyholders.
  documents: [security-review.md]
scenario:
  brief: Criminals take over a domain administrator’s account and encrypt every server that it can reach.
  horizon_days: 60
dimensions:
  - id: records
    name: Policy records
    statement: The insurer loses its policy records for good.
