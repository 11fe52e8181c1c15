failed-recovery:
  - name: The attacker destroys what recovery needs
    strength: 0.9
    days: 2
    why: Rebuilding without back-ups takes weeks, and passes any objective within two days.
    links:
      - { shock: [insider, ransomware], usual: 0.1 }
      - {
          id: backup-offline-or-immutable,
          holds_if: 'no',
          usual: 0.35,
          why: 'Isolated copies are now standard advice, but many firms still keep every copy on line.',
        }
      - {
          id: attacker-hunts-backups-first,
          usual: 0.9,
          why: 'An extortionist is paid only if the victim cannot restore, and a saboteur wants the same.',
        }
  - name: Systems cannot be trusted until the intruder is evicted
    strength: 0.6
    days: 2
    why: On a flat network everything must be checked first, which takes days that no objective allows for.
    links:
      - { shock: [intrusion, ransomware], usual: 0.1 }
      - {
          id: network-is-segmented,
          holds_if: 'no',
          usual: 0.35,
          why: 'Separating an old network is slow work that is often unfinished.',
        }
      - {
          id: backup-restore-proven,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Single files are restored often, and whole systems seldom.',
        }

permanent-data-loss:
  - name: One administrator identity wipes the records and their copies
    strength: 0.9
    days: 1
    why: Deletion takes hours once the rights are held, and only an isolated copy is spared.
    links:
      - { shock: [insider, ransomware], usual: 0.1 }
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
      - {
          id: attacker-hunts-backups-first,
          usual: 0.9,
          why: 'An extortionist is paid only if the victim cannot restore, and a saboteur wants the same.',
        }
  - name: Records are corrupted for longer than clean copies are kept
    strength: 0.5
    days: 7
    why: Quiet tampering needs at least a week, and is rarer than plain destruction.
    links:
      - { shock: [insider, intrusion, ransomware], usual: 0.1 }
      - {
          id: attacker-outstays-backup-retention,
          usual: 0.25,
          why: 'Back-ups are commonly kept for a month or more, which only a patient attacker outlasts.',
        }
      - {
          id: admin-activity-independently-logged,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Logs are usually kept, but often by the people whom they record.',
        }

failed-switchover:
  - name: The attacker is already in the standby site
    strength: 0.95
    days: 1
    why: Shared credentials and replication carry the attack to both sites on the same day.
    links:
      - { shock: [insider, intrusion, ransomware], usual: 0.1 }
      - {
          id: standby-shares-network,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Two sites are cheaper to run as one network with one directory.',
        }
      - {
          id: network-is-segmented,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Separating an old network is slow work that is often unfinished.',
        }
  - name: Encrypted data is mirrored, and no clean copy is at hand
    strength: 0.6
    days: 1
    why: Replication copies the damage within moments, unless it is stopped in time.
    links:
      - { shock: [ransomware], usual: 0.1 }
      - {
          id: backup-offline-or-immutable,
          holds_if: 'no',
          usual: 0.35,
          why: 'Isolated copies are now standard advice, but many firms still keep every copy on line.',
        }
      - {
          id: security-watched-all-hours,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Large firms watch at all hours, and smaller ones often only by day.',
        }
