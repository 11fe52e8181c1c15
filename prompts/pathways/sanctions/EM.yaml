dollar-access:
  - name: The central bank rations dollars
    strength: 0.75
    days: 7
    why: Where transfers already need approval, the queue lengthens within days at every bank alike.
    links:
      - { shock: [sanctions, political-unrest, currency-fall], usual: 0.1 }
      - {
          id: transfers-abroad-restricted,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Controls are common in emerging economies and rare elsewhere.',
        }
      - {
          id: state-rations-hard-currency,
          usual: 0.8,
          why: 'After a sudden stop, controls are politically cheaper than a free fall in the currency.',
        }
  - name: Short dollar funding stops, and no other bank advances dollars
    strength: 0.65
    days: 14
    why: Swaps and short loans mature within weeks, though dollars can sometimes be bought outright.
    links:
      - { shock: [sanctions, political-unrest, currency-fall, downgrade], usual: 0.1 }
      - {
          id: dollar-funding-short-term,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Firms outside the United States with few dollar receipts often roll short funding.',
        }
      - {
          id: dollar-second-correspondent,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Big firms keep several dollar routes, while smaller ones often rely on one.',
        }

trapped-assets:
  - name: Capital controls stop transfers out of the country
    strength: 0.92
    days: 31
    why: Controls catch dividends, loans and sale proceeds alike, and must stand for over a month.
    links:
      - { shock: [sanctions, political-unrest, currency-fall], usual: 0.1 }
      - {
          id: country-assets-above-threshold,
          usual: 0.35,
          why: 'Only a main foreign market weighs this much against equity.',
        }
      - {
          id: transfers-abroad-restricted,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'Controls are common in emerging economies and rare elsewhere.',
        }
      - {
          id: restrictions-outlast-threshold,
          usual: 0.8,
          why: 'Emergency controls are usually extended, and are lifted in stages.',
        }
  - name: Local cash can no longer be converted
    strength: 0.9
    days: 31
    why: Foreign firms' cash stands last in the queue for rationed currency.
    links:
      - { shock: [sanctions, political-unrest, currency-fall], usual: 0.1 }
      - {
          id: country-cash-above-threshold,
          usual: 0.15,
          why: 'Treasurers usually keep only working balances in a risky country.',
        }
      - {
          id: state-rations-hard-currency,
          usual: 0.8,
          why: 'After a sudden stop, controls are politically cheaper than a free fall in the currency.',
        }
      - {
          id: restrictions-outlast-threshold,
          usual: 0.8,
          why: 'Rationing must outlast the limit, and usually does while reserves are rebuilt.',
        }

country-losses:
  - name: A sudden stop and devaluation ruin local debtors
    strength: 0.88
    days: 90
    why: Hard-currency debt swells against local income, and provisions follow within a quarter.
    links:
      - { shock: [sanctions, political-unrest, currency-fall, recession], usual: 0.1 }
      - {
          id: country-half-loss-above-threshold,
          usual: 0.3,
          why: 'Country limits usually keep one risky market below this size.',
        }
      - {
          id: country-borrowers-unhedged,
          holds_if: 'yes',
          role: contributing,
          usual: 0.5,
          why: 'Cross-border claims are mostly in hard currency, and only exporters earn it.',
        }
      - {
          id: country-risk-covered,
          holds_if: 'no',
          role: contributing,
          usual: 0.65,
          why: 'Outside cover is usual only for trade and project finance.',
        }
  - name: Blocked transfers turn the uncovered exposure into a loss
    strength: 0.9
    days: 90
    why: Even solvent debtors fall into arrears after a quarter with no foreign exchange.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction, currency-fall], usual: 0.1 }
      - {
          id: country-scenario-loss-above-threshold,
          usual: 0.25,
          why: 'A partial loss reaches the threshold only on a concentrated exposure.',
        }
      - {
          id: country-risk-covered,
          holds_if: 'no',
          role: contributing,
          usual: 0.65,
          why: 'Outside cover is usual only for trade and project finance, and seldom takes the whole loss.',
        }
