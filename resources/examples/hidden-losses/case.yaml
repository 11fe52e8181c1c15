# Fictional. The bank, its customers, its suppliers and every figure are invented.
title: Higher rates and a funding drought
entity:
  name: Larkspur Ridge Bank
  overview: >
    Larkspur Ridge is a state-chartered US bank with 2,100 staff and eleven offices. It serves young life-science
    and software companies and the funds that invest in them. Its holding company is listed.

    At the end of 2025 it had assets of $52.0 billion, deposits of $43.5 billion and equity of $4.0 billion, and
    it earned $410 million. Its CET1 ratio was 12.4% against a requirement of 7.0%. Loans are a third of assets
    and have lost almost nothing. Most of the rest is government-backed securities and cash.
  documents:
    - annual-report.md
    - funding-plan.md
  as_of: 2025-12-31
  figures:
    - { id: equity, name: Equity, value: 4000, unit: USD million, source: { document: annual-report.md } }
    - { id: deposits, name: Deposits, value: 43500, unit: USD million, source: { document: annual-report.md } }
    - { id: cash, name: Cash and central bank balances, value: 3300, unit: USD million, source: { document: annual-report.md } }
    - { id: afs, name: Securities available for sale, value: 6400, unit: USD million, source: { document: annual-report.md } }
    - { id: afs_loss, name: Unrealised loss on securities available for sale, value: 560, unit: USD million, source: { document: annual-report.md } }
    - { id: duration, name: Duration of securities available for sale, value: 3.4, unit: years, source: { document: annual-report.md } }
    - { id: unpledged, name: Unpledged securities available for sale, value: 3000, unit: USD million, source: { document: funding-plan.md } }
    - { id: lines, name: Unused capacity at the home loan bank, value: 2400, unit: USD million, source: { document: funding-plan.md } }
scenario:
  brief: >
    In February 2026 inflation returns. The central bank raises its policy rate by 1.25 percentage points in three
    months, and ten-year yields rise by 0.75 points. Venture funds halve their new investments, so young companies
    live on their cash. A small lender to digital-asset firms announces that it will close, and investors begin to
    read other banks' accounts closely. There is no recession, and no new official lending programme is announced.
  question: Should the bank raise capital now, or wait for its securities to mature?
  horizon_days: 180
  shocks: [rate-rise, market-fall]
  parameters:
    - { id: rise, name: rise in ten-year yields, unit: basis points, base: 75, low: 0, high: 175 }
    - { id: burn, name: customers' monthly cash burn, unit: percent of deposits, base: 3, low: 1, high: 6 }
dimensions:
  - id: run
    name: Deposit run
    statement: More than 20% of deposits leave within one week.
    reference: { score: 2, source: The bank's liquidity stress test }
    look_for:
      - uninsured deposits
      - largest depositors
      - deposits of companies backed by the same venture firms / venture firms hold deposits
      - liquidity stress test
      - past withdrawals / customers withdrew
    pathways:
      - agent: LS
        name: Uninsured depositors see the losses and race to leave
        strength: 0.85
        days: 14
        why: Doubt about repayment makes leaving rational, and takes a week or two to spread.
        links:
          - &nerves { id: nerves, shock: [rate-rise, market-fall, deposit-run], usual: 0.05 }
          - &mostly-uninsured
            id: mostly-uninsured
            says: More than half of deposits are uninsured.
            figures:
              uninsured_share:
                name: Uninsured share of deposits
                ask: What percentage of the firm’s deposits is uninsured?
                words: [uninsured deposits, above the insurance limit, uninsured]
                unit: percent
                from: [100 * uninsured / deposits]
              uninsured:
                name: Uninsured deposits
                ask: What amount of the firm’s deposits is uninsured?
                words: [uninsured deposits, deposits above the insurance limit]
                unit: money
            holds_if: uninsured_share > 50
            usual: 0.5
            why: Company balances tend to exceed the insurance limit, and household ones do not.
          - &hidden-loss
            id: hidden-loss
            says: The unrecognised loss on securities held to maturity exceeds half of equity.
            figures:
              htm_loss: &htm_loss
                name: Unrealised loss on securities held to maturity
                ask: What is the unrealised loss on securities held to maturity?
                words: [unrealised loss on securities held to maturity, unrecognised losses, unrealized losses]
                unit: money
                from: [htm_cost - htm_value]
              htm_cost: &htm_cost
                name: Book value of securities held to maturity
                ask: At what amount are securities held to maturity carried in the accounts?
                words: [held to maturity, amortised cost, amortized cost, carrying amount]
                unit: money
              htm_value: &htm_value
                name: Fair value of securities held to maturity
                ask: What is the fair value of securities held to maturity?
                words: [fair value of securities held to maturity, fair value, market value]
                unit: money
            holds_if: htm_loss > equity / 2
            usual: 0.25
            why: Only a large, long-dated book bought at low yields loses so much.
          - &depositors-linked
            id: depositors-linked
            ask: Do the firm’s depositors share the same investors or advisers?
            words: [venture firms, backed by, portfolio companies, largest depositors, concentration, common investors]
            holds_if: 'yes'
            role: contributing
            usual: 0.5
            why: A bank that serves one industry draws its customers from the same circles.
      - agent: LS
        name: A slow drain forces a sale that starts the run
        strength: 0.5
        days: 60
        why: A realised loss is the signal, but cash must first run down over months.
        links:
          - *nerves
          - &burn-over-cash
            id: burn-over-cash
            says: Six months of customers’ spending exceeds cash and unused borrowing capacity.
            holds_if: 6 * deposits * burn / 100 > cash + lines
            usual: 0.3
            why: Banks usually hold enough for a slow drain, unless all customers draw at once.
          - *mostly-uninsured
      - agent: FC
        name: A few funds tell their companies to move
        strength: 0.7
        days: 7
        why: Shared advisers turn many accounts into a few decisions, taken within days.
        links:
          - *nerves
          - { <<: *depositors-linked, role: necessary }
          - *mostly-uninsured
          - id: peer-signal
            assume: Depositors take one lender’s closure as news about similar banks.
            usual: 0.7
            why: Outsiders cannot tell banks apart quickly, and leaving costs them little.
      - agent: FC
        name: The secured lender steps back and others follow
        strength: 0.3
        days: 30
        why: A refusal warns other creditors, though it can stay private for weeks.
        links:
          - *nerves
          - id: lender-may-refuse
            ask: May the home loan bank refuse or reduce its lending to the firm?
            words: [home loan bank, discretion, uncommitted, advances, tangible capital, haircut, borrowing capacity]
            holds_if: 'yes'
            usual: 0.65
            why: Such advances are normally at the lender’s discretion.
          - *hidden-loss
      - agent: RT
        name: The stress test treats flighty money as stable
        strength: 0.6
        days: 14
        why: A mild test leaves the bank unready for the first fortnight, but does not itself start a run.
        links:
          - *nerves
          - *mostly-uninsured
          - id: mild-test
            says: The stress test assumes that under a fifth of deposits leave.
            figures:
              tested_outflow:
                name: Outflow in the stress test
                ask: What percentage of deposits leaves in the firm’s liquidity stress test?
                words: [liquidity stress test, assumed outflow, run-off rate, deposit outflow]
                unit: percent
            holds_if: tested_outflow < 20
            usual: 0.6
            why: Tests draw on past outflows, which were slower than online runs.
          - id: left-before
            ask: Have customers withdrawn deposits abruptly from the firm before?
            words: [customers withdrew, past withdrawals, outflow, rumour, in one day, stable deposits]
            holds_if: 'yes'
            role: contributing
            usual: 0.25
            why: Few banks have had a sharp outflow, and fewer report it.
      - agent: RT
        name: A failed test was explained away
        strength: 0.4
        days: 30
        why: The weakness remains, and investors who read closely can find it within weeks.
        links:
          - *nerves
          - id: test-softened
            ask: Has the firm eased the assumptions of a stress test after failing it?
            words: [assumptions changed, revised, recalibrated, shortfall, limit breach, stress test, model]
            holds_if: 'yes'
            usual: 0.15
            why: It is rare, but cheaper than raising liquidity.
          - { <<: *mostly-uninsured, role: contributing }
  - id: forced-sale
    name: Forced sale
    statement: The bank realises losses on securities of more than a quarter of its equity.
    look_for:
      - fair value of securities held to maturity
      - unrealised loss on securities available for sale
      - unused borrowing capacity
      - equity
    test:
      # The bank's own view, in which only securities available for sale are ever sold.
      name: Realised loss as a share of equity
      stressed: 100 * min(1, max(0, 6 * deposits * burn / 100 - cash) / afs) * (afs_loss + afs * duration * rise / 10000) / equity
      unit: '%'
      breach_above: 25
    pathways:
      - agent: LS
        name: Withdrawals reach the securities held to maturity
        strength: 0.85
        days: 90
        why: Once ready sources are spent, after some months, only bonds with deep losses are left.
        links:
          - *nerves
          - &drain-reaches-htm
            id: drain-reaches-htm
            says: Six months of customers’ spending exceeds cash, unused capacity and unpledged securities.
            holds_if: 6 * deposits * burn / 100 > cash + lines + unpledged
            usual: 0.15
            why: A slow drain seldom uses up every ready source.
          - *hidden-loss
      - agent: LS
        name: Uninsured money leaves faster than bonds can be pledged
        strength: 0.55
        days: 14
        why: Flight within weeks forces sales, unless the authorities step in first.
        links:
          - *nerves
          - *mostly-uninsured
          - *hidden-loss
          - &window-ready
            id: window-ready
            ask: Is the firm ready to borrow at the discount window?
            words: [discount window, Federal Reserve, collateral, pre-positioned, test borrowing, custodian, operational readiness]
            holds_if: 'no'
            role: contributing
            usual: 0.45
            why: Many banks have signed the papers but lodged little collateral and run no test.
      - agent: ME
        name: Higher yields deepen the loss on the bonds that are sold first
        strength: 0.85
        days: 90
        why: Prices fall over the quarter, just as customers’ spending forces the sale.
        links:
          - &rates-up { id: rates-up, shock: [rate-rise, market-fall], usual: 0.05 }
          - id: afs-loss-over-quarter
            says: After the rise, the loss on securities available for sale exceeds a quarter of equity.
            holds_if: afs_loss + afs * (duration / 1 year) * rise / 10000 > equity / 4
            usual: 0.25
            why: Banks tend to keep their shorter bonds in this book.
          - *burn-over-cash
          - &securities-hedged
            id: securities-hedged
            ask: Are the firm’s securities hedged against higher interest rates?
            words: [hedge, interest rate swaps, unhedged, terminated, pay fixed, derivatives]
            holds_if: 'no'
            role: contributing
            usual: 0.7
            why: Hedges cost income, and are seldom placed on bonds held to maturity.
      - agent: ME
        name: Funding costs overtake bond yields and force a restructuring
        strength: 0.35
        days: 120
        why: A squeezed margin prompts a sale after a quarter or two, but management can choose to wait.
        links:
          - *rates-up
          - *hidden-loss
          - *securities-hedged
      - agent: SR
        name: The bank sells into a crowded market with no backstop
        strength: 0.75
        days: 60
        why: With no official programme, months of outflow must be met at falling prices.
        links:
          - *rates-up
          - *burn-over-cash
          - *hidden-loss
          - *window-ready
          - id: crowded-sale
            assume: Other banks sell the same securities at the same time.
            role: contributing
            usual: 0.7
            why: They bought alike when rates were low, and face the same rise.
  - id: wires
    name: Wire outage
    statement: Customers are unable to send wire transfers for more than one business day.
    look_for:
      - wires a day / wire capacity tested
      - recovery test
      - daylight overdraft / overdrawn during the day
    pathways:
      - agent: OR
        name: A rush of wires overwhelms the service
        strength: 0.6
        days: 14
        why: A backlog can outlast a day once worry has spread, above all if payments queue for funds.
        links:
          - *nerves
          - &little-wire-headroom
            id: little-wire-headroom
            says: Tested capacity is under three times the usual volume of wires.
            figures:
              wire_capacity:
                name: Wire capacity tested
                ask: How many wires a day has the firm’s system been tested to handle?
                words: [wire capacity, tested capacity, wires a day, maximum volume]
                unit: wires a day
              wire_volume:
                name: Usual wires
                ask: How many wires does the firm send on a usual day?
                words: [wires a day, average volume, daily wires, wire transfers]
                unit: wires a day
            holds_if: wire_capacity < 3 * wire_volume
            usual: 0.5
            why: Systems are sized for a busy month end, which is far short of a run.
          - &wires-held
            id: wires-held
            ask: Are the firm’s outgoing wires held when its central bank account is overdrawn?
            words: [daylight overdraft, overdrawn during the day, debit cap, queued, held, rejected, intraday]
            holds_if: 'yes'
            role: contributing
            usual: 0.55
            why: A bank under strain is seldom allowed much credit during the day.
          - &wire-surge
            id: wire-surge
            assume: Worried customers send their wires on the same few days.
            usual: 0.5
            why: Companies move money by wire, but unease does not always become a rush.
      - agent: OR
        name: A fault under strain takes too long to mend
        strength: 0.25
        days: 2
        why: Slow recovery loses a second day, but only if the system fails at all.
        links:
          - *nerves
          - id: slow-wire-recovery
            says: Recovering the wire system took more than a day.
            figures:
              wire_recovery:
                name: Time to recover wires
                ask: How long did the wire system take to recover in its latest test?
                words: [recovery test, failover, recovered in, wire system]
                unit: hours
            holds_if: wire_recovery > 24 hours
            usual: 0.12
            why: Payment systems are usually the first to be recovered.
          - &second-wire-route
            id: second-wire-route
            ask: Does the firm have a second way to send wires?
            words: [alternative route, manual, backup, correspondent, contingency, second provider, FedLine]
            holds_if: 'no'
            role: contributing
            usual: 0.45
            why: A second route often exists, but some firms have never set one up.
      - agent: SC
        name: The only wire supplier cannot scale
        strength: 0.5
        days: 14
        why: A supplier needs days to add capacity, though it may clear a queue overnight.
        links:
          - *nerves
          - id: wire-supplier
            ask: Does an outside supplier run the firm’s wire system?
            words: [wire system, vendor, supplier, hosted, service provider, in-house, payment platform]
            holds_if: 'yes'
            usual: 0.65
            why: Banks of this size mostly buy their payment processing.
          - *little-wire-headroom
          - *second-wire-route
          - *wire-surge
      - agent: RT
        name: The plan assumes that money can move as fast as it is demanded
        strength: 0.5
        days: 14
        why: A passed recovery test says nothing of a rush, in which wires stop within days for want of funds.
        links:
          - *nerves
          - { <<: *wires-held, role: necessary }
          - id: surge-rehearsed
            ask: Has the firm rehearsed a surge of withdrawals by wire?
            words: [exercise, simulation, surge, volume test, contingency funding plan, tested, desk exercise]
            holds_if: 'no'
            role: contributing
            usual: 0.7
            why: Funding plans and recovery plans are usually tested apart.
          - *window-ready
          - *wire-surge
  - id: closure
    name: Closure
    statement: The authorities close the bank or arrange its sale.
    look_for:
      - CET1 ratio
      - fair value of securities held to maturity
      - examination matters on liquidity
      - discount window
    test:
      name: Cash that the bank can raise
      today: cash + lines + unpledged
      stressed: cash + (lines + unpledged) * (1 - duration * rise / 10000) - 6 * deposits * burn / 100
      after_actions: cash + (lines + unpledged) * (1 - duration * rise / 10000) - 6 * deposits * burn / 100 + 2000
      response: Management raises USD 2,000 million of brokered deposits, for which no agreement is yet in place.
      unit: USD million
      breach_below: 0
    pathways:
      - agent: RC
        name: The bank cannot pay, and is closed despite its capital ratio
        strength: 0.7
        days: 14
        why: Inability to meet withdrawals is a ground for closure within days of a run.
        links:
          - *nerves
          - *mostly-uninsured
          - *hidden-loss
          - *window-ready
      - agent: RC
        name: Supervisors with open findings press for a sale
        strength: 0.3
        days: 120
        why: Open findings shorten the ladder, but orders and a search for capital take months.
        links:
          - *nerves
          - id: liquidity-findings
            ask: Does the firm have open supervisory findings on liquidity or interest rate risk?
            words: [examination, matters requiring attention, findings, examiners, remediation, overdue, supervisory rating]
            holds_if: 'yes'
            usual: 0.3
            why: Examiners often raise these matters at banks that have grown quickly.
          - *hidden-loss
      - agent: SR
        name: The bank is insolvent at market prices and too small to save
        strength: 0.85
        days: 30
        why: Thin true equity shuts off private funding within weeks.
        links:
          - *rates-up
          - id: equity-gone
            says: At market prices, the losses not yet recognised exceed equity.
            figures:
              htm_loss: *htm_loss
              htm_cost: *htm_cost
              htm_value: *htm_value
            holds_if: htm_loss + afs * (duration / 1 year) * rise / 10000 > equity
            usual: 0.12
            why: Few banks hold enough long bonds to lose all their equity on them.
          - &no-rescue
            id: no-rescue
            assume: The authorities let a bank of this size fail before they support the sector.
            usual: 0.75
            why: Broad support tends to follow the first failure.
      - agent: SR
        name: The drain outlasts ready funds while peers are short too
        strength: 0.7
        days: 120
        why: After months of outflow only the central bank can lend against the remaining bonds.
        links:
          - *nerves
          - *drain-reaches-htm
          - *window-ready
          - *no-rescue
      - agent: ST
        name: The one source of deposits dries up and no investor fills the hole
        strength: 0.65
        days: 90
        why: The business needs fresh venture money, and new shareholders would first pay for old losses.
        links:
          - *rates-up
          - *burn-over-cash
          - *hidden-loss
          - id: capital-arranged
            ask: Does the firm have a committed source of new capital?
            words: [capital raise, equity offering, underwritten, investor, commitment, holding company, capital plan]
            holds_if: 'no'
            role: contributing
            usual: 0.85
            why: Capital plans mostly list options that nobody has agreed to fund.
          - *depositors-linked
