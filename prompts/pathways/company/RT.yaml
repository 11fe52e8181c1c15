production-stoppage:
  - name: The alternative supplier in the plan has never been qualified
    strength: 0.85
    days: 30
    why: A name on a list delivers nothing for months, which shows when the stock is gone.
    links:
      - {
          id: shock-to-supply,
          shock:
            [
              supply-disruption,
              provider-failure,
              trade-restriction,
              sanctions,
              political-unrest,
              flood,
              extreme-weather,
            ],
          usual: 0.1,
        }
      - {
          id: input-single-sourced,
          holds_if: 'yes',
          usual: 0.5,
          why: 'Most manufacturers have some sole source, while retailers and service firms often have none.',
        }
      - {
          id: input-second-source-qualified,
          holds_if: 'no',
          usual: 0.55,
          why: 'Qualifying a second source is costly, and is often put off.',
        }
      - { id: input-stock-thin, role: contributing, usual: 0.55, why: 'Lean operations hold a few weeks of stock.' }
      - {
          id: input-gap-above-threshold,
          role: contributing,
          usual: 0.45,
          why: 'Stock that outlasts the stated lead time answers the challenge in part, since that time is untested.',
        }
  - name: The firm's own lead times contradict its claim of enough stock
    strength: 0.65
    days: 21
    why: The two figures leave a gap of weeks, unless the shock spares that input.
    links:
      - {
          id: shock-to-supply,
          shock:
            [
              supply-disruption,
              provider-failure,
              trade-restriction,
              sanctions,
              political-unrest,
              flood,
              extreme-weather,
            ],
          usual: 0.1,
        }
      - {
          id: input-gap-above-threshold,
          usual: 0.45,
          why: 'Stocks last weeks; standard inputs are replaced in that time, and custom ones take months.',
        }
      - {
          id: input-second-source-qualified,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'A supplier that is already qualified is evidence that the gap can be closed sooner.',
        }

revenue-fall:
  - name: The outlook counts on a customer that is already leaving
    strength: 0.9
    days: 90
    why: The contradiction is on record, and shows in the first quarter after the exit.
    links:
      - {
          id: shock-to-sales,
          shock:
            [
              recession,
              counterparty-default,
              trade-restriction,
              sanctions,
              political-unrest,
              supply-disruption,
              price-spike,
              rate-rise,
            ],
          usual: 0.1,
        }
      - { id: customer-leaving, holds_if: 'yes', usual: 0.15, why: 'In a given year, most key accounts stay.' }
      - {
          id: top-customer-above-threshold,
          role: contributing,
          usual: 0.3,
          why: 'Suppliers to industry often have such a customer, and consumer businesses seldom do.',
        }
  - name: Revenue described as secured can be cancelled
    strength: 0.7
    days: 90
    why: A backlog without commitment melts within a quarter when buyers are under strain.
    links:
      - {
          id: shock-to-sales,
          shock:
            [
              recession,
              counterparty-default,
              trade-restriction,
              sanctions,
              political-unrest,
              supply-disruption,
              price-spike,
              rate-rise,
            ],
          usual: 0.1,
        }
      - {
          id: customer-may-walk,
          holds_if: 'yes',
          usual: 0.6,
          why: 'Most sales rest on orders with no committed volume.',
        }
      - {
          id: top-customer-above-threshold,
          role: contributing,
          usual: 0.3,
          why: 'Suppliers to industry often have such a customer, and consumer businesses seldom do.',
        }
      - {
          id: orders-falling,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'Most firms are growing before a shock.',
        }
      - {
          id: sales-fall-above-threshold,
          role: contributing,
          usual: 0.3,
          why: "Most downturns take less than this off a firm's sales.",
        }

margin-squeeze:
  - name: The hedge on which management relies runs out mid-shock
    strength: 0.8
    days: 120
    why: Costs reset in one step at expiry, and show in the following quarter.
    links:
      - { shock: [price-spike, supply-disruption, trade-restriction, currency-fall, climate-policy], usual: 0.1 }
      - {
          id: input-price-cover-ending,
          holds_if: 'yes',
          usual: 0.45,
          why: 'Hedges and supply prices are commonly set a year at a time.',
        }
      - {
          id: costs-passed-through,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Many firms can reprice in time, but contracts and strong buyers hold others back.',
        }
      - {
          id: cost-rise-above-margin-threshold,
          role: contributing,
          usual: 0.45,
          why: 'With ordinary margins it takes a rise of about a tenth in all costs.',
        }
  - name: The budget assumes stable margins, but sells at fixed prices and buys at spot
    strength: 0.85
    days: 90
    why: The contracts contradict the forecast within a quarter.
    links:
      - { shock: [price-spike, supply-disruption, trade-restriction, currency-fall, climate-policy], usual: 0.1 }
      - {
          id: costs-passed-through,
          holds_if: 'no',
          usual: 0.4,
          why: 'Many firms can reprice in time, but contracts and strong buyers hold others back.',
        }
      - { id: input-prices-locked, holds_if: 'no', usual: 0.55, why: 'Firms usually fix only part of their inputs.' }
      - {
          id: cost-rise-above-margin-threshold,
          role: contributing,
          usual: 0.45,
          why: 'The mismatch is real at any size, but a small rise leaves the margin within the threshold.',
        }

currency-loss:
  - name: The firm's own sensitivity contradicts its claim of little risk
    strength: 0.85
    days: 30
    why: Scaled to a sharp move, the disclosed figure passes the threshold by the next close.
    links:
      - { shock: [currency-fall, political-unrest], usual: 0.1 }
      - {
          id: fx-sharp-move-above-threshold,
          usual: 0.35,
          why: 'It holds for trading firms with thin profits, and seldom for domestic ones.',
        }
      - {
          id: currency-exposure-hedged,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Most firms with a real exposure hedge some of it.',
        }
      - {
          id: fx-scenario-loss-above-threshold,
          role: contributing,
          usual: 0.7,
          why: 'The claim may survive a milder move, but a position that fails the sharp test usually fails the scenario too.',
        }
  - name: The hedge disappears when it is needed
    strength: 0.6
    days: 90
    why: Cover that lapses leaves the gross exposure, which the reported net figure hides.
    links:
      - { shock: [currency-fall, political-unrest, counterparty-default], usual: 0.1 }
      - {
          id: currency-hedge-can-lapse,
          holds_if: 'yes',
          usual: 0.45,
          why: 'Exotic terms are rare, but plain forwards mostly run for under a year.',
        }
      - {
          id: costs-in-other-currency,
          holds_if: 'yes',
          usual: 0.45,
          why: 'Importers and exporters seldom match their currencies.',
        }

covenant-breach:
  - name: Reported compliance rests on relief that ends
    strength: 0.92
    days: 90
    why: A firm that needed a waiver in calm conditions fails the next test in bad ones.
    links:
      - {
          id: shock-to-earnings,
          shock:
            [
              recession,
              price-spike,
              supply-disruption,
              trade-restriction,
              sanctions,
              political-unrest,
              counterparty-default,
              currency-fall,
              rate-rise,
            ],
          usual: 0.1,
        }
      - { id: covenant-already-waived, holds_if: 'yes', usual: 0.15, why: 'Most borrowers comply in normal times.' }
      - {
          id: covenant-tightens,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'Step-downs follow acquisitions and amendments.',
        }
      - {
          id: leverage-headroom-thin,
          role: contributing,
          usual: 0.3,
          why: 'Wide headroom today is evidence that the waiver is history, unless it rests on the relief.',
        }
  - name: The headroom that management calls comfortable fails a plain test
    strength: 0.9
    days: 90
    why: It rests on adjusted earnings and today's limit, and either can move by the next test.
    links:
      - {
          id: shock-to-earnings,
          shock:
            [
              recession,
              price-spike,
              supply-disruption,
              trade-restriction,
              sanctions,
              political-unrest,
              counterparty-default,
              currency-fall,
              rate-rise,
            ],
          usual: 0.1,
        }
      - { id: leverage-headroom-thin, usual: 0.3, why: 'Covenants are usually set with somewhat more room than this.' }
      - {
          id: covenant-tightens,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'Step-downs follow acquisitions and amendments.',
        }
      - {
          id: loan-has-financial-covenant,
          holds_if: 'yes',
          usual: 0.95,
          why: 'The challenge fails if no covenant is tested, which is rare where a limit is stated.',
        }

cash-shortfall:
  - name: Stated liquidity counts a line that a covenant breach would close
    strength: 0.9
    days: 90
    why: The line is lost at the first failed test, which is when it is needed.
    links:
      - {
          id: shock-to-earnings-or-funding,
          shock:
            [
              recession,
              price-spike,
              supply-disruption,
              trade-restriction,
              sanctions,
              political-unrest,
              counterparty-default,
              currency-fall,
              rate-rise,
              downgrade,
              deposit-run,
            ],
          usual: 0.1,
        }
      - { id: cash-alone-below-threshold, usual: 0.4, why: 'Many firms hold little cash, and rely on a credit line.' }
      - { id: leverage-headroom-thin, usual: 0.3, why: 'Covenants are usually set with somewhat more room than this.' }
  - name: The going concern warning proves right
    strength: 0.85
    days: 30
    why: The firm was short of room before the shock began.
    links:
      - {
          id: shock-to-earnings-or-funding,
          shock:
            [
              recession,
              price-spike,
              supply-disruption,
              trade-restriction,
              sanctions,
              political-unrest,
              counterparty-default,
              currency-fall,
              rate-rise,
              downgrade,
              deposit-run,
            ],
          usual: 0.1,
        }
      - { id: company-going-concern-doubt, holds_if: 'yes', usual: 0.08, why: 'Such warnings are rare.' }
      - {
          id: liquidity-near-threshold,
          role: contributing,
          usual: 0.3,
          why: 'A deep buffer suggests that the warning concerns a later date or another cause.',
        }
  - name: The forecast assumes that lenders and suppliers behave as usual
    strength: 0.6
    days: 45
    why: A thin buffer survives only while short-term credit is renewed each month.
    links:
      - {
          id: shock-to-earnings-or-funding,
          shock:
            [
              recession,
              price-spike,
              supply-disruption,
              trade-restriction,
              sanctions,
              political-unrest,
              counterparty-default,
              currency-fall,
              rate-rise,
              downgrade,
              deposit-run,
            ],
          usual: 0.1,
        }
      - {
          id: liquidity-near-threshold,
          usual: 0.3,
          why: 'Most firms keep over two months of cover, counting their credit lines.',
        }
      - {
          id: working-capital-financed,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'These are common among firms with thin margins and long payment terms.',
        }

market-ban:
  - name: The plan treats a contested approval as routine
    strength: 0.6
    days: 30
    why: The authority's own letters contradict the premise, and it can act within weeks.
    links:
      - { shock: [trade-restriction, sanctions, political-unrest, scrutiny, climate-policy], usual: 0.1 }
      - { id: sales-approval-questioned, holds_if: 'yes', usual: 0.15, why: 'Few firms have such proceedings open.' }
      - {
          id: contested-sales-above-ban-threshold,
          role: contributing,
          usual: 0.35,
          why: 'Small sales in the exposed market weaken the challenge, unless the approval concerns another market.',
        }
  - name: The claim that restrictions are immaterial fails against sales by country
    strength: 0.8
    days: 14
    why: The exposure is on record, and one amendment to a list reaches it.
    links:
      - { shock: [trade-restriction, sanctions, political-unrest], usual: 0.1 }
      - {
          id: immaterial-risk-gets-no-plan,
          role: contributing,
          usual: 0.7,
          why: 'Contingency budgets follow the risks that management has ranked as material.',
        }
      - {
          id: contested-sales-above-ban-threshold,
          usual: 0.35,
          why: 'Exporters often have one contested market of this size, and domestic firms have none.',
        }
      - {
          id: product-export-controlled,
          holds_if: 'yes',
          role: contributing,
          usual: 0.4,
          why: 'Controls focus on technology, defence and energy, and widen in a dispute.',
        }
      - {
          id: sales-exemption-held,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'Exemptions are narrow and temporary.',
        }
