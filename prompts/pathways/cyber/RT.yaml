ransomware-outage:
  - name: The recovery time was measured with no attacker present
    strength: 0.85
    days: 4
    why: Checking and cleaning come on top of the tested time, and carry it past the fourth day.
    links:
      - { shock: [ransomware], usual: 0.1 }
      - {
          id: hostile-recovery-passes-ransomware-limit,
          usual: 0.35,
          why: 'Tests start from clean systems, and leave out the search for the attacker.',
        }
      - {
          id: backup-restore-proven,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Single files are restored often, and whole systems seldom.',
        }
  - name: The back-ups behind the refusal to pay are within the attacker's reach
    strength: 0.9
    days: 4
    why: The whole plan rests on that one premise, and has no other way to be back by the fourth day.
    links:
      - { shock: [ransomware], usual: 0.1 }
      - {
          id: production-admins-reach-backups,
          holds_if: 'yes',
          role: contributing,
          usual: 0.55,
          why: 'Separate accounts only slow an attacker, and firms with no isolated copy often lack those too.',
        }
      - {
          id: backup-offline-or-immutable,
          holds_if: 'no',
          usual: 0.35,
          why: 'Only an offline or immutable copy supports the premise, and many firms keep none.',
        }

customer-data-theft:
  - name: Testers have already got past the controls that management cites
    strength: 0.85
    days: 3
    why: An attacker can repeat in days what a tester did, unless it has been mended.
    links:
      - { shock: [insider, intrusion, ransomware], usual: 0.1 }
      - {
          id: security-review-contradicts-policy,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Independent tests regularly get past a control that the policy calls complete.',
        }
      - {
          id: serious-security-flaws-open,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'Most estates hold some overdue patches, and a minority hold serious ones.',
        }
      - {
          id: bulk-data-export-controlled,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Getting in is not yet taking the records, but a firm with one failed control often lacks this one.',
        }
  - name: The claim that data is protected fails for stored copies
    strength: 0.7
    days: 1
    why: Readable records are taken in a day by anyone who reaches them.
    links:
      - { shock: [insider, intrusion, ransomware], usual: 0.1 }
      - {
          id: customer-records-encrypted,
          holds_if: 'no',
          usual: 0.3,
          why: 'Main databases are usually encrypted, and their copies and archives less often.',
        }
      - {
          id: earlier-cyber-breach,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'Attempts are universal, but a minority of firms report a successful one.',
        }
      - {
          id: bulk-data-export-controlled,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Readable records must still be carried out, and the claimed monitoring often misses exports.',
        }
  - name: The claim that access is protected has an exception for passwords
    strength: 0.55
    days: 3
    why: One exempt account disproves the claim, and leads to the records within days.
    links:
      - { shock: [intrusion, ransomware], usual: 0.1 }
      - {
          id: privileged-access-needs-second-factor,
          holds_if: 'no',
          usual: 0.3,
          why: 'Policies say all accounts, and their annexes often list exemptions.',
        }
      - {
          id: bulk-data-export-controlled,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Getting in is not yet taking the records, but a firm with one failed control often lacks this one.',
        }

supplier-intrusion:
  - name: Trust in the supplier rests on its own word
    strength: 0.7
    days: 7
    why: An unchecked supplier may be sound, but if not, its access is used within a week.
    links:
      - { shock: [intrusion, ransomware], usual: 0.1 }
      - {
          id: supplier-security-checked,
          holds_if: 'no',
          usual: 0.35,
          why: 'Checks are usual at signing, and often lapse or rest on a questionnaire.',
        }
      - {
          id: supplier-has-standing-admin-access,
          holds_if: 'yes',
          role: contributing,
          usual: 0.4,
          why: 'Support contracts are easier to meet with accounts that are always on.',
        }
      - {
          id: privileged-access-needs-second-factor,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: "A second factor is a control that does not rest on the supplier's word, and most firms have one.",
        }
  - name: The rule on second factors has an exception
    strength: 0.55
    days: 2
    why: Suppliers' accounts are the usual exception, and a password is abused within days.
    links:
      - { shock: [intrusion, ransomware], usual: 0.1 }
      - {
          id: privileged-access-needs-second-factor,
          holds_if: 'no',
          usual: 0.3,
          why: 'A second factor is widespread, but old gateways and service accounts escape it.',
        }
      - {
          id: supplier-has-standing-admin-access,
          holds_if: 'yes',
          role: contributing,
          usual: 0.4,
          why: 'Support contracts are easier to meet with accounts that are always on.',
        }

backup-compromise:
  - name: Back-ups described as separate answer to the same administrators
    strength: 0.85
    days: 1
    why: The detail of access outranks the label, since an administrator can often lift a lock, and deletion takes a day.
    links:
      - { shock: [insider, intrusion, ransomware], usual: 0.1 }
      - {
          id: production-admins-reach-backups,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Back-up servers are often joined to the same directory for convenience.',
        }
      - {
          id: backup-offline-or-immutable,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Isolated copies are now standard advice, but many firms still keep every copy on line.',
        }
  - name: The assurance does not cover every critical system
    strength: 0.8
    days: 1
    why: One uncovered system is enough, from the day of the attack.
    links:
      - { shock: [insider, ransomware], usual: 0.1 }
      - {
          id: backups-omit-critical-system,
          holds_if: 'yes',
          usual: 0.2,
          why: 'Protection is rolled out system by system, and awkward ones wait.',
        }
      - {
          id: backup-restore-proven,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Single files are restored often, and whole systems seldom.',
        }
  - name: Back-ups described as safe are all on line
    strength: 0.7
    days: 3
    why: Nothing supports the assurance but passwords, which fall within days.
    links:
      - { shock: [insider, ransomware], usual: 0.1 }
      - {
          id: backup-offline-or-immutable,
          holds_if: 'no',
          usual: 0.35,
          why: 'Many assurances cite the number of copies, none of which is isolated.',
        }
  - name: The protected copy is not the recent one
    strength: 0.6
    days: 1
    why: Reports join the frequency of one copy to the safety of another, which shows on the day.
    links:
      - { shock: [insider, ransomware], usual: 0.1 }
      - {
          id: isolated-backup-over-a-week-old,
          usual: 0.2,
          why: 'The schedule of the isolated copy is seldom quoted, and is sometimes monthly.',
        }
      - {
          id: production-admins-reach-backups,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'The recent copies go soonest where the same accounts can delete them.',
        }

impersonation-fraud:
  - name: The verification rule gives way to a convincing senior voice
    strength: 0.6
    days: 3
    why: A check that staff have skipped before is skipped again within days, though the sum must be large.
    links:
      - { shock: [fraud], usual: 0.1 }
      - {
          id: second-check-skipped-before,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Audits find skipped approvals at a minority of firms, and the habit returns under pressure.',
        }
      - {
          id: payment-instructions-called-back,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Call-backs are standard policy, though not on every channel.',
        }
  - name: The loss that management calls insured is excluded
    strength: 0.6
    days: 7
    why: A payment that was never confirmed is beyond recall in a week, and stays with the firm.
    links:
      - { shock: [fraud], usual: 0.1 }
      - {
          id: payment-instructions-called-back,
          holds_if: 'no',
          usual: 0.3,
          why: 'Call-backs are standard policy, though not on every channel.',
        }
      - {
          id: crime-policy-covers-deception,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Crime policies often exclude or cap payments that staff were tricked into making.',
        }
      - {
          id: voice-or-face-alone-authorises,
          holds_if: 'yes',
          role: contributing,
          usual: 0.5,
          why: 'Where nobody calls back, a voice is often the real authority, whatever the policy says.',
        }
  - name: Fraud that is reported as under control is already near the limit
    strength: 0.55
    days: 90
    why: The recorded losses outrank the assurance, and new methods add to them over months.
    links:
      - { shock: [fraud], usual: 0.1 }
      - {
          id: doubled-fraud-passes-revenue-limit,
          usual: 0.15,
          why: 'Few firms lose this much, and those that do tend to call it a cost of business.',
        }
      - {
          id: crime-policy-covers-deception,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Crime policies often exclude or cap payments that staff were tricked into making.',
        }

insider-fraud:
  - name: Duties are separate in the policy and joined in the system
    strength: 0.8
    days: 7
    why: Actual rights outrank the policy, and a week of payments can reach the limit.
    links:
      - { shock: [insider], usual: 0.1 }
      - {
          id: one-person-can-release-payment,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Dual approval is the rule, but administrators and small teams often hold both rights.',
        }
      - {
          id: staff-access-rights-reviewed,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Reviews are usually scheduled, and are a frequent audit finding when they slip.',
        }
      - {
          id: daily-diversions-pass-revenue-limit,
          role: contributing,
          usual: 0.4,
          why: 'The gap reaches the threshold only if the limit, day after day, is large against revenue.',
        }
  - name: Audit has already seen the second check bypassed
    strength: 0.55
    days: 14
    why: An insider knows where the check lapses, and needs some weeks to move a large sum.
    links:
      - { shock: [insider], usual: 0.1 }
      - {
          id: second-check-skipped-before,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Audits find skipped approvals at a minority of firms, and the habit returns under pressure.',
        }
      - {
          id: admin-activity-independently-logged,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Logs are usually kept, but often by the people whom they record.',
        }
      - {
          id: daily-diversions-pass-revenue-limit,
          role: contributing,
          usual: 0.4,
          why: 'A low limit slows the loss, though a firm that skips checks may not enforce it.',
        }
