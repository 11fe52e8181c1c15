ransomware-outage:
  - name: Restoring takes longer than the limit, even in a test
    strength: 0.95
    days: 4
    why: Recovery from an attack is slower than any test, and the limit passes on the fourth day.
    links:
      - { shock: [ransomware], usual: 0.1 }
      - {
          id: tested-recovery-passes-ransomware-limit,
          usual: 0.3,
          why: 'Restoring large systems can take days even in a test.',
        }
  - name: The standby mirrors the damage, and there is nothing to restore from
    strength: 0.85
    days: 4
    why: A second site covers the loss of a site and not of its data, so the service is still down on the fourth day.
    links:
      - { shock: [ransomware], usual: 0.1 }
      - {
          id: backup-offline-or-immutable,
          holds_if: 'no',
          usual: 0.35,
          why: 'Isolated copies are now standard advice, but many firms still keep every copy on line.',
        }
      - {
          id: backup-restore-proven,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Single files are restored often, and whole systems seldom.',
        }

backup-compromise:
  - name: No recent copy survives the loss of the live systems
    strength: 0.85
    days: 1
    why: Copies on line go with production on the same day.
    links:
      - { shock: [insider, ransomware], usual: 0.1 }
      - {
          id: backup-offline-or-immutable,
          holds_if: 'no',
          usual: 0.35,
          why: 'Isolated copies are now standard advice, but many firms still keep every copy on line.',
        }
      - {
          id: production-admins-reach-backups,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'Back-up servers are often joined to the same directory for convenience.',
        }
  - name: The copy that survives is too old
    strength: 0.65
    days: 1
    why: The age of the last isolated copy is fixed on the day of the attack, which may fall soon after one.
    links:
      - { shock: [insider, ransomware], usual: 0.1 }
      - { id: isolated-backup-over-a-week-old, usual: 0.2, why: 'Isolated copies are usually taken daily or weekly.' }
  - name: The copy that survives will not restore
    strength: 0.35
    days: 2
    why: Missing keys and catalogues show in the first days, though most copies do restore.
    links:
      - { shock: [insider, ransomware], usual: 0.1 }
      - {
          id: backup-restore-proven,
          holds_if: 'no',
          usual: 0.3,
          why: 'Single files are restored often, and whole systems seldom.',
        }
      - {
          id: weaknesses-line-up-in-recovery,
          usual: 0.75,
          why: 'Recovery uses parts that stand idle, where faults stay hidden.',
        }

cyber-customer-loss:
  - name: The main customer service stays down until customers go elsewhere
    strength: 0.65
    days: 30
    why: Days without service force customers to open an alternative, and some move for good within a month.
    links:
      - { shock: [ransomware], usual: 0.1 }
      - {
          dimension: ransomware-outage,
          usual: 0.4,
          why: 'Recovery from widespread encryption often takes longer than three days.',
        }
      - {
          id: customers-bound-by-contract,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: 'Business customers often sign for years, and consumers seldom do.',
        }
      - {
          id: breach-communication-planned,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Response plans usually cover notices to regulators better than talking to customers.',
        }
      - {
          id: doubled-churn-passes-customer-limit,
          role: contributing,
          usual: 0.3,
          why: 'An outage speeds up the usual rate of leaving, which is low at most firms.',
        }

insider-fraud:
  - name: Approval and reconciliation fail together
    strength: 0.85
    days: 14
    why: Payments miss their true payees for some weeks when both defences have holes.
    links:
      - { shock: [insider], usual: 0.1 }
      - {
          id: one-person-can-release-payment,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Dual approval is the rule, but administrators and small teams often hold both rights.',
        }
      - {
          id: payments-reconciled-daily,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Main accounts are reconciled daily, and suspense and supplier accounts less often.',
        }
      - {
          id: daily-diversions-pass-revenue-limit,
          role: contributing,
          usual: 0.4,
          why: 'A low payment limit is a third defence, which caps the loss at most larger firms.',
        }
  - name: Altered payments go unnoticed until the month ends
    strength: 0.35
    days: 30
    why: A month of diversions can add up, but unpaid payees usually complain first.
    links:
      - { shock: [insider], usual: 0.1 }
      - {
          id: payments-reconciled-daily,
          holds_if: 'no',
          usual: 0.3,
          why: 'Main accounts are reconciled daily, and suspense and supplier accounts less often.',
        }
      - {
          id: daily-diversions-pass-revenue-limit,
          role: contributing,
          usual: 0.4,
          why: "Small payments add up over weeks, but only a smaller firm's revenue is within reach.",
        }
      - {
          id: one-person-can-release-payment,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'A second approver stops most altered payments before reconciliation is needed.',
        }
