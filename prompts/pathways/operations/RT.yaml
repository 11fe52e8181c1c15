critical-service-outage:
  - name: The recovery claim does not survive a real incident
    strength: 0.85
    days: 2
    why: Tests are announced and fully staffed, so a narrow pass becomes a miss on the second day.
    links:
      - { shock: [extreme-weather, flood, ict-failure, power-outage, ransomware, site-loss], usual: 0.1 }
      - {
          id: unrehearsed-recovery-passes-outage-limit,
          usual: 0.3,
          why: 'A recovery that only just fits in a prepared test does not fit in a real incident.',
        }
      - {
          id: recovery-tested-end-to-end,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Full tests put live service at risk, so many firms stop at components or desk exercises.',
        }
  - name: The standby shares the fate of the main site
    strength: 0.85
    days: 2
    why: Two sites with one hazard are one site, and both are still down on the second day.
    links:
      - { shock: [extreme-weather, flood, power-outage, site-loss], usual: 0.1 }
      - {
          id: standby-shares-site-hazard,
          holds_if: 'yes',
          usual: 0.2,
          why: 'Fast replication favours nearby sites, but planners know to keep them apart.',
        }
  - name: The system was declared ready against its own test results
    strength: 0.8
    days: 2
    why: Known defects and untried loads surface in the first days of live use.
    links:
      - { shock: [ict-failure], usual: 0.1 }
      - {
          id: system-change-open-defects,
          holds_if: 'yes',
          usual: 0.25,
          why: 'A fixed launch date invites the acceptance of known defects.',
        }
      - {
          id: system-change-tested-at-load,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Test environments are often smaller than production, and late projects cut load tests first.',
        }
      - {
          id: system-change-reversible,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'A launch that was forced through often has no way back either, and a rollback would end the outage in hours.',
        }
  - name: The continuity plan assumes a provider that may walk away
    strength: 0.85
    days: 7
    why: Contract terms outrank the plan's intentions, and service can end within a week.
    links:
      - { shock: [political-unrest, provider-failure, sanctions], usual: 0.1 }
      - {
          id: provider-must-serve-transition,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'A promised transition may be shorter than the move, and standard terms promise none.',
        }
      - {
          id: provider-insolvency-step-in,
          holds_if: 'no',
          role: contributing,
          usual: 0.65,
          why: 'Only customers with bargaining power obtain escrow or step-in rights.',
        }
      - {
          id: provider-exit-outlasts-notice,
          usual: 0.55,
          why: "The plan's own time to move is the test of its claim, and often exceeds the notice in the contract.",
        }
  - name: The plan assumes that the experts are present
    strength: 0.45
    days: 14
    why: The premise fails at once, but an outage also needs a fault in the following weeks.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: staff-absence-exercised,
          holds_if: 'no',
          usual: 0.45,
          why: 'Exercises usually remove a system and leave the experts in the room.',
        }
      - {
          id: untried-plan-fails-first-use,
          usual: 0.7,
          why: 'A plan that has never met the facts usually holds at least one false premise.',
        }
      - {
          id: critical-roles-have-deputies,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Plans name deputies for managers more often than for technical specialists.',
        }
  - name: The plan promises recovery with nowhere to recover to
    strength: 0.85
    days: 2
    why: A plan that names no second site assumes that the first survives, and is disproved by the second day.
    links:
      - { shock: [extreme-weather, flood, site-loss], usual: 0.1 }
      - {
          id: standby-can-take-over,
          holds_if: 'no',
          usual: 0.25,
          why: 'Most plans have a real standby behind them, but some have only an intention to find one.',
        }

payment-backlog:
  - name: The payment workaround is adequate only on paper
    strength: 0.7
    days: 2
    why: A workaround is worth its counted capacity over those two days, though the main system may return first.
    links:
      - { shock: [flood, ict-failure, power-outage, provider-failure, ransomware, site-loss], usual: 0.1 }
      - {
          id: payment-fallback-exercised,
          holds_if: 'no',
          role: contributing,
          usual: 0.45,
          why: 'A drill proves that the route works and not that it is big enough, and many routes are never drilled.',
        }
      - {
          id: payment-fallback-too-small,
          usual: 0.6,
          why: 'Manual routes are sized for urgent payments, not for the bulk.',
        }
      - {
          id: untried-plan-fails-first-use,
          role: contributing,
          usual: 0.7,
          why: 'A plan that has never met the facts usually holds at least one false premise.',
        }
  - name: Capacity was proved on a quiet day
    strength: 0.6
    days: 2
    why: A system slows when two days' payments together pass the volume that was proved.
    links:
      - { shock: [ict-failure, power-outage], usual: 0.1 }
      - {
          id: system-change-tested-at-load,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'A load test proves only the load that was tried, and late projects cut it first.',
        }
      - {
          id: payment-peak-exceeds-capacity,
          usual: 0.25,
          why: 'Payment systems are usually sized for month-end peaks, with some room to spare.',
        }

provider-withdrawal:
  - name: The contract gives less time than an orderly exit assumes
    strength: 0.85
    days: 30
    why: Notice that is shorter than the planned move leaves a gap after about a month.
    links:
      - { shock: [political-unrest, provider-failure, sanctions], usual: 0.1 }
      - {
          id: provider-must-serve-transition,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'A promised transition may be shorter than the move, and standard terms promise none.',
        }
      - {
          id: provider-exit-rehearsed,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Exit plans are often written for the supervisor and seldom tried.',
        }
      - {
          id: provider-exit-outlasts-notice,
          usual: 0.55,
          why: "The plan's own time to move is the test of its claim, and often exceeds the notice in the contract.",
        }
  - name: The exit plan relies on help from an insolvent provider
    strength: 0.55
    days: 14
    why: An administrator can close within weeks, though a buyer often keeps the service going.
    links:
      - { shock: [provider-failure], usual: 0.1 }
      - {
          id: provider-insolvency-step-in,
          holds_if: 'no',
          usual: 0.65,
          why: 'Only customers with bargaining power obtain escrow or step-in rights.',
        }
      - {
          id: second-provider-contracted,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'A named successor still has to be moved to, and few firms have contracted one.',
        }
      - {
          id: administrator-disregards-contract,
          usual: 0.7,
          why: 'An administrator serves the creditors, and can drop contracts that lose money.',
        }
      - {
          id: provider-exit-outlasts-notice,
          role: contributing,
          usual: 0.55,
          why: "A move too long for the contract's notice has no chance in the time that an administrator gives.",
        }
  - name: An untried estimate is all that fits the move into a short notice
    strength: 0.35
    days: 30
    why: An estimate that was never tested overruns after about a month, though some have room to spare.
    links:
      - { shock: [political-unrest, provider-failure, sanctions], usual: 0.1 }
      - {
          id: provider-notice-under-half-year,
          usual: 0.5,
          why: 'Standard terms give a month or a quarter, and negotiated ones often a year.',
        }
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
          why: 'Only a duty to stay absorbs an overrun, and standard terms seldom have one.',
        }

common-point-failure:
  - name: The claim of a spread of suppliers hides one dependency
    strength: 0.8
    days: 1
    why: The detail of who runs what outranks a summary, and the functions stop on the same day.
    links:
      - { shock: [flood, ict-failure, power-outage, provider-failure, ransomware, site-loss], usual: 0.1 }
      - {
          id: one-provider-runs-several-functions,
          holds_if: 'yes',
          usual: 0.45,
          why: 'Core platforms and cloud hosts tend to gather functions over time.',
        }
      - {
          id: recovery-tested-end-to-end,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Full tests put live service at risk, so many firms stop at components or desk exercises.',
        }
  - name: Nobody can check what lies behind the provider
    strength: 0.35
    days: 1
    why: An unchecked chain may hide a shared point that fails at once, but need not.
    links:
      - { shock: [flood, ict-failure, power-outage, provider-failure, site-loss], usual: 0.1 }
      - {
          id: subcontracting-needs-consent,
          holds_if: 'no',
          usual: 0.5,
          why: "Providers resist a customer's veto, and often concede only notice.",
        }
      - {
          id: provider-grants-audit-rights,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Regulated customers must ask for these rights, but older and standard contracts lack them.',
        }
      - {
          id: providers-share-upstream-host,
          holds_if: 'yes',
          role: contributing,
          usual: 0.4,
          why: 'A register that shows separate hosts is some comfort, but an unchecked chain often converges.',
        }

failed-recovery:
  - name: The objective is reported as if it had been met
    strength: 0.75
    days: 1
    why: A miss in a prepared test widens in a real incident, and shows on the first day.
    links:
      - { shock: [extreme-weather, flood, ict-failure, power-outage, ransomware, site-loss, staff-loss], usual: 0.1 }
      - {
          id: tested-recovery-misses-objective,
          usual: 0.35,
          why: 'Objectives state what the business wants, and are often set before any test.',
        }
      - {
          id: tested-recovery-doubles-objective,
          role: contributing,
          usual: 0.7,
          why: 'A narrow miss must still grow to reach the limit, but an objective that was set without a test is usually missed widely.',
        }
      - {
          id: untried-plan-fails-first-use,
          role: contributing,
          usual: 0.7,
          why: 'A plan that has never met the facts usually holds at least one false premise.',
        }
  - name: The test left out the case that matters
    strength: 0.7
    days: 1
    why: The tested time says nothing of an omitted system, whose first recovery comes in the incident and overruns within a day.
    links:
      - { shock: [extreme-weather, flood, ict-failure, power-outage, ransomware, site-loss, staff-loss], usual: 0.1 }
      - {
          id: recovery-test-left-system-out,
          holds_if: 'yes',
          usual: 0.3,
          why: 'The system that is hardest to recover is the one most tempting to leave out.',
        }
      - {
          id: untried-plan-fails-first-use,
          usual: 0.7,
          why: 'A plan that has never met the facts usually holds at least one false premise.',
        }
  - name: The recovery site is caught by the same event
    strength: 0.8
    days: 1
    why: The plan's premise of a surviving site fails on the first day.
    links:
      - { shock: [extreme-weather, flood, power-outage, site-loss], usual: 0.1 }
      - {
          id: standby-shares-site-hazard,
          holds_if: 'yes',
          usual: 0.2,
          why: 'Fast replication favours nearby sites, but planners know to keep them apart.',
        }

permanent-data-loss:
  - name: The back-ups that everyone cites have never been restored
    strength: 0.6
    days: 2
    why: Gaps in an unproved copy appear in the first days of restoring, though most copies are readable.
    links:
      - { shock: [flood, ict-failure, insider, provider-failure, ransomware, site-loss], usual: 0.1 }
      - {
          id: backup-restore-proven,
          holds_if: 'no',
          usual: 0.3,
          why: 'Single files are restored often, and whole systems seldom.',
        }
      - {
          id: records-replicated-continuously,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Core ledgers are usually mirrored, but smaller systems rely on a nightly copy.',
        }
  - name: The copies are not independent of the person who destroys the original
    strength: 0.8
    days: 1
    why: One account removes both in a day, whatever the policy says.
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
  - name: The firm assumes a back-up that the contract does not promise
    strength: 0.6
    days: 14
    why: The gap shows when the provider's systems decay or close, some weeks in.
    links:
      - { shock: [provider-failure], usual: 0.1 }
      - {
          id: provider-must-back-up,
          holds_if: 'no',
          usual: 0.35,
          why: "Hosting terms often make back-ups the customer's own task.",
        }
      - {
          id: provider-must-return-data,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Most contracts promise the data back, though standard terms may leave retrieval to the customer.',
        }
      - {
          id: own-copy-outside-provider,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: "A copy of the firm's own makes the false assumption matter less, but half of firms rely on the provider's.",
        }
      - {
          id: records-replicated-continuously,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'A live copy elsewhere is evidence that outweighs a silent contract, and core ledgers usually have one.',
        }
  - name: The claim that everything is backed up is true only as of the last copy
    strength: 0.75
    days: 1
    why: The schedule outranks the assurance, and the gap shows on the day that the original is lost.
    links:
      - { shock: [flood, ict-failure, insider, provider-failure, ransomware, site-loss], usual: 0.1 }
      - {
          id: record-copies-over-an-hour-apart,
          usual: 0.3,
          why: 'Summaries say that data is backed up, and in a minority of firms the detail says once a night.',
        }

resilience-enforcement:
  - name: Promises to the supervisor have already been broken
    strength: 0.8
    days: 21
    why: An incident disproves assurances that were already late, and an order can follow in weeks.
    links:
      - { shock: [ict-failure, provider-failure, ransomware, scrutiny, site-loss], usual: 0.1 }
      - {
          id: resilience-findings-overdue,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Fixes to technology often slip behind commercial projects.',
        }
      - {
          id: supervisor-criticised-resilience,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'Technology findings are common, but formal criticism reaches a minority.',
        }
  - name: The claim to oversee the provider has no basis in the contract
    strength: 0.35
    days: 60
    why: A review takes some months to expose the gap, and often ends in a letter.
    links:
      - { shock: [provider-failure], usual: 0.1 }
      - {
          id: provider-grants-audit-rights,
          holds_if: 'no',
          usual: 0.3,
          why: 'Regulated customers must ask for these rights, but older and standard contracts lack them.',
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
          usual: 0.25,
          why: 'The gap is harder to explain where the supervisor has raised it before, as at a minority of firms.',
        }

failed-switchover:
  - name: The switch has never been tried for real
    strength: 0.85
    days: 1
    why: The first day's attempt is the first full test, and first tests find faults.
    links:
      - { shock: [flood, ict-failure, power-outage, ransomware, site-loss], usual: 0.1 }
      - {
          id: recovery-tested-end-to-end,
          holds_if: 'no',
          usual: 0.35,
          why: 'Full tests put live service at risk, so many firms stop at components or desk exercises.',
        }
      - {
          id: untried-plan-fails-first-use,
          usual: 0.7,
          why: 'A plan that has never met the facts usually holds at least one false premise.',
        }
      - {
          id: latest-failover-succeeded,
          holds_if: 'no',
          role: contributing,
          usual: 0.25,
          why: 'A partial switch that worked is some evidence for the claim, and most prepared ones do work.',
        }
  - name: The reported pass hides a failure or an exclusion
    strength: 0.75
    days: 1
    why: The service needs the omitted system from the first day.
    links:
      - { shock: [flood, ict-failure, power-outage, ransomware, site-loss], usual: 0.1 }
      - {
          id: recovery-test-left-system-out,
          holds_if: 'yes',
          usual: 0.3,
          why: 'The system that is hardest to recover is the one most tempting to leave out.',
        }
      - {
          id: latest-failover-succeeded,
          holds_if: 'no',
          role: contributing,
          usual: 0.25,
          why: 'Tests are prepared and usually pass, so a failed or abandoned one is telling.',
        }
  - name: The standby is called ready although its last test failed
    strength: 0.8
    days: 1
    why: The result outranks the assurance until a new test replaces it, and the first day repeats it.
    links:
      - { shock: [flood, ict-failure, power-outage, ransomware, site-loss], usual: 0.1 }
      - {
          id: latest-failover-succeeded,
          holds_if: 'no',
          usual: 0.25,
          why: 'Tests are prepared and usually pass, so a failed or abandoned one is telling.',
        }
      - {
          id: weaknesses-line-up-in-recovery,
          role: contributing,
          usual: 0.75,
          why: 'A test stops at its first fault, and leaves the later ones unseen.',
        }
  - name: The standby is called independent but shares the network
    strength: 0.7
    days: 1
    why: Tests assume a healthy network, so the false premise shows only on the day.
    links:
      - { shock: [ict-failure, ransomware], usual: 0.1 }
      - {
          id: standby-shares-network,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Claims of independence usually rest on distance, and say nothing of the directory.',
        }

unstaffed-function:
  - name: The named cover has never done the job
    strength: 0.7
    days: 3
    why: A deputy on a list lacks access and practice, which three days do not supply.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: staff-absence-exercised,
          holds_if: 'no',
          usual: 0.45,
          why: 'Exercises usually remove a system and leave the experts in the room.',
        }
      - {
          id: critical-roles-have-deputies,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Plans name deputies for managers more often than for technical specialists.',
        }
      - {
          id: absence-exceeds-plan,
          role: contributing,
          usual: 0.55,
          why: 'Plans assume absence spread evenly, at the level of an epidemic.',
        }
  - name: The plan assumes a full team that the firm does not have
    strength: 0.65
    days: 3
    why: Vacancies have used up the cover before the first three days of absence.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: critical-teams-short-staffed,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Specialist posts are slow to fill, though most teams are near strength.',
        }
      - {
          id: critical-roles-have-deputies,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Plans name deputies for managers more often than for technical specialists.',
        }
  - name: The head count contradicts the claim of cover
    strength: 0.75
    days: 3
    why: Only qualified people count as cover, and three days add none.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: absence-leaves-no-operator,
          usual: 0.3,
          why: 'Plans count the whole department, while a minority of functions rest on one or two people.',
        }
      - {
          id: critical-roles-have-deputies,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'A trained deputy outside the team may save the claim, and most plans name one.',
        }

control-bypassed:
  - name: The check was already skipped in ordinary times
    strength: 0.9
    days: 3
    why: What happens at full strength happens within days at half strength.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: second-check-skipped-before,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Audits find skipped approvals at a minority of firms, and the habit returns under pressure.',
        }
  - name: The mandatory check has an exception
    strength: 0.65
    days: 7
    why: A waiver is used within a week once absence passes what was planned for.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: second-check-can-be-waived,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Many procedures keep an emergency override so that deadlines can be met.',
        }
      - {
          id: absence-exceeds-plan,
          role: contributing,
          usual: 0.55,
          why: 'Plans assume absence spread evenly, at the level of an epidemic.',
        }
      - {
          id: absence-leaves-no-second-approver,
          role: contributing,
          usual: 0.3,
          why: 'The exception stays unused for longer where the count still leaves two approvers.',
        }
  - name: The policy requires two people whom the rota cannot supply
    strength: 0.7
    days: 3
    why: The count outranks the policy once a few days of work have queued.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: absence-leaves-no-second-approver,
          usual: 0.3,
          why: 'Most lists of approvers are long enough, but few have been checked against an absence.',
        }

backup-power-exhausted:
  - name: The generators have not been proved under load
    strength: 0.65
    days: 0
    why: Faults in starting, transfer and cooling show in the first hours.
    links:
      - { shock: [extreme-weather, flood, power-outage], usual: 0.1 }
      - {
          id: generator-load-test-passed,
          holds_if: 'no',
          usual: 0.3,
          why: 'Generators are often started off load, which hides faults in cooling and transfer.',
        }
      - {
          id: untried-plan-fails-first-use,
          role: contributing,
          usual: 0.7,
          why: 'A plan that has never met the facts usually holds at least one false premise.',
        }
  - name: The claim of indefinite running assumes normal deliveries
    strength: 0.8
    days: 1
    why: The tank is the only proved endurance, and a small one empties within a day.
    links:
      - { shock: [extreme-weather, flood, power-outage], usual: 0.1 }
      - {
          id: nobody-sheds-load-in-time,
          role: contributing,
          usual: 0.75,
          why: 'A plan that promises endless running has no step for rationing.',
        }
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
  - name: What the plan calls back-up power is a set of batteries
    strength: 0.95
    days: 0
    why: The equipment list outranks the label, and batteries are flat within the first hours.
    links:
      - { shock: [extreme-weather, flood, power-outage], usual: 0.1 }
      - {
          id: site-has-generators,
          holds_if: 'no',
          usual: 0.15,
          why: 'The claim usually has a generator behind it, except in office server rooms.',
        }
      - {
          id: nobody-sheds-load-in-time,
          role: contributing,
          usual: 0.75,
          why: 'Staff who trust the label do not ration the little that they have.',
        }
