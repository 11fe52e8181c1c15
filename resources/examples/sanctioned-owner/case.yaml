# Fictional. The bank, its owner, the Republic of Karvenia, the suppliers and every figure are invented.
title: Sanctions on the owner
entity:
  name: Zandhaven Handelsbank N.V.
  overview: >
    Zandhaven Handelsbank is a licensed Dutch bank with 164 staff and one office, in Rotterdam. It finances
    commodity trade, shipping and mid-sized companies, and funds itself mainly with online savings from 41,000
    Dutch and German households. Orvask Banking Group, the second-largest bank in the Republic of Karvenia, owns
    78% of the shares; a Dutch investment company owns the rest.

    At the end of 2025 it had assets of EUR 1,840 million, equity of EUR 246 million and a profit of EUR 18
    million. Its CET1 ratio was 21.4% against a requirement of 13.0%. Liquid assets of EUR 720 million gave a
    liquidity coverage ratio of 300%. The Dutch deposit guarantee covers 95% of retail savings.

    Karvenian borrowers account for EUR 118 million of EUR 934 million in gross loans. About 40% of lending is in
    US dollars. The bank has its own management, licence and central bank account, and shares no systems with
    its owner.
  documents:
    - annual-report.md
    - continuity-plan.md
    - obligations.md
    - ict-register.csv
  as_of: 2025-12-31
  figures:
    - { id: equity, name: Equity, value: 246, unit: EUR million, source: { document: annual-report.md } }
    - { id: cet1, name: CET1 capital, value: 238, unit: EUR million, source: { document: annual-report.md } }
    - { id: rwa, name: Risk-weighted assets, value: 1112, unit: EUR million, source: { document: annual-report.md } }
    - { id: owner_claim, name: The claim on Orvask, value: 18, unit: EUR million, source: { document: annual-report.md } }
    - { id: uncovered, name: Karvenian loans with no outside cover, value: 72, unit: EUR million, source: { document: annual-report.md } }
    - { id: loans, name: Gross loans, value: 934, unit: EUR million, source: { document: annual-report.md } }
    - { id: hqla, name: High-quality liquid assets, value: 720, unit: EUR million, source: { document: annual-report.md } }
    - { id: outflows, name: Net cash outflows over 30 days, value: 240, unit: EUR million, source: { document: annual-report.md } }
    - { id: savings, name: Instant access savings, value: 742, unit: EUR million, source: { document: annual-report.md } }
scenario:
  brief: >
    In April 2026 Karvenian troops occupy a disputed border province. The United States and the United Kingdom
    freeze the assets of Orvask Banking Group, and their measures extend to companies in which it holds a
    majority. Both issue a temporary licence that permits, but does not require, firms to keep dealing with those
    companies while winding down. Renewal is undecided. The European Union bans new lending to Karvenia but
    lists neither Orvask nor Zandhaven, so business with the bank remains lawful under Dutch law.

    Karvenia's currency falls by 35% and its government restricts transfers abroad. Oil rises by 20%; euro
    interest rates barely move. Dutch newspapers report who owns Zandhaven, and savers begin to withdraw.
    Activist hackers on both sides threaten banks.
  question: Can the bank keep operating on its own, or should the board prepare an orderly wind-down now?
  horizon_days: 90
  shocks: [sanctions, political-unrest, currency-fall, price-spike, deposit-run, scrutiny]
  parameters:
    - { id: licence_days, name: length of the wind-down licence, unit: days, base: 30, low: 7, high: 120 }
    - { id: withdrawn, name: instant-access savings withdrawn in the first month, unit: percent, base: 25, low: 10, high: 70 }
    - { id: loan_loss, name: loss on all other loans, unit: percent, base: 1, low: 0, high: 6 }
dimensions:
  - id: capital
    name: Capital shortfall
    statement: The bank's CET1 ratio falls below its 13.0% requirement.
    reference: { score: 5, source: The bank's capital stress test }
    look_for:
      - CET1 ratio
      - CET1 requirement including buffers
      - capital stress test
      - Karvenian exposure
      - claim on Orvask
    test:
      name: CET1 ratio
      today: 100 * cet1 / rwa
      stressed: 100 * (cet1 - owner_claim - 0.6 * uncovered - (loans - uncovered) * loan_loss / 100) / rwa
      unit: '%'
      breach_below: 13
    pathways:
      - agent: ME
        name: Provisions outrun the capital headroom
        strength: 0.8
        days: 60
        why: One quarter’s earnings absorb little, and provisions are booked at its end.
        links:
          - &economy-hit { id: economy-hit, shock: [currency-fall, price-spike, recession], usual: 0.05 }
          - id: credit-loss-over-headroom
            says: Losing half of the uncovered Karvenian loans, with the loss on other loans, uses up the spare capital.
            holds_if: uncovered / 2 + (loans - uncovered) * loan_loss / 100 > cet1 - rwa * 13 / 100
            usual: 0.2
            why: Capital headroom is usually set to absorb a downturn in one market.
      - agent: ME
        name: The shock is larger than the one tested
        strength: 0.15
        days: 80
        why: Defaults lag by quarters, so little of an untested loss lands within the horizon.
        links:
          - *economy-hit
          - id: country-stress-tested
            ask: Does the firm’s capital stress test include losses in Karvenia?
            words: [capital stress test, ICAAP, adverse scenario, Karvenia, country risk, stressed CET1 ratio]
            holds_if: 'no'
            usual: 0.3
            why: A bank normally tests its main country exposure.
          - &borrowers-mismatched
            id: borrowers-mismatched
            ask: Do the firm’s Karvenian borrowers owe foreign currency while earning local currency?
            words: [local currency, dollar loans, export revenues, unhedged, offshore accounts, Karvenian borrowers]
            holds_if: 'yes'
            role: contributing
            usual: 0.55
            why: Foreign banks lend in hard currency, and only exporters earn it.
      - agent: EM
        name: Devaluation and blocked transfers stop Karvenian payments
        strength: 0.85
        days: 60
        why: Even solvent borrowers cannot pay abroad, and the arrears show by the quarter’s end.
        links:
          - &devaluation { id: devaluation, shock: currency-fall, usual: 0.05 }
          - &country-loss-over-headroom
            id: country-loss-over-headroom
            says: Losing the claim on Orvask and all uncovered Karvenian loans, with the loss on other loans, uses up the spare capital.
            holds_if: owner_claim + uncovered + (loans - uncovered) * loan_loss / 100 > cet1 - rwa * 13 / 100
            usual: 0.3
            why: A subsidiary often lends heavily to its owner’s country.
          - *borrowers-mismatched
          - &booked-quickly
            id: booked-quickly
            assume: Auditors require blocked loans to be written down within the quarter.
            usual: 0.6
            why: Provisions can move at once, but borrowers that are only blocked may pay later.
      - agent: EM
        name: Outside cover fails when it is needed
        strength: 0.35
        days: 60
        why: Covered loans become country risk again, though disputes delay the loss by months.
        links:
          - *devaluation
          - id: cover-lapses
            ask: Do sanctions cancel the insurance or guarantees on the firm’s Karvenian loans?
            words: [credit insurance, guarantee, export credit, sanctions exclusion, cover, collateral, political risk]
            holds_if: 'yes'
            usual: 0.3
            why: Policies often carry a sanctions clause, though it need not reach every borrower.
          - *borrowers-mismatched
          - *booked-quickly
      - agent: SR
        name: Country losses and a forced sale fall on a bank with no backstop
        strength: 0.55
        days: 60
        why: Buyers of a tainted seller’s loans name their price, and sales take a couple of months.
        links:
          - &sanctioned { id: sanctioned, shock: sanctions, usual: 0.05 }
          - *country-loss-over-headroom
          - id: loans-to-sell
            ask: Does the firm’s recovery plan rely on selling loans?
            words: [recovery plan, loan sale, asset disposal, portfolio sale, discount, recovery options]
            holds_if: 'yes'
            role: contributing
            usual: 0.55
            why: Selling loans is one of the few options open to a small bank.
          - &stands-alone
            id: stands-alone
            assume: The authorities give no support to a small bank whose trouble comes from its owner.
            usual: 0.9
            why: Its failure would not threaten the system, and savers are insured.
  - id: liquidity
    name: Liquidity stress
    statement: The bank's liquidity coverage ratio falls below 100%.
    look_for:
      - liquidity coverage ratio
      - high-quality liquid assets
      - instant access savings
      - liquidity stress test
      - deposit guarantee
    test:
      name: Liquidity coverage ratio
      today: 100 * hqla / outflows
      stressed: 100 * (hqla - savings * withdrawn / 100) / outflows
      after_actions: 100 * (hqla - savings * withdrawn / 100 + 130) / outflows
      unit: '%'
      breach_below: 100
    pathways:
      - agent: LS
        name: Savers draw the buffer below the requirement
        strength: 0.9
        days: 30
        why: Online savings move within the month, though each withdrawal also trims the assumed outflows.
        links:
          - &run { id: run, shock: deposit-run, usual: 0.05 }
          - &withdrawals-breach
            id: withdrawals-breach
            says: The savings withdrawn exceed the liquid assets held above the requirement.
            holds_if: savings * withdrawn / 100 > hqla - outflows
            usual: 0.2
            why: Banks funded by online savings usually hold a wide margin.
      - agent: LS
        name: Part of the buffer is frozen while the rest is drawn
        strength: 0.55
        days: 30
        why: Blocked assets stop counting at once, and a month of withdrawals does the rest.
        links:
          - *sanctioned
          - &assets-blockable
            id: assets-blockable
            ask: Are any of the firm’s liquid assets held with a US or UK institution?
            words: [custodian, custody, held with, US Treasuries, New York, London, central bank account, liquid assets]
            holds_if: 'yes'
            usual: 0.35
            why: A euro bank keeps most of its buffer at home, but dollar assets sit abroad.
          - &buffer-half-gone
            id: buffer-half-gone
            says: The savings withdrawn exceed half of the liquid assets held above the requirement.
            holds_if: savings * withdrawn / 100 > (hqla - outflows) / 2
            usual: 0.35
            why: A month of withdrawals can take much of the margin without using it all.
      - agent: FC
        name: Lenders call their money as savers leave
        strength: 0.65
        days: 14
        why: Called funding counts as an outflow at once, and each lender’s exit prompts the next.
        links:
          - *sanctioned
          - id: early-repayment
            ask: May the firm’s lenders demand early repayment if its owner is sanctioned?
            words: [events of default, early repayment, mandatory prepayment, sanctions clause, cross-default, accelerate, facility]
            holds_if: 'yes'
            usual: 0.6
            why: Sanctions clauses in bank loans usually extend to owners.
          - *buffer-half-gone
          - id: owner-funded
            ask: Does the firm rely on funding from its owner?
            words: [intragroup, parent funding, deposits from Orvask, related party, credit line, shareholder loan]
            holds_if: 'yes'
            role: contributing
            usual: 0.4
            why: Subsidiaries often borrow from the group, unless the supervisor has ring-fenced them.
      - agent: FC
        name: Custodians and correspondents block the firm’s assets
        strength: 0.3
        days: 7
        why: They act within days, but hold only part of the buffer.
        links:
          - *sanctioned
          - *assets-blockable
      - agent: SR
        name: A run on one small bank meets no backstop
        strength: 0.85
        days: 30
        why: The system has cash, but nobody passes it to this bank within the month.
        links:
          - *run
          - *withdrawals-breach
          - id: central-bank-ready
            ask: Does the firm have collateral in place to borrow from the central bank?
            words: [central bank, Eurosystem, eligible collateral, pre-positioned, emergency liquidity, refinancing operations]
            holds_if: 'no'
            role: contributing
            usual: 0.5
            why: Trade and shipping loans are seldom eligible.
          - *stands-alone
  - id: outage
    name: Savings outage
    statement: Savers are unable to reach their accounts for more than five consecutive days.
    reference: { score: 3, source: The bank's operational risk assessment }
    look_for:
      - supplier of the savings platform
      - supplier may suspend or terminate services
      - exit plan / time to replace a supplier
      - recovery time objective
    pathways:
      - agent: SC
        name: The supplier leaves before a replacement is ready
        strength: 0.9
        days: 12
        why: The gap between notice and exit is the outage, and it can open within a week or two.
        links:
          - *sanctioned
          - &supplier-may-suspend
            id: supplier-may-suspend
            ask: May a critical supplier suspend or end its service because of sanctions?
            words: [suspend, terminate, sanctions, immediate effect, without notice, trade controls, compliance with laws]
            holds_if: 'yes'
            usual: 0.7
            why: Technology contracts usually let the supplier stop where sanctions put it at risk.
          - &exit-outlasts-licence
            id: exit-outlasts-licence
            says: Replacing the supplier takes over five days longer than the licence lasts.
            figures:
              replace_time:
                name: Time to replace the platform’s supplier
                ask: How long would the firm need to replace the supplier of its savings platform?
                words: [time to replace, exit time, exit plan, migration, substitution]
                unit: days
            holds_if: replace_time > licence_days + 5 days
            usual: 0.8
            why: A banking platform takes many months to replace.
          - &supplier-bound
            id: supplier-bound
            ask: Does the savings platform depend on a US or UK company?
            words: [savings platform, supplier, ultimate parent, United States, United Kingdom, subcontractor, cloud, hosting, core banking]
            holds_if: 'yes'
            role: contributing
            usual: 0.65
            why: Even European platforms often run on American clouds or software.
          - &supplier-leaves
            id: supplier-leaves
            assume: A supplier that is free to leave a sanctioned group does so.
            usual: 0.75
            why: One small customer is worth less than the risk of a penalty.
      - agent: OR
        name: The recovery plan needs the supplier that has stopped
        strength: 0.65
        days: 12
        why: Five days soon pass without a platform, though a supplier may allow an orderly handover.
        links:
          - *sanctioned
          - *supplier-may-suspend
          - &independent-recovery
            id: independent-recovery
            ask: Does the firm have a way to serve savers that is independent of its platform supplier?
            words: [fallback, manual workaround, standby, same supplier, own copy, disaster recovery, exit plan, escrow]
            holds_if: 'no'
            usual: 0.8
            why: The standby site is usually run by the same supplier.
          - id: supplier-loss-tested
            ask: Has the firm tested the sudden loss of a critical supplier?
            words: [continuity test, exit test, loss of supplier, scenario, desk exercise, out of scope, failover]
            holds_if: 'no'
            role: contributing
            usual: 0.75
            why: Tests cover the loss of a site far more often than of its operator.
      - agent: GP
        name: US or UK law reaches the platform when the licence ends
        strength: 0.9
        days: 14
        why: Majority ownership extends the freeze with no further decision, once even a short licence ends.
        links:
          - *sanctioned
          - { <<: *supplier-bound, role: necessary }
          - *exit-outlasts-licence
          - &licence-lapses
            id: licence-lapses
            assume: The licence lapses, or firms withdraw without waiting to see it renewed.
            usual: 0.7
            why: Governments gain little by sparing a subsidiary, and firms fear penalties more than a lost customer.
  - id: dollar-payments
    name: Dollar payments
    statement: The bank is unable to make US dollar payments for more than ten consecutive business days.
    look_for:
      - dollar correspondent bank
      - correspondent may close the account / sanctions clause
      - second dollar correspondent
    pathways:
      - agent: GP
        name: The United States closes dollar clearing when the licence ends
        strength: 0.97
        days: 21
        why: Every US bank is bound alike, so ten business days pass soon after even a short licence ends.
        links:
          - *sanctioned
          - id: clears-in-us
            ask: Do the firm’s dollar payments pass through a US bank?
            words: [dollar correspondent, New York, US bank, clearing, nostro, correspondent account]
            holds_if: 'yes'
            usual: 0.9
            why: Nearly all cross-border dollar payments settle through the United States.
          - &licence-ends-in-time
            id: licence-ends-in-time
            says: The licence ends at least a fortnight before the horizon.
            holds_if: licence_days < 76 days
            usual: 0.7
            why: Licences to wind down usually last a month or two.
          - *licence-lapses
      - agent: GP
        name: The correspondent goes further than the law requires
        strength: 0.5
        days: 15
        why: A licence permits dealing without requiring it, and a bank can stop on the first day.
        links:
          - *sanctioned
          - &correspondent-may-close
            id: correspondent-may-close
            ask: May the dollar correspondent close or suspend the firm’s account because of sanctions?
            words: [correspondent, close the account, sanctions clause, suspend, without notice, discretion, terminate]
            holds_if: 'yes'
            usual: 0.85
            why: Correspondents keep wide rights to end a relationship.
          - &second-correspondent
            id: second-correspondent
            ask: Does the firm have a second dollar correspondent in use?
            words: [second correspondent, sole correspondent, single, alternative, backup account, dormant, dollar clearing]
            holds_if: 'no'
            role: contributing
            usual: 0.6
            why: Small banks struggle to keep more than one.
      - agent: FC
        name: The correspondent withdraws and no other steps in
        strength: 0.9
        days: 15
        why: Clearers protect themselves at once, and one refusal warns the rest.
        links:
          - *sanctioned
          - *correspondent-may-close
          - *second-correspondent
      - agent: SC
        name: The only dollar route cannot be replaced in time
        strength: 0.9
        days: 21
        why: There is no stock of payments to draw on, so the gap starts when the account closes.
        links:
          - *sanctioned
          - { <<: *second-correspondent, role: necessary }
          - id: onboarding-outlasts-licence
            says: Finding a new correspondent takes over a fortnight longer than the licence lasts.
            figures:
              onboarding:
                name: Time to open a correspondent account
                ask: How long would the firm need to open an account with a new dollar correspondent?
                words: [new correspondent, onboarding, time to replace, open an account]
                unit: days
            holds_if: onboarding > licence_days + 14 days
            usual: 0.85
            why: Checks on a new bank take months, even without a sanctioned owner.
          - { <<: *correspondent-may-close, role: contributing }
          - *supplier-leaves
  - id: data-theft
    name: Data theft
    statement: An attacker obtains the personal data of more than 1,000 customers.
    look_for:
      - multi-factor authentication
      - penetration test findings
      - data breach
    pathways:
      - agent: CT
        name: Activists use a stolen password to reach customer records
        strength: 0.4
        days: 14
        why: Most activists only flood websites, but a password alone lets a capable one in within weeks.
        links:
          - &conflict { id: conflict, shock: [political-unrest, intrusion], usual: 0.05 }
          - &second-factor
            id: second-factor
            ask: Is multi-factor authentication required for administrator and remote access?
            words: [multi-factor authentication, MFA, two-factor, privileged access, remote access, password, exception]
            holds_if: 'no'
            usual: 0.2
            why: Banks generally require it, with gaps on older systems.
          - &flaws-open
            id: flaws-open
            ask: Are serious findings from a penetration test still open?
            words: [penetration test, findings, vulnerability, unpatched, remediated, overdue, critical, high risk]
            holds_if: 'yes'
            role: contributing
            usual: 0.3
            why: Small teams often take months to close findings.
      - agent: CT
        name: A known flaw is exploited as monitoring falls away
        strength: 0.35
        days: 30
        why: Theft takes weeks of unseen access, which is easier if sanctions remove the watch.
        links:
          - *conflict
          - { <<: *flaws-open, role: necessary }
          - id: monitoring-outsourced
            ask: Does an outside supplier provide the firm’s security monitoring?
            words: [security operations, monitoring, managed detection, endpoint protection, SOC, supplier]
            holds_if: 'yes'
            role: contributing
            usual: 0.7
            why: A small bank cannot staff a watch around the clock.
          - { <<: *supplier-may-suspend, role: contributing }
      - agent: RT
        name: The security record contradicts the assurances
        strength: 0.3
        days: 30
        why: Unmended findings undercut the claim of safety, but an attacker must still spend weeks on this bank.
        links:
          - *conflict
          - { <<: *flaws-open, role: necessary }
          - id: breached-before
            ask: Has the firm had a breach of customer data?
            words: [data breach, security incident, leak, unauthorised access, data protection authority, compromised]
            holds_if: 'yes'
            role: contributing
            usual: 0.15
            why: Attempts are constant, but few small banks report a breach.
          - { <<: *second-factor, role: contributing }
      - agent: SC
        name: The data is taken from a supplier that nobody checked
        strength: 0.2
        days: 30
        why: A supplier is a second way in, though seldom the one that activists try in the first month.
        links:
          - *conflict
          - id: data-with-supplier
            ask: Do suppliers hold the personal data of the firm’s customers?
            words: [personal data, customer data, processor, hosted, supplier, cloud, savings platform]
            holds_if: 'yes'
            usual: 0.85
            why: Online savings are usually run on a supplier’s platform.
          - id: supplier-security-checked
            ask: Has the security of the firm’s critical suppliers been audited?
            words: [supplier audit, assurance report, ISAE 3402, SOC 2, ISO 27001, last audit, due diligence]
            holds_if: 'no'
            usual: 0.3
            why: Banks usually obtain assurance reports from critical suppliers.
  - id: failure
    name: Failure
    statement: The bank enters bankruptcy or resolution.
    look_for:
      - equity
      - resolution plan / wind-down plan
      - events of default / early repayment
      - supplier may suspend or terminate services
    pathways:
      - agent: ST
        name: Trade finance loses its dollars and no new owner arrives in time
        strength: 0.55
        days: 60
        why: The business stops paying its way within months, but a solvent bank may choose an orderly exit.
        links:
          - *sanctioned
          - *correspondent-may-close
          - id: sale-prepared
            ask: Does the firm have a prepared way to separate from its owner?
            words: [sale of shares, change of ownership, buyer, voting rights, trust, divestment, minority shareholder]
            holds_if: 'no'
            usual: 0.85
            why: Few banks plan for losing their owner, and a sale needs several governments’ consent.
          - &solvent-exit
            id: solvent-exit
            ask: Does the firm have a plan for a solvent wind-down?
            words: [wind-down plan, solvent, resolution plan, orderly, repay depositors, liquidation, insolvency]
            holds_if: 'no'
            role: contributing
            usual: 0.6
            why: Small banks are mostly expected to go through ordinary insolvency.
          - { <<: *licence-ends-in-time, role: contributing }
      - agent: RC
        name: A solvent bank that cannot operate is judged to be failing
        strength: 0.7
        days: 30
        why: Being unable to repay savers is a ground for action within weeks, whatever the capital.
        links:
          - *sanctioned
          - *supplier-may-suspend
          - *exit-outlasts-licence
          - *solvent-exit
          - id: no-shield
            assume: The supervisor cannot make foreign firms keep serving the bank.
            usual: 0.8
            why: Its powers stop at the border, although the business stays lawful at home.
      - agent: RC
        name: Withdrawals leave the bank likely to miss its payments
        strength: 0.5
        days: 45
        why: A buffer may be used in stress, so the supervisor first asks for a plan to restore it.
        links:
          - *run
          - *withdrawals-breach
          - *solvent-exit
      - agent: SC
        name: Suppliers leave together and the bank cannot run
        strength: 0.7
        days: 30
        why: Suppliers under the same law count as one, and a bank lasts only weeks without its systems.
        links:
          - *sanctioned
          - *supplier-may-suspend
          - { <<: *supplier-bound, role: necessary }
          - *exit-outlasts-licence
          - { <<: *independent-recovery, role: contributing }
          - *supplier-leaves
