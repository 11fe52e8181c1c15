# The firm and its figures are fictional.
title: Ransomware in the office network
entity:
  name: Ostrel Mutual
  overview: An insurer of homes and cars, with 400,000 policyholders.
  documents: [security-review.md]
scenario:
  brief: Criminals take over a domain administrator’s account and encrypt every server that it can reach.
  horizon_days: 60
  shocks: [ransomware, intrusion]
dimensions:
  - id: records
    name: Policy records
    statement: The insurer loses its policy records for good.
    pathways:
      - agent: CT
        name: One stolen identity destroys the records and every copy
        strength: 0.9
        days: 1
        why: Attackers destroy back-ups before they encrypt, and a bought key is an unreliable way back.
        links:
          - &attacked { id: attacked, shock: ransomware, usual: 0.05 }
          - id: isolated-copy
            ask: Does the firm keep an offline or immutable back-up of its data?
            words: [back-up, backup, offline, immutable, air gap, tape, vault, disconnected, replica, same network]
            holds_if: 'no'
            usual: 0.4
            why: Many firms keep every copy online, because that is cheaper and quicker to restore.
          - id: admin-reaches-copies
            ask: Can a domain administrator’s account change or delete the back-ups?
            words: [domain administrator, back-up, backup, credentials, joined to the domain, separate accounts, directory, delete]
            holds_if: 'yes'
            role: contributing
            usual: 0.5
            why: Back-up servers are often joined to the domain that they protect.
      - agent: CT
        name: The surviving copy cannot be restored
        strength: 0.2
        days: 7
        why: An untested copy can prove incomplete, though days of work usually recover most of it.
        links:
          - *attacked
          - id: restore-proven
            ask: Has the firm restored its records from back-up successfully in a test?
            words: [restore test, restored, recovery test, exercise, unreadable, failed, verified]
            holds_if: 'no'
            usual: 0.3
            why: Most firms test some restores, but fewer test the whole of a core system.
