critical-service-outage:
  - name: The provider stops before a replacement is ready
    strength: 0.85
    days: 7
    why: The gap between notice and exit is the outage, and special rights can cut notice to days.
    links:
      - { shock: [political-unrest, provider-failure, sanctions], usual: 0.1 }
      - {
          id: provider-exit-outlasts-notice,
          usual: 0.5,
          why: 'Replacing a core provider takes many months, which only negotiated notice periods match.',
        }
      - {
          id: provider-must-serve-transition,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Negotiated outsourcing contracts have a transition period, and standard terms seldom do.',
        }
  - name: The provider switches the service off under its contract
    strength: 0.8
    days: 2
    why: A suspension needs no notice, and a provider is seldom replaced within a day.
    links:
      - { shock: [provider-failure, sanctions], usual: 0.1 }
      - {
          id: provider-may-stop-at-will,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Standard terms often let the provider stop at will, and negotiated ones require a breach.',
        }
      - {
          id: second-provider-contracted,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'A second source shortens the gap but seldom takes the load within a day, and few firms pay for one.',
        }
      - {
          id: provider-uses-its-exit-rights,
          usual: 0.75,
          why: 'A right needs a motive, and a provider in trouble or at legal risk has one.',
        }
      - {
          id: provider-must-serve-transition,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'A duty to serve through a transition blunts the right to stop, and standard terms seldom have one.',
        }
  - name: The provider is hit and owes no recovery
    strength: 0.65
    days: 2
    why: The event may miss the provider, but if not, the firm waits past the first day at the provider's pace.
    links:
      - { shock: [extreme-weather, flood, ict-failure, power-outage, ransomware, site-loss, staff-loss], usual: 0.1 }
      - {
          id: provider-must-keep-recovery-plan,
          holds_if: 'no',
          usual: 0.3,
          why: 'Critical contracts usually require a recovery plan, but standard terms promise only effort.',
        }
      - {
          id: provider-excused-by-disaster,
          holds_if: 'yes',
          role: contributing,
          usual: 0.7,
          why: 'Force majeure clauses are routine and usually name these events.',
        }
      - {
          id: tested-recovery-passes-outage-limit,
          role: contributing,
          usual: 0.35,
          why: 'A supplier that owes no recovery may still have shown a fast one, though it has less reason to.',
        }
  - name: The one network carrier goes down
    strength: 0.45
    days: 2
    why: Carriers mend most faults within a day, but a new line takes weeks.
    links:
      - { shock: [ict-failure, power-outage], usual: 0.1 }
      - {
          id: telecom-carriers-diverse,
          holds_if: 'no',
          usual: 0.3,
          why: 'Two lines are usual, but they are often bought from one carrier.',
        }
  - name: Time to recover is longer than the service can survive
    strength: 0.75
    days: 2
    why: The measured time is the chain's lead time, which no contract shortens, and it passes the limit on the second day.
    links:
      - { shock: [extreme-weather, flood, ict-failure, power-outage, ransomware, site-loss], usual: 0.1 }
      - {
          id: tested-recovery-passes-outage-limit,
          usual: 0.35,
          why: 'A service returns only with its slowest supplier, and a minority take more than a day.',
        }
      - {
          id: customers-queue-for-same-suppliers,
          role: contributing,
          usual: 0.8,
          why: 'A test has the supplier to itself, and a real event does not.',
        }

payment-backlog:
  - name: Every payment passes through one supplier's link
    strength: 0.75
    days: 2
    why: A new connection cannot be built in two days, so the queue waits for the old one.
    links:
      - { shock: [ict-failure, power-outage, provider-failure, ransomware, sanctions, site-loss], usual: 0.1 }
      - {
          id: payments-use-one-gateway,
          holds_if: 'yes',
          usual: 0.5,
          why: 'A second connection is costly, so many firms reach the payment systems through one party.',
        }
      - {
          id: payment-fallback-exists,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Most payers have some contingency route, if only for urgent items.',
        }
      - {
          id: provider-must-keep-recovery-plan,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Critical contracts usually require a recovery plan, but standard terms promise only effort.',
        }
      - {
          id: payment-fallback-too-small,
          role: contributing,
          usual: 0.7,
          why: 'A second channel relieves the bottleneck only by what it can carry, which is seldom the bulk.',
        }

provider-withdrawal:
  - name: Exit takes longer than notice
    strength: 0.9
    days: 30
    why: The gap is certain once notice is served, and ordinary notice is at least a month.
    links:
      - { shock: [political-unrest, provider-failure, sanctions], usual: 0.1 }
      - {
          id: provider-exit-outlasts-notice,
          usual: 0.5,
          why: 'Replacing a core provider takes many months, which only negotiated notice periods match.',
        }
      - {
          id: provider-must-serve-transition,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Negotiated outsourcing contracts have a transition period, and standard terms seldom do.',
        }
  - name: The provider may stop at will and owes no transition
    strength: 0.9
    days: 1
    why: A special right overrides ordinary notice, and can be used in a day.
    links:
      - { shock: [provider-failure, sanctions, scrutiny], usual: 0.1 }
      - {
          id: provider-may-stop-at-will,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Standard terms often let the provider stop at will, and negotiated ones require a breach.',
        }
      - {
          id: provider-must-serve-transition,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Negotiated outsourcing contracts have a transition period, and standard terms seldom do.',
        }
      - {
          id: provider-uses-its-exit-rights,
          role: contributing,
          usual: 0.75,
          why: 'A right needs a motive, and a provider in trouble or at legal risk has one.',
        }
      - {
          id: provider-exit-outlasts-notice,
          role: contributing,
          usual: 0.5,
          why: 'A short switching time leaves a gap that can be bargained over, and a long one does not.',
        }
  - name: The firm's own distress gives the provider a way out
    strength: 0.3
    days: 14
    why: A provider that is still being paid usually stays, and takes some weeks to decide.
    links:
      - { shock: [deposit-run, downgrade], usual: 0.1 }
      - {
          id: provider-may-leave-on-firm-event,
          holds_if: 'yes',
          usual: 0.5,
          why: 'Insolvency and change of control are common grounds for termination.',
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
          usual: 0.5,
          why: 'Termination on these grounds opens a gap only where switching takes longer than the notice.',
        }

common-point-failure:
  - name: Critical functions converge on one supplier
    strength: 0.9
    days: 1
    why: A critical node takes all its flows with it on the day that it fails.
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
          why: 'Running two providers for one service is costly and uncommon.',
        }
  - name: Different suppliers rest on one subcontractor
    strength: 0.6
    days: 1
    why: Names that share a host fail together at once, if the event touches that host.
    links:
      - { shock: [flood, ict-failure, power-outage, provider-failure, ransomware, site-loss], usual: 0.1 }
      - {
          id: providers-share-upstream-host,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Software suppliers cluster on a few hosts, which registers seldom show.',
        }
      - {
          id: subcontracting-needs-consent,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: "Providers resist a customer's veto, and often concede only notice.",
        }
  - name: The supplier's sites cluster where the event strikes
    strength: 0.75
    days: 1
    why: A regional event takes a one-region supplier down on the first day.
    links:
      - { shock: [extreme-weather, flood, political-unrest, power-outage, site-loss], usual: 0.1 }
      - {
          id: provider-sites-in-one-region,
          holds_if: 'yes',
          usual: 0.35,
          why: 'A second region costs extra and is often left out of the order.',
        }
      - {
          id: one-provider-runs-several-functions,
          holds_if: 'yes',
          usual: 0.45,
          why: 'Three flows stop only if they pass through that node, and core platforms tend to gather them.',
        }

failed-recovery:
  - name: Recovery waits for replacement equipment
    strength: 0.9
    days: 2
    why: Without standby capacity the time to recover is the supplier's lead time, which passes the objective in days.
    links:
      - { shock: [extreme-weather, flood, site-loss], usual: 0.1 }
      - {
          id: standby-can-take-over,
          holds_if: 'no',
          usual: 0.25,
          why: 'Firms with critical services usually keep a standby, though smaller ones often run from one site.',
        }
      - {
          id: equipment-wait-doubles-objective,
          usual: 0.9,
          why: 'Hardware takes weeks to arrive, and objectives are set in hours.',
        }
  - name: Recovery rests on a supplier that has promised no result
    strength: 0.65
    days: 1
    why: The firm's objective does not bind a supplier, and passes within a day of waiting.
    links:
      - { shock: [flood, ict-failure, power-outage, provider-failure, ransomware, site-loss, staff-loss], usual: 0.1 }
      - {
          id: provider-must-keep-recovery-plan,
          holds_if: 'no',
          usual: 0.3,
          why: 'Critical contracts usually require a recovery plan, but standard terms promise only effort.',
        }
      - {
          id: customers-queue-for-same-suppliers,
          role: contributing,
          usual: 0.8,
          why: 'A shared shock sends every customer to the same few suppliers.',
        }
      - {
          id: tested-recovery-doubles-objective,
          role: contributing,
          usual: 0.25,
          why: 'A supplier may recover quickly without having promised to, and the measured time shows whether it does.',
        }
  - name: No supplier can stand in on a bespoke system
    strength: 0.45
    days: 7
    why: Specific skills cannot be bought at short notice, but an incident must first occur.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: critical-systems-bespoke,
          holds_if: 'yes',
          usual: 0.4,
          why: 'Long-established firms commonly keep a core system that few outsiders know.',
        }
      - {
          id: staffing-cover-contracted,
          holds_if: 'no',
          usual: 0.65,
          why: 'Few firms pay to keep outside specialists on call.',
        }
  - name: The measured lead time of recovery is twice what the business allows
    strength: 0.8
    days: 1
    why: No supplier delivers faster in a crisis than in a test, and an objective in hours passes within a day.
    links:
      - {
          shock:
            [extreme-weather, flood, ict-failure, power-outage, provider-failure, ransomware, site-loss, staff-loss],
          usual: 0.1,
        }
      - {
          id: tested-recovery-doubles-objective,
          usual: 0.25,
          why: "Objectives are set without asking for suppliers' lead times, though few are out by this much.",
        }
      - {
          id: customers-queue-for-same-suppliers,
          role: contributing,
          usual: 0.8,
          why: 'A test has the supplier to itself, and a real event does not.',
        }

permanent-data-loss:
  - name: The data does not come back from the provider
    strength: 0.8
    days: 14
    why: With no duty to return it, data goes when the servers do, some weeks after the failure.
    links:
      - { shock: [provider-failure, sanctions], usual: 0.1 }
      - {
          id: provider-must-return-data,
          holds_if: 'no',
          usual: 0.3,
          why: 'Most contracts promise the data back, though standard terms may leave retrieval to the customer.',
        }
      - {
          id: own-copy-outside-provider,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: 'Customers often rely on back-ups that the same provider holds.',
        }
      - {
          id: records-replicated-continuously,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Records that already flow to another site depend less on a handover, and core ledgers usually do.',
        }
  - name: The provider deletes the data before there is anywhere to put it
    strength: 0.35
    days: 30
    why: A raw export usually saves the records, in the month or so before deletion.
    links:
      - { shock: [provider-failure], usual: 0.1 }
      - {
          id: data-gone-before-new-provider,
          usual: 0.55,
          why: 'Providers commonly keep data for a month or two at most.',
        }
      - {
          id: own-copy-outside-provider,
          holds_if: 'no',
          usual: 0.5,
          why: 'Customers often rely on back-ups that the same provider holds.',
        }
  - name: Each side leaves the back-ups to the other
    strength: 0.7
    days: 1
    why: Records that nobody was bound to copy are gone on the day that the host loses them.
    links:
      - { shock: [flood, ict-failure, provider-failure, ransomware, site-loss], usual: 0.1 }
      - {
          id: provider-must-back-up,
          holds_if: 'no',
          usual: 0.35,
          why: "Hosting terms often make back-ups the customer's own task.",
        }
      - {
          id: own-copy-outside-provider,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: 'Customers often rely on back-ups that the same provider holds.',
        }
      - {
          id: records-replicated-continuously,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Core ledgers are usually mirrored, but smaller systems rely on a nightly copy.',
        }
  - name: Records that await the next copy have a single source
    strength: 0.7
    days: 1
    why: What has not yet been shipped to a second place goes with the node that holds it, on the same day.
    links:
      - { shock: [flood, ict-failure, provider-failure, ransomware, site-loss], usual: 0.1 }
      - {
          id: record-copies-over-an-hour-apart,
          usual: 0.3,
          why: 'Hosts sell continuous copying as an extra, and some customers take the nightly batch.',
        }
      - {
          id: customers-queue-for-same-suppliers,
          role: contributing,
          usual: 0.8,
          why: "Salvaging the last hours needs the host's engineers, whom every customer wants at once.",
        }

unstaffed-function:
  - name: Specialist labour has no second source
    strength: 0.75
    days: 3
    why: Skills tied to one system cannot be bought in three days.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: critical-systems-bespoke,
          holds_if: 'yes',
          usual: 0.4,
          why: 'Long-established firms commonly keep a core system that few outsiders know.',
        }
      - {
          id: staffing-cover-contracted,
          holds_if: 'no',
          role: contributing,
          usual: 0.65,
          why: 'Contracted cover may not know a bespoke system, and few firms pay for it anyway.',
        }
      - {
          id: critical-roles-have-deputies,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Plans name deputies for managers more often than for technical specialists.',
        }
  - name: Replacements arrive after the leavers have gone
    strength: 0.7
    days: 30
    why: Deputies are the only stock of skill, and the gap opens when a month's notice ends.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: critical-roles-have-deputies,
          holds_if: 'no',
          usual: 0.3,
          why: 'Plans name deputies for managers more often than for technical specialists.',
        }
      - {
          id: rehiring-outlasts-staff-notice,
          role: contributing,
          usual: 0.7,
          why: "Hiring and training a specialist usually takes longer than a leaver's notice.",
        }
  - name: The stock of qualified people runs out
    strength: 0.8
    days: 3
    why: With no buffer of skill left, resupply takes longer than three days.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: absence-leaves-no-operator,
          usual: 0.3,
          why: 'Only the smallest teams hold no spare capacity against a partial absence.',
        }
      - {
          id: staffing-cover-contracted,
          holds_if: 'no',
          role: contributing,
          usual: 0.65,
          why: 'A supplier on call is the only quick second source, and few firms keep one.',
        }

backup-power-exhausted:
  - name: The tank empties before the tanker comes
    strength: 0.95
    days: 1
    why: Time to survive is shorter than time to resupply, and a small tank empties within a day.
    links:
      - { shock: [extreme-weather, flood, power-outage], usual: 0.1 }
      - {
          id: fuel-ends-before-delivery-or-grid,
          usual: 0.35,
          why: 'Tanks are sized on the assumption of a delivery within about a day.',
        }
  - name: The fuel supplier serves others first
    strength: 0.6
    days: 2
    why: A site with no priority misses its delivery on the second day, unless the grid is back.
    links:
      - { shock: [extreme-weather, flood, power-outage], usual: 0.1 }
      - {
          id: generator-fuel-guaranteed,
          holds_if: 'no',
          usual: 0.6,
          why: 'Ordinary fuel contracts promise effort, and give no place in the queue.',
        }
      - {
          id: stored-fuel-under-two-days,
          role: contributing,
          usual: 0.4,
          why: 'Space and fire rules keep many urban tanks small.',
        }
      - {
          id: customers-queue-for-same-suppliers,
          usual: 0.8,
          why: 'A shared shock sends every customer to the same few suppliers.',
        }
      - {
          id: blackout-outlasts-stored-fuel,
          usual: 0.4,
          why: 'A missed delivery matters only if the stock on site ends before the grid returns.',
        }
  - name: Power has no second source
    strength: 0.9
    days: 0
    why: Batteries are minutes of stock, and hired generators go to others first.
    links:
      - { shock: [extreme-weather, flood, power-outage], usual: 0.1 }
      - {
          id: site-has-generators,
          holds_if: 'no',
          usual: 0.15,
          why: 'Most critical sites have a generator as a second source.',
        }
      - {
          id: customers-queue-for-same-suppliers,
          role: contributing,
          usual: 0.8,
          why: 'A shared shock sends every customer to the same few suppliers.',
        }
