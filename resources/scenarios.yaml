# Scenarios to adapt. The first nine follow the families that Article 26 of Regulation (EU) 2024/1774 has recovery plans
# consider; the wording and every figure are our own starting points. Assessing one shows compliance with no regulation.
# A dimension is the id of one in dimension-sets.yaml, or is written out. Pathways start from the shocks, and name the
# parameters by their ids.

- id: cyber-attack
  group: resilience
  name: Cyber attack and switchover
  scenario:
    brief: >-
      Attackers who have held an administrator's account for some time encrypt the main production systems on a Friday
      night, and claim to have copied customer data. Nobody knows at first whether the standby site and the backups are
      clean. The entity refuses to pay, and must switch over or rebuild while customers and the press ask what happened.
    question: Could we switch over or restore in time, or must we isolate our backups first?
    horizon_days: 90
    shocks: [ransomware, intrusion]
    parameters:
      - { id: undetected, name: time inside before the attack, unit: days, base: 21, low: 1, high: 120 }
      - { id: encrypted, name: production servers encrypted, unit: percent, base: 60, low: 20, high: 100 }
  dimensions:
    - ransomware-outage
    - backup-compromise
    - id: failed-switchover
      name: Failed switchover
      statement: The first attempt to run a critical service from the standby site fails.
      look_for: [failover test / switchover test, second data centre / recovery site, network segmentation]
    - customer-data-theft
    - cyber-customer-loss

- id: provider-failure
  group: resilience
  name: A function or a provider fails
  scenario:
    brief: >-
      The provider behind the most critical functions files for insolvency. Its staff leave, its service worsens week by
      week, and the administrator then announces a closing date. Its other customers are all looking for a replacement
      at the same time, and help with moving data is slow and has to be paid for in advance.
    question: Would our exit plan work in the time that we would have?
    horizon_days: 180
    shocks: [provider-failure]
    parameters:
      - { id: warning, name: warning before the service ends, unit: days, base: 45, low: 0, high: 180 }
      - { id: onboarding, name: wait for a new provider to start, unit: days, base: 60, low: 10, high: 240 }
  dimensions: [provider-withdrawal, common-point-failure, critical-service-outage, permanent-data-loss, resilience-enforcement]

- id: premises-loss
  group: resilience
  name: Loss of premises or a data centre
  scenario:
    brief: >-
      A fire destroys the hall that holds the entity's main systems, during business hours and with no orderly shutdown.
      Smoke closes the nearest office as well. Nothing on the site can be recovered, and new equipment has to be ordered.
      Until it arrives, whatever runs elsewhere has no standby of its own.
    question: Can the remaining sites carry the whole business?
    horizon_days: 90
    shocks: [site-loss]
    parameters:
      - { id: equipment_wait, name: wait for new equipment, unit: days, base: 45, low: 10, high: 120 }
      - { id: site_closed, name: time the office stays closed, unit: days, base: 14, low: 2, high: 90 }
  dimensions: [critical-service-outage, failed-recovery, permanent-data-loss, payment-backlog]

- id: ict-failure
  group: resilience
  name: ICT or communications failure
  scenario:
    brief: >-
      A faulty update reaches the network equipment of the main and the standby site together, on the busiest day of the
      month. Systems keep running but cannot reach each other, customers or payment networks. Staff lose e-mail, telephones
      and remote access, which are also the tools that they would use to mend it.
    question: Do we have a way to recover and to talk that does not depend on the same network?
    horizon_days: 30
    shocks: [ict-failure]
    parameters:
      - { id: diagnosis, name: time to find the cause, unit: hours, base: 8, low: 1, high: 48 }
      - { id: peak_volume, name: volume against a normal day, unit: percent, base: 200, low: 100, high: 400 }
  dimensions: [critical-service-outage, payment-backlog, failed-recovery, resilience-enforcement]

- id: staff-loss
  group: resilience
  name: Loss of staff
  scenario:
    brief: >-
      A competitor hires most of the team that runs the core systems, and they are sent home for their notice period.
      A dispute over the extra workload leads to a strike among the operations staff who remain. A reporting deadline and
      a large system change both fall in the following month.
    question: Which roles need a trained deputy now?
    horizon_days: 120
    shocks: [staff-loss]
    parameters:
      - { id: absent, name: key staff absent, unit: percent, base: 50, low: 20, high: 90 }
      - { id: rehire, name: time to hire and train, unit: days, base: 90, low: 30, high: 270 }
  dimensions:
    - id: unstaffed-function
      name: Unstaffed function
      statement: A critical function has nobody qualified to run it for more than two business days.
      look_for: [key person dependency / key staff, deputies / succession plan / cross-training, staff turnover, number of employees]
    - id: control-bypassed
      name: Control bypassed
      statement: A required second check on payments or system changes is suspended for lack of staff.
      look_for: [segregation of duties / four-eyes principle, vacancies / staff shortage, change approval]
    - critical-service-outage
    - failed-recovery

- id: disaster
  group: resilience
  name: Climate, disaster, pandemic or physical attack
  scenario:
    brief: >-
      A flood covers the region where the entity has its head office and its nearest data centre. The authorities close
      the area, and roads, mobile networks and schools are shut. Many employees have to look after their homes and
      families, and local suppliers and customers are hit at the same time.
    question: Are our sites, people and suppliers far enough apart?
    horizon_days: 180
    shocks: [flood, site-loss, staff-loss]
    parameters:
      - { id: site_closed, name: time the area is closed, unit: days, base: 10, low: 2, high: 60 }
      - { id: absent, name: staff unable to work, unit: percent, base: 35, low: 10, high: 70 }
  dimensions: [weather-outage, physical-damage, failed-recovery, common-point-failure]

- id: insider
  group: resilience
  name: Insider attack
  scenario:
    brief: >-
      A system administrator who expects to be dismissed copies customer records, creates hidden accounts and alters
      payment details over several weeks. On their last day they delete production data and every backup that they can
      reach. They know how the monitoring works, and have switched parts of it off.
    question: Can any one person do this, and would we notice?
    horizon_days: 90
    shocks: [insider]
    parameters:
      - { id: undetected, name: time before anyone notices, unit: days, base: 30, low: 1, high: 180 }
  dimensions:
    - id: insider-fraud
      name: Insider fraud
      statement: Payments diverted by an employee cost the entity more than 1% of its annual revenue.
      look_for: [privileged access / administrator accounts, segregation of duties / four-eyes principle, access review, total revenue]
    - customer-data-theft
    - backup-compromise
    - permanent-data-loss

- id: political-instability
  group: resilience
  name: Political and social instability
  scenario:
    brief: >-
      A disputed election leads to unrest in the foreign country on which the entity and its providers depend most.
      The government imposes a curfew, restricts the internet and forbids moving money and data abroad. Other states
      answer with sanctions, and firms on both sides stop work while their lawyers read them.
    question: Should we move services or assets out of that country now?
    horizon_days: 180
    shocks: [political-unrest, sanctions]
    parameters:
      - { id: restrictions, name: length of the restrictions, unit: days, base: 60, low: 7, high: 180 }
      - { id: wind_down, name: time allowed to wind down, unit: days, base: 30, low: 0, high: 120 }
  dimensions: [supplier-cut-off, critical-service-outage, trapped-assets, country-losses, sanctions-enforcement]

- id: power-outage
  group: resilience
  name: Widespread power outage
  scenario:
    brief: >-
      The national grid collapses on a winter weekday, and power returns region by region. Mobile networks fail within
      hours as their batteries run down. Fuel for generators goes to hospitals first. Staff can work neither at home nor
      in most offices, and the backlog arrives all at once when customers come back online.
    question: How long can we and our providers run without the grid?
    horizon_days: 30
    shocks: [power-outage]
    parameters:
      - { id: blackout, name: length of the outage, unit: hours, base: 48, low: 6, high: 168 }
      - { id: fuel_wait, name: wait for generator fuel, unit: hours, base: 36, low: 6, high: 120 }
  dimensions:
    - id: backup-power-exhausted
      name: Backup power runs out
      statement: A site that runs a critical system loses its backup power before the grid returns.
      look_for: [backup power / generators, fuel supply / hours of fuel, generator test, location of data centres]
    - critical-service-outage
    - payment-backlog
    - common-point-failure

- id: recession
  group: financial
  name: Severe recession
  scenario:
    brief: >-
      The home economy contracts for six quarters. Unemployment climbs, company failures spread from construction and
      retail to their suppliers, and share prices fall by two fifths. The central bank cuts rates to near zero, and new
      capital can be raised only at a deep discount.
    question: Is our capital enough without new equity?
    horizon_days: 730
    shocks: [recession, market-fall]
    parameters:
      - { id: output_fall, name: fall in output, unit: percent, base: 6, low: 2, high: 10 }
      - { id: unemployment_rise, name: rise in unemployment, unit: percentage points, base: 5, low: 2, high: 9 }
  dimensions: [capital-shortfall, credit-losses, interest-income-squeeze, bank-failure]

- id: funding-run
  group: financial
  name: Run on funding
  scenario:
    brief: >-
      A similar firm fails, and a widely shared post names the entity as the next. Large and uninsured depositors leave
      first, through online channels and within days. A rating agency downgrades it, unsecured lenders do not renew, and
      secured lenders ask for more collateral.
    question: Should we hold more cash, or place more collateral with the central bank?
    horizon_days: 30
    shocks: [deposit-run, downgrade]
    parameters:
      - { id: run_off, name: uninsured deposits withdrawn in a week, unit: percent, base: 30, low: 10, high: 80 }
      - { id: support_delay, name: delay in central bank support, unit: days, base: 3, low: 1, high: 14 }
  dimensions: [liquidity-coverage, deposit-flight, forced-asset-sale, bank-failure]

- id: rate-shock
  group: financial
  name: Interest rate shock
  scenario:
    brief: >-
      Inflation returns, and the central bank raises rates at every meeting for a year. Bond prices fall, depositors move
      to whoever pays more, and borrowers on floating rates begin to miss payments. Analysts start to compare firms by
      their unrealised losses.
    question: Should we hedge more of our rate risk at today's prices?
    horizon_days: 365
    shocks: [rate-rise]
    parameters:
      - { id: rate_rise, name: rise in rates, unit: basis points, base: 300, low: 100, high: 500 }
      - { id: pass_through, name: share of the rise passed to depositors, unit: percent, base: 55, low: 25, high: 90 }
  dimensions: [interest-income-squeeze, forced-asset-sale, deposit-flight, capital-shortfall]

- id: sovereign-stress
  group: financial
  name: Sovereign and market shock
  scenario:
    brief: >-
      An unfunded budget and a failed auction drive up the home government's borrowing costs within weeks. The currency
      and share prices fall, clearing houses raise their margins, and the state and its banks are downgraded together.
      The central bank hesitates before it buys.
    question: Should we reduce our holdings of home government bonds?
    horizon_days: 90
    shocks: [market-fall, downgrade, currency-fall]
    parameters:
      - { id: spread_rise, name: widening of sovereign spreads, unit: basis points, base: 250, low: 100, high: 600 }
      - { id: support_delay, name: delay before the central bank acts, unit: days, base: 10, low: 1, high: 45 }
  dimensions: [capital-shortfall, liquidity-coverage, forced-asset-sale, deposit-flight]

- id: property-crash
  group: financial
  name: Property crash
  scenario:
    brief: >-
      Several property funds suspend withdrawals and sell offices at whatever they fetch. Valuers follow those prices down,
      loans that fall due cannot be refinanced, and house prices slide as developers fail. Repossessed buildings find few
      buyers.
    question: Should we tighten our limits on property lending?
    horizon_days: 730
    shocks: [property-crash]
    parameters:
      - { id: commercial_fall, name: fall in commercial property prices, unit: percent, base: 35, low: 15, high: 55 }
      - { id: house_fall, name: fall in house prices, unit: percent, base: 20, low: 5, high: 40 }
  dimensions:
    - id: property-defaults
      name: Property defaults
      statement: More than 10% of the entity's commercial property loans are in default at a reporting date.
      look_for: [commercial real estate loans, loan-to-value, office loans, non-performing loans]
    - credit-losses
    - capital-shortfall
    - bank-failure

- id: counterparty-default
  group: financial
  name: Default of a large counterparty
  scenario:
    brief: >-
      The entity's largest private counterparty misses a margin call and is in administration two days later. Its other
      creditors sell the same collateral at the same time. Hedges that it had written have to be replaced in a falling
      market, and the size of the entity's exposure is reported in the press.
    question: Are our limits on single names low enough?
    horizon_days: 90
    shocks: [counterparty-default, market-fall]
    parameters:
      - { id: written_off, name: loss on the unsecured exposure, unit: percent, base: 60, low: 30, high: 100 }
      - { id: collateral_fall, name: fall in the collateral's value, unit: percent, base: 25, low: 5, high: 60 }
  dimensions:
    - id: single-name-loss
      name: Loss on one name
      statement: The loss on one counterparty exceeds 10% of the entity's equity.
      look_for: [largest exposures / large exposures / single-name concentration, counterparty credit risk, collateral held, total equity]
    - capital-shortfall
    - liquidity-coverage
