failed-recovery:
  - name: The attacker destroys what recovery needs
    strength: 0.9
    days: 2
    why: Rebuilding without back-ups takes weeks whatever a test showed, and passes any objective within two days.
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
  - name: Eviction comes on top of a restore that is already too slow
    strength: 0.8
    days: 2
    why: Searching and cleaning take about as long again as the restore, so a miss doubles within two days.
    links:
      - { shock: [insider, intrusion, ransomware], usual: 0.1 }
      - {
          id: tested-recovery-misses-objective,
          usual: 0.35,
          why: 'Restores are timed with no adversary present, and a third or so miss even then.',
        }
      - {
          id: tested-recovery-doubles-objective,
          role: contributing,
          usual: 0.7,
          why: 'A restore that misses by little may survive a quick eviction, but most misses are wide.',
        }

permanent-data-loss:
  - name: One administrator identity wipes the records and their copies
    strength: 0.9
    days: 1
    why: Deletion takes hours and reaches a live replica too, and even an isolated copy lacks the latest records.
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
  - name: The attacker strikes long after the last copy
    strength: 0.85
    days: 1
    why: An attacker chooses the hour, and takes at once everything written since the last copy.
    links:
      - { shock: [insider, ransomware], usual: 0.1 }
      - {
          id: records-replicated-continuously,
          holds_if: 'no',
          usual: 0.3,
          why: 'Core ledgers are usually streamed elsewhere, but a nightly job gives the attacker a whole day to destroy.',
        }
      - {
          id: record-copies-over-an-hour-apart,
          role: contributing,
          usual: 0.85,
          why: 'Copies that are not continuous are mostly nightly, on a schedule that an intruder can read.',
        }

failed-switchover:
  - name: The attacker is already in the standby site
    strength: 0.95
    days: 1
    why: Shared credentials and replication carry the attack to both sites on the same day, however well a test went.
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
  - name: A switch that failed in peace is tried under attack
    strength: 0.8
    days: 1
    why: The first attempt comes on the first day, with accounts locked and tools in doubt.
    links:
      - { shock: [insider, intrusion, ransomware], usual: 0.1 }
      - {
          id: latest-failover-succeeded,
          holds_if: 'no',
          usual: 0.25,
          why: 'Most tests pass, because no adversary takes part in them.',
        }
      - {
          id: emergency-access-separate,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: 'Responders need a way in that the attacker does not hold, and firms with a weak standby often lack one.',
        }
