margin-squeeze:
  - name: Imported inputs grow dearer against local sales
    strength: 0.8
    days: 90
    why: A devaluation reprices every shipment at once, and reaches cost of sales in a quarter.
    links:
      - { shock: [currency-fall], usual: 0.1 }
      - {
          id: costs-in-other-currency,
          holds_if: 'yes',
          usual: 0.45,
          why: 'Importers and exporters seldom match their currencies.',
        }
      - {
          id: currency-exposure-hedged,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Most firms with a real exposure hedge some of it.',
        }
      - {
          id: costs-passed-through,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Many firms can reprice in time, but contracts and strong buyers hold others back.',
        }
      - {
          id: tenth-on-costs-above-margin-threshold,
          role: contributing,
          usual: 0.7,
          why: 'Costs must be large beside revenue for a devaluation to take so many points, as they are for most importers.',
        }

currency-loss:
  - name: The open position is revalued at the new rate
    strength: 0.95
    days: 30
    why: The loss is arithmetic, and is booked at the next monthly close.
    links:
      - { shock: [currency-fall, political-unrest], usual: 0.1 }
      - {
          id: fx-sharp-move-above-threshold,
          usual: 0.35,
          why: 'It holds for trading firms with thin profits, and seldom for domestic ones.',
        }
      - {
          id: fx-scenario-loss-above-threshold,
          role: contributing,
          usual: 0.3,
          why: 'Hedging policies aim to keep the loss below this.',
        }
      - {
          id: currency-overshoots,
          role: contributing,
          usual: 0.8,
          why: 'Carry trades unwind together, and recover slowly.',
        }
  - name: Foreign debt swells against local income
    strength: 0.85
    days: 30
    why: The whole principal is revalued at once, against one year's profit.
    links:
      - { shock: [currency-fall, political-unrest], usual: 0.1 }
      - {
          id: debt-in-unmatched-currency,
          holds_if: 'yes',
          usual: 0.15,
          why: 'Most firms borrow in the currency that they earn.',
        }
      - {
          id: fx-sharp-move-above-threshold,
          role: contributing,
          usual: 0.35,
          why: 'A small open position limits the loss, though the reported one often leaves out debt.',
        }
  - name: The scenario's move exceeds what the hedges were sized for
    strength: 0.8
    days: 30
    why: Even a modest open position passes the threshold in a crash.
    links:
      - { shock: [currency-fall, political-unrest], usual: 0.1 }
      - { id: fx-scenario-loss-above-threshold, usual: 0.3, why: 'Hedging policies aim to keep the loss below this.' }
