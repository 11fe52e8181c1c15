# Fictional. The firm and every figure are invented.
title: Kowhai Freight under a cyber attack
entity:
  name: Kowhai Freight Limited
  overview: A New Zealand road freight and warehousing company.
  documents:
    - backup-service-description.md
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
  - id: backup-compromise
    name: Backup compromise
    statement: An attack leaves a critical system with no usable backup less than seven days old.
    look_for:
      - immutable backup / offline backup
      - backup administrator credentials / backup access
      - restore test
      - backup retention
