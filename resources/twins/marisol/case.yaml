# Fictional. The firm and every figure are invented.
title: Laboratorios Marisol under a cyber attack
entity:
  name: Laboratorios Marisol S.A.
  overview: A Chilean company that runs clinical laboratories for hospitals and outpatients.
  documents:
    - recovery-exercise-report.md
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
  - id: ransomware-outage
    name: Destructive attack
    statement: Ransomware or other destructive software stops a critical service for more than 72 consecutive hours.
    look_for:
      - immutable backup / offline backup
      - network segmentation
      - time to restore / recovery test
      - endpoint detection / security monitoring
      - unpatched systems / unsupported software / overdue patches
