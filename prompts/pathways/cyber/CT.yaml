ransomware-outage:
  - name: The attacker destroys the back-ups and then encrypts production
    strength: 0.95
    days: 4
    why: With no copy, rebuilding takes weeks, and the limit passes on the fourth day.
    links:
      - { shock: [ransomware], usual: 0.1 }
      - {
          id: backup-offline-or-immutable,
          holds_if: 'no',
          usual: 0.35,
          why: 'Isolated copies are now standard advice, but many firms still keep every copy on line.',
        }
      - {
          id: attacker-hunts-backups-first,
          role: contributing,
          usual: 0.9,
          why: 'An extortionist is paid only if the victim cannot restore, and a saboteur wants the same.',
        }
  - name: The attack spreads further than the firm can restore in time
    strength: 0.85
    days: 4
    why: Clean copies do not help if restoring them runs past the fourth day.
    links:
      - { shock: [ransomware], usual: 0.1 }
      - {
          id: encrypted-estate-restores-too-slowly,
          usual: 0.3,
          why: 'Back-up systems are sized to restore a few servers at a time.',
        }
      - {
          id: network-is-segmented,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Separating an old network is slow work that is often unfinished.',
        }
  - name: Open flaws and unwatched hours give the attacker the whole estate
    strength: 0.45
    days: 4
    why: A captured directory takes days to rebuild, though good back-ups can still shorten the outage.
    links:
      - { shock: [intrusion, ransomware], usual: 0.1 }
      - {
          id: serious-security-flaws-open,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Most estates hold some overdue patches, and a minority hold serious ones.',
        }
      - {
          id: security-watched-all-hours,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Large firms watch at all hours, and smaller ones often only by day.',
        }
      - {
          id: backup-offline-or-immutable,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'An isolated copy gives the defender a clean start even when the directory is lost, and most firms now keep one.',
        }

customer-data-theft:
  - name: A stolen password opens the customer database
    strength: 0.85
    days: 3
    why: A valid account passes the perimeter, and finding the data takes a few days.
    links:
      - { shock: [intrusion, ransomware], usual: 0.1 }
      - {
          id: privileged-access-needs-second-factor,
          holds_if: 'no',
          usual: 0.3,
          why: 'A second factor is widespread, but old gateways and service accounts escape it.',
        }
      - {
          id: customer-records-encrypted,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Main databases are usually encrypted, and their copies and archives less often.',
        }
      - {
          id: attacker-takes-whole-database,
          role: contributing,
          usual: 0.8,
          why: 'Records sit together, and a whole table is as easy to copy as a part.',
        }
  - name: Records leave in bulk, and nothing stops them
    strength: 0.8
    days: 1
    why: Exfiltration is the last stage that can be broken, and takes only hours.
    links:
      - { shock: [insider, intrusion, ransomware], usual: 0.1 }
      - {
          id: bulk-data-export-controlled,
          holds_if: 'no',
          usual: 0.45,
          why: 'Tools against data loss tend to watch e-mail, and to miss database exports.',
        }
      - {
          id: customer-records-encrypted,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Main databases are usually encrypted, and their copies and archives less often.',
        }
      - {
          id: attacker-takes-whole-database,
          usual: 0.8,
          why: 'Records sit together, and a whole table is as easy to copy as a part.',
        }

supplier-intrusion:
  - name: A supplier's standing account is taken over
    strength: 0.85
    days: 2
    why: The account already has the rights, so a stolen login is enough within days.
    links:
      - { shock: [intrusion, ransomware], usual: 0.1 }
      - {
          id: supplier-has-standing-admin-access,
          holds_if: 'yes',
          usual: 0.4,
          why: 'Support contracts are easier to meet with accounts that are always on.',
        }
      - {
          id: privileged-access-needs-second-factor,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'A second factor is widespread, but old gateways and service accounts escape it.',
        }
      - {
          id: supplier-is-a-route-to-many,
          role: contributing,
          usual: 0.6,
          why: "One supplier's access opens many customers, which repays a long effort.",
        }
  - name: A poisoned update runs with full rights
    strength: 0.35
    days: 14
    why: Few adversaries can corrupt a supplier's release, and it waits for the next update.
    links:
      - { shock: [intrusion, ransomware], usual: 0.1 }
      - {
          id: supplier-updates-staged,
          holds_if: 'no',
          usual: 0.4,
          why: 'Updates to trusted security and management tools often install themselves.',
        }
      - {
          id: network-is-segmented,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Separating an old network is slow work that is often unfinished.',
        }

backup-compromise:
  - name: One administrator identity reaches production and back-ups
    strength: 0.9
    days: 1
    why: With the rights in hand, deleting back-ups or their retention rules takes hours.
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
          usual: 0.35,
          why: 'An offline or immutable copy breaks the chain even against an administrator, but many firms keep none.',
        }
      - {
          id: attacker-hunts-backups-first,
          role: contributing,
          usual: 0.9,
          why: 'An extortionist is paid only if the victim cannot restore, and a saboteur wants the same.',
        }
  - name: Every copy is on line, where the attacker can find it
    strength: 0.75
    days: 3
    why: Separate credentials only delay an attacker on the network, by some days.
    links:
      - { shock: [insider, ransomware], usual: 0.1 }
      - {
          id: backup-offline-or-immutable,
          holds_if: 'no',
          usual: 0.35,
          why: 'Isolated copies are now standard advice, but many firms still keep every copy on line.',
        }
      - {
          id: network-is-segmented,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Separating an old network is slow work that is often unfinished.',
        }
  - name: The attacker waits until every copy is tainted
    strength: 0.5
    days: 7
    why: Poisoning needs at least a week, and data can sometimes be lifted from a tainted copy.
    links:
      - { shock: [insider, intrusion, ransomware], usual: 0.1 }
      - {
          id: attacker-outstays-backup-retention,
          usual: 0.25,
          why: 'Back-ups are commonly kept for a month or more, which only a patient attacker outlasts.',
        }
  - name: The attacker leaves only an old isolated copy
    strength: 0.7
    days: 1
    why: Recent copies on line are deleted in hours, at a moment that the attacker chooses.
    links:
      - { shock: [insider, ransomware], usual: 0.1 }
      - {
          id: isolated-backup-over-a-week-old,
          usual: 0.2,
          why: 'Most vaults are fed daily or weekly, which leaves an attacker no such gap.',
        }
      - {
          id: attacker-hunts-backups-first,
          role: contributing,
          usual: 0.9,
          why: 'An extortionist is paid only if the victim cannot restore, and a saboteur wants the same.',
        }

impersonation-fraud:
  - name: A faked executive or supplier has a payment sent
    strength: 0.7
    days: 3
    why: A call-back is the one stage that breaks this chain, and a few days' payments can reach the limit at a smaller firm.
    links:
      - { shock: [fraud, intrusion], usual: 0.1 }
      - {
          id: payment-instructions-called-back,
          holds_if: 'no',
          usual: 0.3,
          why: 'Call-backs are standard policy, though not on every channel.',
        }
      - {
          id: one-person-can-release-payment,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'Dual approval is the rule, but administrators and small teams often hold both rights.',
        }
      - {
          id: voice-or-face-alone-authorises,
          holds_if: 'yes',
          role: contributing,
          usual: 0.5,
          why: 'A fake is enough only where a voice carries authority, as it often does where nobody calls back.',
        }
  - name: Criminals scale up a fraud that already pays
    strength: 0.75
    days: 90
    why: Gangs return to a proven target with better tools, and losses build over months.
    links:
      - { shock: [fraud], usual: 0.1 }
      - {
          id: doubled-fraud-passes-revenue-limit,
          usual: 0.15,
          why: 'Fraud is a small share of revenue outside payments and consumer credit.',
        }
      - {
          id: identity-checks-detect-synthetics,
          holds_if: 'no',
          role: contributing,
          usual: 0.45,
          why: 'Many identity checks were bought before convincing fakes became cheap.',
        }

cyber-customer-loss:
  - name: Stolen data is used against customers who hear nothing from the firm
    strength: 0.5
    days: 30
    why: Most victims of a breach stay, and those who are then defrauded leave over the following weeks.
    links:
      - { shock: [insider, intrusion, ransomware], usual: 0.1 }
      - {
          dimension: customer-data-theft,
          usual: 0.35,
          why: 'Claims of theft are more common than proven theft in bulk.',
        }
      - {
          id: breach-communication-planned,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Response plans usually cover notices to regulators better than talking to customers.',
        }
      - {
          id: attacker-publicises-the-breach,
          role: contributing,
          usual: 0.7,
          why: 'Publishing data and contacting victims is how an unpaid extortionist applies pressure.',
        }
      - {
          id: customers-bound-by-contract,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: 'An attacker can frighten customers but cannot free them from a contract, and about half are tied.',
        }
  - name: A second breach gives the attacker's story an audience
    strength: 0.45
    days: 30
    why: A repeat makes the claim of carelessness credible, and customers who can leave do so within weeks.
    links:
      - { shock: [insider, intrusion, ransomware], usual: 0.1 }
      - {
          id: earlier-cyber-breach,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Attempts are universal, but a minority of firms report a successful one.',
        }
      - {
          id: customers-bound-by-contract,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: 'Business customers often sign for years, and consumers seldom do.',
        }
      - {
          id: doubled-churn-passes-customer-limit,
          role: contributing,
          usual: 0.3,
          why: 'The story moves enough people mainly where they already leave readily.',
        }

insider-fraud:
  - name: One account can redirect and release payments
    strength: 0.85
    days: 7
    why: The insider starts at the last stage of the chain, and needs about a week of payments.
    links:
      - { shock: [insider], usual: 0.1 }
      - {
          id: one-person-can-release-payment,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Dual approval is the rule, but administrators and small teams often hold both rights.',
        }
      - {
          id: daily-diversions-pass-revenue-limit,
          role: contributing,
          usual: 0.4,
          why: "Small payments add up over weeks, but only a smaller firm's revenue is within reach.",
        }
  - name: An unwatched administrator makes a second approver
    strength: 0.45
    days: 14
    why: Hidden accounts defeat dual approval and its limits over some weeks, though the sum must still be large.
    links:
      - { shock: [insider], usual: 0.1 }
      - {
          id: admin-activity-independently-logged,
          holds_if: 'no',
          usual: 0.4,
          why: 'Logs are usually kept, but often by the people whom they record.',
        }
      - {
          id: staff-access-rights-reviewed,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Reviews are usually scheduled, and are a frequent audit finding when they slip.',
        }
