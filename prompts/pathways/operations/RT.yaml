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
  - name: The continuity plan assumes a provider that may walk away
    strength: 0.85
    days: 7
    why: Contract terms outrank the plan's intentions, and service can end within a week.
    links:
      - { shock: [political-unrest, provider-failure, sanctions], usual: 0.1 }
      - {
          id: provider-must-serve-transition,
          holds_if: 'no',
          usual: 0.4,
          why: 'Negotiated outsourcing contracts have a transition period, and standard terms seldom do.',
        }
      - {
          id: second-provider-contracted,
          holds_if: 'no',
          usual: 0.75,
          why: 'Running two providers for one service is costly and uncommon.',
        }
      - {
          id: provider-insolvency-step-in,
          holds_if: 'no',
          role: contributing,
          usual: 0.65,
          why: 'Only customers with bargaining power obtain escrow or step-in rights.',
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

payment-backlog:
  - name: The payment workaround exists only on paper
    strength: 0.7
    days: 2
    why: Two days are too few to learn a procedure, though the main system may return first.
    links:
      - { shock: [flood, ict-failure, power-outage, provider-failure, ransomware, site-loss], usual: 0.1 }
      - {
          id: payment-fallback-exercised,
          holds_if: 'no',
          usual: 0.45,
          why: 'Contingency routes are written down more often than they are used with real payments.',
        }
      - {
          id: payment-fallback-too-small,
          role: contributing,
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
    why: A system untried at load slows when two days' payments arrive together.
    links:
      - { shock: [ict-failure, power-outage], usual: 0.1 }
      - {
          id: system-change-tested-at-load,
          holds_if: 'no',
          usual: 0.3,
          why: 'Test environments are often smaller than production, and late projects cut load tests first.',
        }
      - {
          id: payment-peak-exceeds-capacity,
          role: contributing,
          usual: 0.25,
          why: 'Payment systems are usually sized for month-end peaks, with some room to spare.',
        }

provider-withdrawal:
  - name: The contract gives less time than an orderly exit assumes
    strength: 0.85
    days: 30
    why: Short notice with no duty to stay leaves a gap after about a month.
    links:
      - { shock: [political-unrest, provider-failure, sanctions], usual: 0.1 }
      - {
          id: provider-must-serve-transition,
          holds_if: 'no',
          usual: 0.4,
          why: 'Negotiated outsourcing contracts have a transition period, and standard terms seldom do.',
        }
      - {
          id: provider-notice-under-half-year,
          role: contributing,
          usual: 0.5,
          why: 'Standard terms give a month or a quarter, and negotiated ones often a year.',
        }
      - {
          id: provider-exit-rehearsed,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Exit plans are often written for the supervisor and seldom tried.',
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
          usual: 0.75,
          why: 'Running two providers for one service is costly and uncommon.',
        }
      - {
          id: administrator-disregards-contract,
          usual: 0.7,
          why: 'An administrator serves the creditors, and can drop contracts that lose money.',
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
          id: resilience-findings-overdue,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'Fixes to technology often slip behind commercial projects.',
        }
  - name: The test left out the case that matters
    strength: 0.7
    days: 1
    why: A system's first recovery is attempted in the incident itself, and overruns within a day.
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
