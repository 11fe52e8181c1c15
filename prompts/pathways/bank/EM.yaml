liquidity-coverage:
  - name: Foreign-currency funding stops rolling over
    strength: 0.7
    days: 14
    why: Short swaps mature within weeks, and the home central bank cannot print the currency that is owed.
    links:
      - { shock: [currency-fall, downgrade, market-fall, deposit-run], usual: 0.2 }
      - {
          id: bank-funds-by-currency-swaps,
          holds_if: 'yes',
          usual: 0.3,
          why: 'International banks do this routinely, and domestic ones rarely.',
        }
      - {
          id: currency-cover-short,
          role: contributing,
          usual: 0.45,
          why: 'The requirement applies to all currencies together, so single ones often fall short.',
        }
      - {
          id: bank-dollar-funding-tightens,
          usual: 0.8,
          why: 'Foreign lenders are the first to leave a bank or a country in doubt.',
        }
      - {
          id: lcr-margin-thin,
          role: contributing,
          usual: 0.3,
          why: 'A wide surplus in all currencies absorbs the loss of one, and banks that live on swaps keep less of it.',
        }
      - {
          id: wholesale-uses-lcr-surplus,
          role: contributing,
          usual: 0.45,
          why: 'The money that foreigners can pull must be large beside the surplus, though swaps add to the reported amount.',
        }
  - name: The surplus is in a country that will not release it
    strength: 0.6
    days: 10
    why: Host authorities ring-fence cash within days, but it matters only if the rest of the group is tight.
    links:
      - { shock: [currency-fall, downgrade, deposit-run, political-unrest, sanctions], usual: 0.2 }
      - {
          id: bank-liquidity-trapped-abroad,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Only groups with foreign deposit-takers face this.',
        }
      - {
          id: lcr-margin-thin,
          usual: 0.3,
          why: "Trapped cash is already left out of the group's ratio, so a further ring-fence breaks only a thin margin.",
        }

credit-losses:
  - name: Depreciation enlarges the debts of unhedged borrowers
    strength: 0.8
    days: 90
    why: Instalments rise with the exchange rate, and arrears appear within a quarter.
    links:
      - { shock: [currency-fall, recession, rate-rise], usual: 0.25 }
      - {
          id: bank-borrowers-owe-foreign-currency,
          holds_if: 'yes',
          usual: 0.15,
          why: 'It is common in dollarised economies and rare elsewhere.',
        }
      - {
          id: emerging-charge-passes-limit,
          role: contributing,
          usual: 0.2,
          why: 'The book must be about a sixth of all loans to move the total.',
        }
      - { id: bank-dollar-funding-tightens, usual: 0.8, why: 'Weaker currencies fall in a global downturn.' }
  - name: A sudden stop cuts emerging borrowers off from refinancing
    strength: 0.75
    days: 120
    why: Short external debt falls due within months of the inflows ending.
    links:
      - { shock: [currency-fall, recession, market-fall, rate-rise, political-unrest], usual: 0.3 }
      - {
          id: emerging-charge-passes-limit,
          usual: 0.2,
          why: 'The book must be about a sixth of all loans to move the total.',
        }
      - {
          id: bank-country-cover-held,
          holds_if: 'no',
          role: contributing,
          usual: 0.65,
          why: 'Outside cover is usual only for trade and export finance.',
        }
      - {
          id: bank-dollar-funding-tightens,
          usual: 0.8,
          why: 'Capital leaves emerging economies together when risk appetite falls.',
        }
