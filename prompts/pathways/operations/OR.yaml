critical-service-outage:
  - name: Recovery that has been shown to work is too slow
    strength: 0.9
    days: 2
    why: A real recovery is seldom faster than a test, and the limit passes on the second day.
    links:
      - { shock: [extreme-weather, flood, ict-failure, ransomware, site-loss], usual: 0.1 }
      - {
          id: tested-recovery-passes-outage-limit,
          usual: 0.25,
          why: 'Recovery is usually designed to fit within a day, and restores of large systems are the exception.',
        }
  - name: The site is lost and nothing can take over
    strength: 0.95
    days: 2
    why: With no standby the service waits for the site or its power, which takes more than a day.
    links:
      - { shock: [extreme-weather, flood, power-outage, site-loss], usual: 0.1 }
      - {
          id: standby-can-take-over,
          holds_if: 'no',
          usual: 0.25,
          why: 'Firms with critical services usually keep a standby, though smaller ones often run from one site.',
        }
      - {
          id: workarounds-decay,
          role: contributing,
          usual: 0.8,
          why: 'Manual work builds queues and errors faster than tired staff can clear them.',
        }
  - name: A failed change cannot be undone in time
    strength: 0.9
    days: 2
    why: Mending forward on a live system takes days where a rollback takes hours.
    links:
      - { shock: [ict-failure], usual: 0.1 }
      - {
          id: system-change-reversible,
          holds_if: 'no',
          usual: 0.25,
          why: 'Routine changes have a way back, but migrations often pass a point of no return.',
        }
      - {
          id: diagnosis-and-recovery-pass-outage-limit,
          role: contributing,
          usual: 0.35,
          why: 'Finding the cause uses part of the day before recovery can begin.',
        }
  - name: The provider goes and the service has nowhere to run
    strength: 0.8
    days: 7
    why: A second site is no help when its operator is lost, and the loss can come within a week.
    links:
      - { shock: [political-unrest, provider-failure, sanctions], usual: 0.1 }
      - {
          id: provider-exit-rehearsed,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'A rehearsal makes the move surer but no shorter than its plan, and few plans are tried.',
        }
      - {
          id: provider-must-serve-transition,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Negotiated outsourcing contracts have a transition period, and standard terms seldom do.',
        }
      - {
          id: provider-exit-outlasts-notice,
          usual: 0.55,
          why: 'The service stops only if its move is still unfinished when the provider goes, and core moves take many months.',
        }
  - name: A routine fault meets nobody who can mend it
    strength: 0.55
    days: 14
    why: Systems run unattended for a while, so the outage also needs a fault in the following weeks.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: critical-roles-have-deputies,
          holds_if: 'no',
          usual: 0.3,
          why: 'Plans name deputies for managers more often than for technical specialists.',
        }
      - {
          id: operating-procedures-written,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: "Procedures usually exist, but those of old systems live in people's heads.",
        }

payment-backlog:
  - name: The fallback carries only a fraction of the day's payments
    strength: 0.65
    days: 2
    why: The queue stays if the main system is still down on the next day, which is common but not certain.
    links:
      - { shock: [flood, ict-failure, power-outage, provider-failure, ransomware, site-loss], usual: 0.1 }
      - {
          id: payment-fallback-too-small,
          usual: 0.6,
          why: 'Manual routes are sized for urgent payments, not for the bulk.',
        }
      - {
          id: standby-can-take-over,
          holds_if: 'no',
          role: contributing,
          usual: 0.25,
          why: 'Firms with critical services usually keep a standby, though smaller ones often run from one site.',
        }
  - name: Payments have no other way out
    strength: 0.8
    days: 2
    why: With no fallback every payment waits for the system, past two days' cut-offs in a serious incident.
    links:
      - { shock: [flood, ict-failure, power-outage, provider-failure, ransomware, site-loss], usual: 0.1 }
      - {
          id: payment-fallback-exists,
          holds_if: 'no',
          usual: 0.35,
          why: 'Most payers have some contingency route, if only for urgent items.',
        }
      - {
          id: standby-can-take-over,
          holds_if: 'no',
          role: contributing,
          usual: 0.25,
          why: 'Firms with critical services usually keep a standby, though smaller ones often run from one site.',
        }
  - name: The restored system cannot catch up
    strength: 0.6
    days: 2
    why: The next day's payments arrive on top of the queue, though overnight running clears some.
    links:
      - { shock: [ict-failure, power-outage], usual: 0.1 }
      - {
          id: payment-peak-exceeds-capacity,
          usual: 0.25,
          why: 'Payment systems are usually sized for month-end peaks, with some room to spare.',
        }

provider-withdrawal:
  - name: The warning ends before the move does
    strength: 0.8
    days: 14
    why: A service returns with its slowest resource, and even a failing provider runs for some weeks.
    links:
      - { shock: [provider-failure], usual: 0.1 }
      - {
          id: provider-warning-too-short,
          usual: 0.65,
          why: 'A failing provider gives weeks, and its replacement has a queue.',
        }
      - {
          id: provider-must-serve-transition,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Negotiated outsourcing contracts have a transition period, and standard terms seldom do.',
        }
      - {
          id: provider-exit-outlasts-notice,
          role: contributing,
          usual: 0.6,
          why: 'A move that fits the ordinary notice can often be hurried, but most core moves do not fit.',
        }
  - name: The exit plan was never made to work under stress
    strength: 0.5
    days: 30
    why: A first migration overruns, which shows after about a month, though some providers can be paid to stay.
    links:
      - { shock: [political-unrest, provider-failure, sanctions], usual: 0.1 }
      - {
          id: provider-exit-rehearsed,
          holds_if: 'no',
          usual: 0.55,
          why: 'Exit plans are often written for the supervisor and seldom tried.',
        }
      - {
          id: provider-must-serve-transition,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Negotiated outsourcing contracts have a transition period, and standard terms seldom do.',
        }
      - {
          id: provider-must-return-data,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Most contracts promise the data back, though standard terms may leave retrieval to the customer.',
        }
      - {
          id: provider-exit-outlasts-notice,
          role: contributing,
          usual: 0.6,
          why: 'An overrun matters most where the planned move already uses up the notice, as most do.',
        }

common-point-failure:
  - name: Several services end at one provider with no way round
    strength: 0.95
    days: 1
    why: Services that share a resource stop on the day that it does.
    links:
      - { shock: [ict-failure, provider-failure, ransomware, sanctions], usual: 0.1 }
      - {
          id: one-provider-runs-several-functions,
          holds_if: 'yes',
          usual: 0.45,
          why: 'Core platforms and cloud hosts tend to gather functions over time.',
        }
      - {
          id: second-provider-contracted,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'A second provider seldom covers every function or takes over at once, and few firms have one.',
        }
      - {
          id: workarounds-decay,
          role: contributing,
          usual: 0.8,
          why: 'Staff can carry one function by hand, but seldom three together.',
        }
  - name: The shared provider has no recovery for the loss of its site
    strength: 0.8
    days: 1
    why: The provider's site may lie outside the event, but if it is hit every hosted function stops at once.
    links:
      - { shock: [extreme-weather, flood, power-outage, site-loss], usual: 0.1 }
      - {
          id: one-provider-runs-several-functions,
          holds_if: 'yes',
          usual: 0.45,
          why: 'Core platforms and cloud hosts tend to gather functions over time.',
        }
      - {
          id: provider-must-keep-recovery-plan,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Critical contracts usually require a recovery plan, but standard terms promise only effort.',
        }
      - {
          id: provider-sites-in-one-region,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'A second region costs extra and is often left out of the order.',
        }

failed-recovery:
  - name: Tested recovery is already more than twice the objective
    strength: 0.9
    days: 1
    why: A real incident rarely beats a prepared test, and an objective set in hours passes within a day.
    links:
      - { shock: [extreme-weather, flood, ict-failure, power-outage, ransomware, site-loss, staff-loss], usual: 0.1 }
      - {
          id: tested-recovery-doubles-objective,
          usual: 0.25,
          why: 'Objectives are often missed, but less often by as much again.',
        }
  - name: There is no standby to recover to
    strength: 0.95
    days: 1
    why: Building a new environment takes far longer than any objective set in hours.
    links:
      - { shock: [extreme-weather, flood, site-loss], usual: 0.1 }
      - {
          id: standby-can-take-over,
          holds_if: 'no',
          usual: 0.25,
          why: 'Firms with critical services usually keep a standby, though smaller ones often run from one site.',
        }
      - {
          id: closure-outlasts-workaround,
          role: contributing,
          usual: 0.55,
          why: 'Workarounds are staffed for days, and sites stay closed for longer.',
        }
  - name: Recovery needs the network that has just failed
    strength: 0.7
    days: 1
    why: Engineers must travel and work by hand, which uses up the objective on the first day.
    links:
      - { shock: [ict-failure, ransomware], usual: 0.1 }
      - {
          id: emergency-access-separate,
          holds_if: 'no',
          usual: 0.4,
          why: 'Sign-in, telephones and remote access tend to ride on the network that they are needed to mend.',
        }
      - {
          id: diagnosis-and-recovery-double-objective,
          role: contributing,
          usual: 0.5,
          why: 'Objectives of a few hours leave no time for finding the cause.',
        }
  - name: Recovery depends on people who are away
    strength: 0.6
    days: 7
    why: Strangers to a system recover it slowly, but an incident must first occur in their time.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: critical-roles-have-deputies,
          holds_if: 'no',
          usual: 0.3,
          why: 'Plans name deputies for managers more often than for technical specialists.',
        }
      - {
          id: operating-procedures-written,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: "Procedures usually exist, but those of old systems live in people's heads.",
        }

permanent-data-loss:
  - name: Records made since the last copy are lost
    strength: 0.85
    days: 1
    why: An abrupt loss takes everything since the last copy at once, and only some can be rebuilt from other parties.
    links:
      - { shock: [flood, ict-failure, insider, ransomware, site-loss], usual: 0.1 }
      - {
          id: record-copies-over-an-hour-apart,
          usual: 0.3,
          why: 'Ledgers are usually copied within minutes, but some systems only once a night.',
        }
      - {
          id: records-replicated-continuously,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Core ledgers are usually mirrored, but smaller systems rely on a nightly copy.',
        }
  - name: The back-ups are lost with the site
    strength: 0.95
    days: 1
    why: One event destroys the records and their copies on the same day.
    links:
      - { shock: [extreme-weather, flood, site-loss], usual: 0.1 }
      - { id: backups-kept-off-site, holds_if: 'no', usual: 0.15, why: 'An off-site copy is basic practice.' }
  - name: Deletion reaches the replica and the back-ups
    strength: 0.8
    days: 1
    why: Replication copies a deletion within moments, so only an isolated copy survives.
    links:
      - { shock: [insider, ransomware], usual: 0.1 }
      - {
          id: backup-offline-or-immutable,
          holds_if: 'no',
          usual: 0.35,
          why: 'Isolated copies are now standard advice, but many firms still keep every copy on line.',
        }
  - name: The only copies are with the provider
    strength: 0.6
    days: 14
    why: Some weeks of warning allow an export, but a failing provider may not complete it.
    links:
      - { shock: [provider-failure, sanctions], usual: 0.1 }
      - {
          id: own-copy-outside-provider,
          holds_if: 'no',
          usual: 0.5,
          why: 'Customers often rely on back-ups that the same provider holds.',
        }
      - {
          id: provider-must-return-data,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Most contracts promise the data back, though standard terms may leave retrieval to the customer.',
        }
      - {
          id: provider-must-back-up,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: "Hosting terms often make back-ups the customer's own task.",
        }
      - {
          id: records-replicated-continuously,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'A live copy at another site gives recovery something to start from, and core ledgers usually have one.',
        }
  - name: The provider's systems fail between two copies
    strength: 0.5
    days: 14
    why: A service that decays over weeks may stop without a last export, which leaves only the previous copy.
    links:
      - { shock: [provider-failure, sanctions], usual: 0.1 }
      - {
          id: record-copies-over-an-hour-apart,
          usual: 0.3,
          why: 'Ledgers are usually copied within minutes, but some systems only once a night.',
        }
      - {
          id: provider-must-return-data,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'A duty to hand the data back may recover the last hours, and most contracts have one.',
        }

resilience-enforcement:
  - name: A service stays down beyond its tolerance, and not for the first time
    strength: 0.7
    days: 21
    why: A long customer outage is what prompts a protective order, which can follow within weeks.
    links:
      - { shock: [ict-failure, power-outage, provider-failure, ransomware, site-loss], usual: 0.1 }
      - { dimension: critical-service-outage, usual: 0.3, why: 'Most incidents are mended within a day.' }
      - {
          id: recent-major-outage,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'Short interruptions are common, and major ones less so.',
        }
      - {
          id: supervisor-criticised-resilience,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'One outage seldom brings an order unless the supervisor had already named the weakness.',
        }
  - name: The outage exposes recovery work left undone
    strength: 0.6
    days: 21
    why: The review after an outage finds known gaps within weeks, and the firm's own promises no longer suffice.
    links:
      - { shock: [ict-failure, provider-failure, ransomware, scrutiny, site-loss], usual: 0.1 }
      - {
          id: resilience-findings-overdue,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Fixes to technology often slip behind commercial projects.',
        }
      - {
          id: provider-exit-rehearsed,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Exit plans are often written for the supervisor and seldom tried.',
        }
      - {
          id: supervisor-criticised-resilience,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'Undone work counts for more when it was the supervisor who asked for it.',
        }

failed-switchover:
  - name: The switchover failed when it was last tried
    strength: 0.85
    days: 1
    why: A switch is attempted on the first day, in worse conditions than the one that failed.
    links:
      - { shock: [flood, ict-failure, power-outage, ransomware, site-loss], usual: 0.1 }
      - {
          id: latest-failover-succeeded,
          holds_if: 'no',
          usual: 0.25,
          why: 'Tests are prepared and usually pass, so a failed or abandoned one is telling.',
        }
  - name: The standby is missing or cannot be run
    strength: 0.9
    days: 1
    why: A site that cannot take over fails at the first attempt, on the first day.
    links:
      - { shock: [flood, ict-failure, power-outage, ransomware, site-loss], usual: 0.1 }
      - {
          id: standby-can-take-over,
          holds_if: 'no',
          usual: 0.25,
          why: 'Firms with critical services usually keep a standby, though smaller ones often run from one site.',
        }
      - {
          id: weaknesses-line-up-in-recovery,
          role: contributing,
          usual: 0.75,
          why: 'Recovery uses parts that stand idle, where faults stay hidden.',
        }
  - name: The standby buckles under the real load
    strength: 0.5
    days: 1
    why: All customers return at once on the first day, though work can be shed.
    links:
      - { shock: [flood, ict-failure, power-outage, ransomware, site-loss], usual: 0.1 }
      - { id: standby-undersized, usual: 0.25, why: 'Some standby sites are sized for priority work alone.' }
  - name: Both sites depend on the network that has failed
    strength: 0.7
    days: 1
    why: A resource that both sites need stops both on the first day, though it can sometimes be split.
    links:
      - { shock: [ict-failure, ransomware], usual: 0.1 }
      - {
          id: standby-shares-network,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Dependency maps often show one network and one directory behind two sites.',
        }
      - {
          id: emergency-access-separate,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: 'Separate access lets engineers cut the standby loose, and firms with one network often lack it.',
        }

unstaffed-function:
  - name: Knowledge rests with people who have no deputies
    strength: 0.85
    days: 3
    why: A role with no deputy is empty from the first absence, and the limit passes on the third day.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: critical-roles-have-deputies,
          holds_if: 'no',
          usual: 0.3,
          why: 'Plans name deputies for managers more often than for technical specialists.',
        }
      - {
          id: operating-procedures-written,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: "Procedures usually exist, but those of old systems live in people's heads.",
        }
  - name: The absence empties a small team
    strength: 0.8
    days: 3
    why: Once the last qualified person is away, nobody can be trained within three days.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: absence-leaves-no-operator,
          usual: 0.3,
          why: 'Only very small specialist teams are emptied by a partial absence.',
        }

control-bypassed:
  - name: Too few approvers remain to work in pairs
    strength: 0.8
    days: 3
    why: Work queues for a few days, and then the service is put before the check.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: absence-leaves-no-second-approver,
          usual: 0.3,
          why: 'Approval rights are usually spread across several people.',
        }
      - {
          id: second-check-can-be-waived,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'A check that the system enforces tends to stop the work instead, and most are enforced.',
        }
  - name: A stretched team reaches for the emergency override
    strength: 0.85
    days: 7
    why: An override that exists becomes routine within a week of overload.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: second-check-can-be-waived,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Many procedures keep an emergency override so that deadlines can be met.',
        }
      - {
          id: critical-teams-short-staffed,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'Specialist posts are slow to fill, though most teams are near strength.',
        }
      - {
          id: absence-leaves-no-second-approver,
          role: contributing,
          usual: 0.3,
          why: 'The override is needed less while a pair of approvers remains, as it usually does.',
        }

backup-power-exhausted:
  - name: The outage outlasts the fuel on site
    strength: 0.9
    days: 1
    why: Endurance is what the tank holds unless a delivery gets through, and a small tank empties within a day.
    links:
      - { shock: [extreme-weather, flood, power-outage], usual: 0.1 }
      - {
          id: blackout-outlasts-stored-fuel,
          usual: 0.4,
          why: 'Sites commonly store fuel for between one and three days.',
        }
      - {
          id: generator-fuel-guaranteed,
          holds_if: 'no',
          role: contributing,
          usual: 0.6,
          why: 'Ordinary fuel contracts promise effort, and give no place in the queue.',
        }
  - name: The site has only batteries
    strength: 0.95
    days: 0
    why: Batteries bridge minutes, so any long cut outlasts them at once.
    links:
      - { shock: [extreme-weather, flood, power-outage], usual: 0.1 }
      - {
          id: site-has-generators,
          holds_if: 'no',
          usual: 0.15,
          why: 'Data centres have generators as standard, but office server rooms may have only batteries.',
        }
