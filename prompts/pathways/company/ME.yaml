revenue-fall:
  - name: Demand falls by more than the threshold
    strength: 0.95
    days: 90
    why: The fall shows in the first full quarter, unless a backlog delays it.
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
      - { id: sales-fall-above-threshold, usual: 0.3, why: "Most downturns take less than this off a firm's sales." }
      - {
          id: order-book-short,
          role: contributing,
          usual: 0.65,
          why: 'Only project and subscription businesses sell far ahead.',
        }
  - name: Cyclical demand falls much further than the economy
    strength: 0.7
    days: 120
    why: Durables and investment swing more than output, a quarter or so later.
    links:
      - { shock: [recession, rate-rise, price-spike, property-crash], usual: 0.1 }
      - {
          id: demand-cyclical,
          holds_if: 'yes',
          usual: 0.55,
          why: 'Durable goods, building and leisure follow the cycle, while staples and subscriptions lag it.',
        }
      - {
          id: orders-falling,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'Most firms are growing before a shock.',
        }
      - {
          id: customers-destock,
          role: contributing,
          usual: 0.75,
          why: 'Inventories and investment are cut first when income falls.',
        }
      - {
          id: sales-fall-above-threshold,
          role: contributing,
          usual: 0.3,
          why: 'A mild fall in demand needs much more amplification to pass the threshold.',
        }
      - {
          id: order-book-short,
          role: contributing,
          usual: 0.65,
          why: 'A long backlog carries revenue through the first quarters of a downturn.',
        }

margin-squeeze:
  - name: Input costs jump before selling prices can follow
    strength: 0.9
    days: 90
    why: Unhedged costs reach the accounts as stock turns over, within a quarter.
    links:
      - { shock: [price-spike, supply-disruption, trade-restriction, currency-fall, climate-policy], usual: 0.1 }
      - {
          id: cost-rise-above-margin-threshold,
          usual: 0.45,
          why: 'With ordinary margins it takes a rise of about a tenth in all costs.',
        }
      - {
          id: input-prices-locked,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Firms usually fix only part of their inputs.',
        }
      - {
          id: costs-passed-through,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Many firms can reprice in time, but contracts and strong buyers hold others back.',
        }
  - name: A firm with high costs and fixed prices absorbs the inflation
    strength: 0.8
    days: 90
    why: With no pass-through, a sharp rise comes straight off the next quarter's margin.
    links:
      - { shock: [price-spike, supply-disruption, trade-restriction, currency-fall, climate-policy], usual: 0.1 }
      - {
          id: costs-passed-through,
          holds_if: 'no',
          usual: 0.4,
          why: 'Many firms can reprice in time, but contracts and strong buyers hold others back.',
        }
      - {
          id: tenth-on-costs-above-margin-threshold,
          usual: 0.65,
          why: 'Cost of sales is over half of revenue for most makers and sellers of goods.',
        }
      - {
          id: prices-lag-costs,
          role: contributing,
          usual: 0.8,
          why: 'Price lists are revised at intervals, and a supply shock weakens demand.',
        }
      - {
          id: cost-rise-above-margin-threshold,
          role: contributing,
          usual: 0.45,
          why: 'A mild rise in inputs needs wages and other costs to follow before it takes so many points.',
        }
      - {
          id: input-prices-locked,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Fixed input prices delay the inflation, but firms usually fix only part.',
        }

currency-loss:
  - name: Diverging policy moves the currency further than profit can absorb
    strength: 0.92
    days: 90
    why: A lasting move passes through a quarter's receipts and payments.
    links:
      - { shock: [currency-fall, political-unrest, rate-rise], usual: 0.1 }
      - {
          id: policy-gap-holds-the-rate,
          role: contributing,
          usual: 0.8,
          why: 'Moves that follow policy rates last for quarters, while moves on sentiment often reverse.',
        }
      - { id: fx-scenario-loss-above-threshold, usual: 0.3, why: 'Hedging policies aim to keep the loss below this.' }
  - name: Unhedged trade flows reprice before selling prices do
    strength: 0.8
    days: 90
    why: Exchange rates move at once, while invoices take a quarter to follow.
    links:
      - { shock: [currency-fall, political-unrest, rate-rise], usual: 0.1 }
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
          id: prices-lag-costs,
          role: contributing,
          usual: 0.8,
          why: 'Price lists are revised at intervals, and a supply shock weakens demand.',
        }

covenant-breach:
  - name: Lost sales take EBITDA below what the debt requires
    strength: 0.92
    days: 90
    why: Operating leverage magnifies the fall by the next quarterly test.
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
      - {
          id: loan-has-financial-covenant,
          holds_if: 'yes',
          usual: 0.95,
          why: 'Lower earnings breach nothing without a tested covenant, and a firm with a stated limit nearly always has one.',
        }
      - {
          id: sales-fall-breaks-leverage,
          usual: 0.2,
          why: 'Lost gross profit falls straight to EBITDA, but most borrowers start with room.',
        }
  - name: An ordinary downturn uses up thin headroom
    strength: 0.9
    days: 90
    why: A fall of a fifth in earnings is commonplace in a shock, and tests are quarterly.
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
          id: loan-has-financial-covenant,
          holds_if: 'yes',
          usual: 0.95,
          why: 'Thin headroom matters only if the limit is tested, as it nearly always is.',
        }
  - name: Interest rises against flat or falling earnings
    strength: 0.85
    days: 180
    why: Cover is tested on trailing figures, so it takes two quarters to erode.
    links:
      - { shock: [rate-rise, recession, price-spike], usual: 0.1 }
      - {
          id: interest-cover-headroom-thin,
          usual: 0.15,
          why: 'Interest cover binds only for borrowers with dear or floating debt.',
        }
      - {
          id: loan-has-financial-covenant,
          holds_if: 'yes',
          usual: 0.95,
          why: 'Falling cover matters only if it is tested, as a stated minimum nearly always is.',
        }

cash-shortfall:
  - name: Falling income turns cash flow negative
    strength: 0.9
    days: 120
    why: Fixed costs run on while sales fall, and drain the buffer over some months.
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
      - {
          id: sales-fall-drains-liquidity,
          usual: 0.2,
          why: 'Cash from operations absorbs a moderate fall at most firms.',
        }
  - name: Credit tightens just as a weakened borrower must refinance
    strength: 0.75
    days: 90
    why: Lower earnings cut borrowing capacity within a quarter.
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
      - {
          id: maturities-drain-liquidity,
          usual: 0.25,
          why: 'Treasurers usually refinance before debt becomes current.',
        }
      - {
          id: liquidity-near-threshold,
          role: contributing,
          usual: 0.3,
          why: 'Most firms keep over two months of cover, counting their credit lines.',
        }
