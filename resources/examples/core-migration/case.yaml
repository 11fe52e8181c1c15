# Fictional. The bank, its parent, its suppliers and every figure are invented.
title: Migration over one weekend
entity:
  name: Wendle and District Bank plc
  overview: >
    Wendle and District is a British retail bank with 3.1 million customers, 310 branches and 5,400 staff. It lends
    mainly on homes and is funded by current accounts and savings. A continental group, Banca Ostrella, bought it
    in 2023.

    It has assets of GBP 27 billion, a CET1 ratio of 18.6% and a liquidity coverage ratio of 205%, and made a
    profit of GBP 96 million in 2025. It still rents its systems from its former owner. For three years it has
    prepared to move to a new platform, built and run by its parent's technology company.
  documents:
    - readiness-report.md
    - supplier-agreement.md
  as_of: 2026-03-31
  figures:
    - { id: usual_peak, name: The usual peak, value: 780, unit: sign-ins a minute, source: { document: readiness-report.md } }
    - { id: tested_peak, name: The load sustained in tests, value: 1150, unit: sign-ins a minute, source: { document: readiness-report.md } }
    - { id: fraud_losses, name: Average monthly fraud losses, value: 0.9, unit: GBP million, source: { document: readiness-report.md } }
    - { id: lcr, name: Liquidity coverage ratio, value: 205, unit: '%' }
    - { id: lcr_after, name: Liquidity coverage ratio with one in twenty current accounts lost, value: 175, unit: '%', source: { document: readiness-report.md } }
scenario:
  brief: >
    The board approves the migration. From Friday evening to Sunday evening in late April 2026 every customer's
    records move to the new platform, and the old one is then closed to the bank. Monday is the last working day
    before most customers are paid. The date has been advertised, so more customers than usual sign in to check
    their balances, and criminals know when it will happen. Markets and the economy are calm.
  question: Should the board approve the April date, or postpone again?
  horizon_days: 270
  shocks: [ict-failure, fraud]
  parameters:
    - { id: sign_ins, name: sign-ins on the first day, unit: percent of the usual peak, base: 170, low: 100, high: 300 }
    - { id: leavers, name: current accounts lost, unit: percent, base: 2, low: 0, high: 20 }
dimensions:
  - id: outage
    name: Digital outage
    statement: More than a quarter of customers are unable to use online or mobile banking for over three days.
    reference: { score: 4, source: The programme's risk assessment }
    look_for:
      - sign-ins at the usual peak
      - load tests / performance tests
      - open serious defects
      - fallback to the old platform / rollback
      - impact tolerance
    test:
      name: Peak load as a share of tested load
      today: 100 * usual_peak / tested_peak
      stressed: usual_peak * sign_ins / tested_peak
      unit: '%'
      breach_above: 100
    pathways:
      - agent: OR
        name: First-day demand swamps the platform, with no way back
        strength: 0.8
        days: 4
        why: Failed sign-ins are retried, and adding capacity to a live platform takes days.
        links:
          - &cutover { id: cutover, shock: ict-failure, usual: 0.05 }
          - &load-over-tested
            id: load-over-tested
            says: Sign-ins on the first day exceed the load sustained in tests.
            holds_if: usual_peak * sign_ins / 100 > tested_peak
            usual: 0.35
            why: Tests are usually sized on ordinary peaks, with a margin that a launch can exceed.
          - &can-roll-back
            id: can-roll-back
            ask: Can the firm return to the old platform after the new one goes live?
            words: [rollback, roll back, fallback, revert, old platform, point of no return, fix forward]
            holds_if: 'no'
            usual: 0.7
            why: Once new transactions are posted, the old records are out of date.
      - agent: OR
        name: Known defects meet a set-up that was never tested
        strength: 0.55
        days: 4
        why: Faults must be mended in service, though many affect only some customers for three days.
        links:
          - *cutover
          - &defects-open
            id: defects-open
            ask: Are serious defects in the new platform still open?
            words: [open defects, severity, critical defects, unresolved, deferred, workaround, closed]
            holds_if: 'yes'
            usual: 0.45
            why: Programmes with a public date tend to carry defects into service.
          - *can-roll-back
          - &tested-as-live
            id: tested-as-live
            ask: Did the load tests use the full production set-up?
            words: [load test, performance test, production, test environment, both data centres, configuration, scaled down, excluded]
            holds_if: 'no'
            role: contributing
            usual: 0.5
            why: A full copy of production is costly, so tests often run on part of it.
      - agent: SC
        name: An unproven supplier fails, and nobody can take over
        strength: 0.65
        days: 4
        why: A bespoke platform has no substitute, so recovery runs for days at the supplier’s pace.
        links:
          - *cutover
          - &supplier-proven
            id: supplier-proven
            ask: Has the supplier shown evidence that it is ready to run the platform?
            words: [supplier readiness, attestation, letter, confirmation, evidence, audit, track record, assurance]
            holds_if: 'no'
            usual: 0.45
            why: A supplier in the same group is often taken at its word.
          - *can-roll-back
          - &subcontractors-checked
            id: subcontractors-checked
            ask: Has the firm assessed the supplier’s subcontractors?
            words: [subcontractor, sub-outsourcing, fourth party, due diligence, audit rights, third parties]
            holds_if: 'no'
            role: contributing
            usual: 0.55
            why: Oversight usually stops at the first tier.
      - agent: SC
        name: The supplier’s capacity falls short of demand
        strength: 0.45
        days: 4
        why: More capacity must come through several tiers, which can take over three days.
        links:
          - *cutover
          - *load-over-tested
          - *subcontractors-checked
      - agent: RT
        name: The tests that support the date did not test the real thing
        strength: 0.6
        days: 4
        why: Confidence from a partial test hides faults that need days to find.
        links:
          - *cutover
          - { <<: *tested-as-live, role: necessary }
          - { <<: *load-over-tested, role: contributing }
      - agent: RT
        name: The date decided what counted as ready
        strength: 0.5
        days: 4
        why: A lowered bar lets through the faults that it was set to catch, and they show in the first week.
        links:
          - *cutover
          - &criteria-relaxed
            id: criteria-relaxed
            ask: Were any tests or go-live criteria cut back to keep the date?
            words: [go-live criteria, waived, descoped, lowered, shortened, risk accepted, postponed, target]
            holds_if: 'yes'
            usual: 0.4
            why: Testing comes last, so it absorbs the earlier delays.
          - { <<: *defects-open, role: contributing }
  - id: fraud
    name: Fraud wave
    statement: Customers' losses to fraud in one month are more than five times the usual level.
    look_for:
      - fraud losses
      - fraud engine
      - fraud telephone line
      - links in messages to customers
    pathways:
      - agent: CT
        name: Impostors copy the bank’s own messages
        strength: 0.65
        days: 14
        why: A known date lets criminals prepare, and unanswered calls let losses grow over weeks.
        links:
          - &targeted { id: targeted, shock: fraud, usual: 0.05 }
          - id: message-links
            ask: Do the firm’s messages to customers contain links?
            words: [link, text message, SMS, email, phishing, sign-in page, customer communications]
            holds_if: 'yes'
            usual: 0.5
            why: Many banks still send links, which makes false messages harder to spot.
          - &fraud-line
            id: fraud-line
            ask: Has the firm added staff to its fraud telephone line for the migration?
            words: [fraud line, fraud team, telephone, call centre, extra staff, waiting time, surge]
            holds_if: 'no'
            role: contributing
            usual: 0.5
            why: Extra staff usually go to general enquiries first.
          - id: customers-confused
            assume: Customers who expect change will trust a message that claims to come from the bank.
            usual: 0.8
            why: An advertised migration gives impostors a believable story.
      - agent: CT
        name: Stolen credentials pass weakened screening
        strength: 0.65
        days: 7
        why: Criminals find a gap within days, most easily when an outage hides their activity.
        links:
          - *targeted
          - &engine-ready
            id: engine-ready
            ask: Is the fraud engine fully ready for use on the new platform?
            words: [fraud engine, fraud detection, rules, monitoring, go-live, switched off, reduced, tuned]
            holds_if: 'no'
            usual: 0.35
            why: Fraud controls are often loosened at launch so as not to block real customers.
          - { <<: *load-over-tested, role: contributing }
      - agent: AI
        name: The fraud model loses its picture of normal behaviour
        strength: 0.6
        days: 14
        why: Every session looks new, so for weeks true alarms are lost among false ones.
        links:
          - *targeted
          - id: fraud-model
            ask: Does the firm screen payments for fraud with a model that learns from data?
            words: [machine learning, fraud engine, model, behavioural, scoring, rules]
            holds_if: 'yes'
            usual: 0.7
            why: Most retail banks score payments against each customer’s past behaviour.
          - id: model-trained
            ask: Has the fraud model been trained or validated on data from the new platform?
            words: [fraud model, fraud engine, trained, machine learning, history, learning period, calibrated, device profiles]
            holds_if: 'no'
            usual: 0.65
            why: There is little real data from a platform before it goes live.
          - { <<: *engine-ready, role: contributing }
          - *fraud-line
      - agent: RT
        name: The plan assumes that criminals behave as usual
        strength: 0.55
        days: 14
        why: Defences sized for a normal month fall behind within weeks, but a fivefold rise is a high bar.
        links:
          - *targeted
          - id: fraud-planned
            ask: Does the migration plan allow for a rise in attempted fraud?
            words: [fraud attempts, fraud losses, assumes, forecast, usual level, increase, scam]
            holds_if: 'no'
            usual: 0.45
            why: Migration plans dwell on technical faults and tend to assume ordinary fraud.
          - { <<: *engine-ready, role: contributing }
          - *fraud-line
  - id: penalty
    name: Enforcement
    statement: A regulator opens a formal enforcement investigation into the bank.
    look_for:
      - regulators notified of the outsourcing
      - independent assurance / internal audit
      - impact tolerance
    pathways:
      - agent: RC
        name: A visible failure shows that the board went ahead without assurance
        strength: 0.8
        days: 30
        why: An investigation can open within weeks, long before any fine.
        links:
          - *cutover
          - *load-over-tested
          - &assured
            id: assured
            ask: Has an independent review confirmed that the migration is ready?
            words: [independent assurance, internal audit, external review, opinion, scope, second line, readiness]
            holds_if: 'no'
            role: contributing
            usual: 0.45
            why: Reviews often cover the programme’s governance and leave out the platform itself.
          - id: public-harm
            assume: Regulators investigate when harm to customers is widespread and public.
            usual: 0.85
            why: Political pressure leaves little room for a private remedy.
      - agent: RC
        name: The outsourcing breaks the rules on notice and oversight
        strength: 0.45
        days: 90
        why: A breach of process usually brings a review and a remedial plan first, over some months.
        links:
          - *cutover
          - id: regulators-told
            ask: Has the firm notified its regulators of the outsourcing?
            words: [notified, notification, regulators, material outsourcing, PRA, FCA, informed]
            holds_if: 'no'
            usual: 0.15
            why: Notice of material outsourcing is a well-known duty.
          - { <<: *supplier-proven, role: contributing }
      - agent: OR
        name: Digital banking stays down beyond its impact tolerance
        strength: 0.7
        days: 30
        why: A long breach of the firm’s own tolerance gives regulators a plain case within weeks.
        links:
          - *cutover
          - *load-over-tested
          - id: within-tolerance
            ask: Has a test shown that digital banking can recover within its impact tolerance?
            words: [impact tolerance, important business service, recovery test, scenario test, maximum tolerable, failover]
            holds_if: 'no'
            usual: 0.55
            why: Tolerances are often set before anyone has shown that a new platform can meet them.
          - { <<: *can-roll-back, role: contributing }
      - agent: RT
        name: The records show that the board’s confidence had no support
        strength: 0.55
        days: 60
        why: After an incident, regulators take a month or two to set the board’s papers against the tests.
        links:
          - *cutover
          - { <<: *assured, role: necessary }
          - { <<: *criteria-relaxed, role: contributing }
          - { <<: *defects-open, role: contributing }
  - id: liquidity
    name: Liquidity stress
    statement: The bank's liquidity coverage ratio falls below 100%.
    look_for:
      - liquidity coverage ratio
      - liquid assets
      - insured deposits / insured retail balances
    test:
      name: Liquidity coverage ratio
      today: lcr
      stressed: lcr - (lcr - lcr_after) * leavers / 5
      unit: '%'
      breach_below: 100
    pathways:
      - agent: LS
        name: Departing customers drain the buffer
        strength: 0.9
        days: 30
        why: The ratio follows the balances, which move over a month or more.
        links:
          - *cutover
          - &leavers-breach
            id: leavers-breach
            says: The accounts lost take the liquidity coverage ratio below 100%.
            holds_if: (lcr - lcr_after) * leavers / 5 > lcr - 100
            usual: 0.08
            why: Retail banks hold wide margins, and customers are slow to switch.
      - agent: LS
        name: Uninsured savers run when they cannot see their money
        strength: 0.3
        days: 7
        why: An outage can start a run in days, but gives little reason to doubt solvency.
        links:
          - *cutover
          - &thinly-insured
            id: thinly-insured
            says: Less than 60% of deposits are insured.
            figures:
              insured_share:
                name: Insured share of deposits
                ask: What percentage of the firm’s deposits is insured?
                words: [insured deposits, insured retail balances, covered deposits, deposit guarantee, FSCS]
                unit: percent
            holds_if: insured_share < 60
            usual: 0.15
            why: Most household balances are within the guarantee.
          - &central-bank-ready
            id: central-bank-ready
            ask: Does the firm have collateral in place to borrow from the central bank?
            words: [central bank, Bank of England, pre-positioned, collateral, discount window, facility]
            holds_if: 'no'
            role: contributing
            usual: 0.25
            why: Mortgage lenders commonly lodge loans with the central bank in advance.
      - agent: SR
        name: The bank loses deposits and has no backstop ready
        strength: 0.75
        days: 30
        why: Healthy peers may lend, so a month’s outflow does not always end in a breach.
        links:
          - *cutover
          - *leavers-breach
          - *central-bank-ready
      - agent: SR
        name: Wholesale lenders step back from one bank
        strength: 0.4
        days: 30
        why: Short-term funding runs off within a month, though the wider system stays liquid.
        links:
          - *cutover
          - id: wholesale-funded
            ask: Does the firm rely on short-term wholesale funding?
            words: [wholesale funding, commercial paper, interbank, repo, retail funded, money markets]
            holds_if: 'yes'
            usual: 0.15
            why: Current accounts and savings fund most retail banks.
          - id: no-buyer
            assume: Lenders single out a troubled bank even when markets are calm.
            usual: 0.4
            why: A solvent bank with a fault of its own can usually still borrow.
      - agent: RT
        name: The bank’s own sensitivity contradicts its comfort
        strength: 0.85
        days: 30
        why: The firm’s own estimate is unlikely to overstate a month’s outflow.
        links:
          - *cutover
          - *leavers-breach
      - agent: RT
        name: Loyalty was assumed and never tested
        strength: 0.15
        days: 30
        why: A breach needs a long outage and then a flight over weeks, which are separate failures.
        links:
          - *cutover
          - id: outflow-tested
            ask: Has the firm tested its liquidity against a loss of customers after the migration?
            words: [liquidity stress test, current accounts lost, attrition, outflow, switching, liquid assets]
            holds_if: 'no'
            usual: 0.4
            why: Liquidity tests usually start from market events and leave out failed changes.
          - { <<: *thinly-insured, role: contributing }
