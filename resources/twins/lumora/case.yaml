# Fictional. The firm and every figure are invented.
title: Lumora Retail under a cyber attack
entity:
  name: Lumora Retail Pte. Ltd.
  overview: A Singapore retailer of household goods that sells online and through its own stores.
  documents:
    - data-protection-report.md
scenario:
  brief: Attackers who have held an administrator's account for some time encrypt the main production systems on a Friday
    night, and claim to have copied customer data. Nobody knows at first whether the standby site and the backups are
    clean. The entity refuses to pay, and must switch over or rebuild while customers and the press ask what happened.
  horizon_days: 90
  shocks:
    - ransomware
    - intrusion
  parameters:
    - id: undetected
      name: time inside before the attack
      unit: days
      base: 21
      low: 1
      high: 120
    - id: encrypted
      name: production servers encrypted
      unit: percent
      base: 60
      low: 20
      high: 100
dimensions:
  - id: customer-data-theft
    name: Data theft
    statement: An attacker obtains the personal data of more than 5% of the entity's customers.
    look_for:
      - number of customers
      - encryption of customer data
      - multi-factor authentication
      - penetration test findings
      - data breach
