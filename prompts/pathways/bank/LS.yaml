liquidity-coverage:
  - name: Withdrawals use up the surplus above the requirement
    strength: 0.92
    days: 5
    why: Once the surplus is paid out the breach is arithmetic, and a run does that within a week.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - {
          id: run-uses-lcr-surplus,
          usual: 0.3,
          why: 'A bank funded by insured savers has a surplus above such a run, and a business bank seldom does.',
        }
      - { id: bank-buffer-spent-first, usual: 0.9, why: 'Term markets close to a bank that is losing deposits.' }
  - name: The run drains the whole stock of cash and securities
    strength: 0.8
    days: 7
    why: Few banks hold twice the required buffer, so a week that takes half of it ends in a breach.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - { id: run-halves-liquid-assets, usual: 0.25, why: 'It takes a wide uninsured base or a small securities book.' }
      - {
          id: run-exceeds-cash-and-lines,
          role: contributing,
          usual: 0.4,
          why: 'Borrowing against loans refills the buffer, where the lines are already in place.',
        }
      - {
          id: run-uses-lcr-surplus,
          role: contributing,
          usual: 0.3,
          why: 'A reported surplus larger than the run leaves only doubt about how much of it can be used.',
        }
  - name: The usable buffer is smaller than the reported one
    strength: 0.85
    days: 3
    why: Pledged assets are found to be unusable on the first days that cash is needed.
    links:
      - { shock: [deposit-run, downgrade, market-fall, counterparty-default], usual: 0.2 }
      - {
          id: liquidity-buffer-encumbered,
          holds_if: 'yes',
          usual: 0.12,
          why: 'A buffer is meant to hold only free assets, so pledges within it are the exception.',
        }
      - {
          id: pledges-use-lcr-surplus,
          role: contributing,
          usual: 0.4,
          why: 'A pledge decides the matter alone only when it is larger than the surplus.',
        }
  - name: Ordinary stress outflows cross a thin margin
    strength: 0.6
    days: 14
    why: Credit line drawings and lower bond prices can take a thin margin in a fortnight with no run at all.
    links:
      - { shock: [deposit-run, downgrade, market-fall, counterparty-default], usual: 0.2 }
      - { id: lcr-margin-thin, usual: 0.2, why: 'Most banks steer well above the requirement.' }

deposit-flight:
  - name: Uninsured depositors withdraw on demand
    strength: 0.95
    days: 7
    why: The scenario supplies the withdrawals within a week, so only their size and the contract terms are in doubt.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - {
          id: run-passes-deposit-limit,
          usual: 0.3,
          why: 'About half of deposits must be uninsured, which is typical of business banks only.',
        }
      - {
          id: few-deposits-locked-in,
          role: contributing,
          usual: 0.65,
          why: 'Current and instant access accounts make up most deposits at most banks.',
        }
  - name: A visible loss gives uninsured depositors a reason to go first
    strength: 0.8
    days: 10
    why: Doubt about repayment makes leaving rational, and the news takes only days to spread.
    links:
      - { shock: [deposit-run, downgrade, rate-rise, market-fall], usual: 0.2 }
      - { id: hidden-loss-halves-equity, usual: 0.12, why: 'Only a long, unhedged bond book loses that much.' }
      - {
          id: uninsured-base-is-wide,
          role: contributing,
          usual: 0.25,
          why: 'Insured savers have little reason to react, and they are the majority at most banks.',
        }
      - { id: depositors-act-on-marks, usual: 0.8, why: 'Treasurers lose nothing by leaving on a doubt.' }
  - name: A few large depositors leave together
    strength: 0.7
    days: 3
    why: A handful of decisions is enough, and each takes one transfer.
    links:
      - { shock: [deposit-run, downgrade], usual: 0.15 }
      - {
          id: top-depositors-pass-limit,
          usual: 0.12,
          why: 'Such concentration is found mainly at small, private and wholesale banks.',
        }

forced-asset-sale:
  - name: The run reaches the bonds that were never meant to be sold
    strength: 0.9
    days: 7
    why: When cash and saleable bonds are gone within the week, held bonds are the only thing left to sell.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - { id: run-exceeds-ready-assets, usual: 0.3, why: 'Cash and saleable bonds cover such a run at most banks.' }
      - {
          id: held-bond-loss-passes-limit,
          usual: 0.4,
          why: 'Long fixed-rate bonds carry such a loss after any marked rise in yields.',
        }
      - {
          id: central-bank-collateral-placed,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'A bank that can pledge its bonds need not sell them, but readiness varies.',
        }
  - name: Thin cash forces the sale of bonds that are under water
    strength: 0.65
    days: 14
    why: Saleable bonds go first once cash is spent, though a slower outflow leaves time to borrow instead.
    links:
      - { shock: [deposit-run, downgrade, rate-rise, market-fall], usual: 0.2 }
      - { id: bank-cash-is-thin, usual: 0.45, why: 'Many banks keep their buffer in bonds because cash earns less.' }
      - {
          id: saleable-bond-loss-passes-limit,
          usual: 0.35,
          why: 'Saleable books are shorter and more often hedged than held ones.',
        }
      - {
          id: central-bank-collateral-placed,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'A bank that can pledge its bonds need not sell them, but readiness varies.',
        }

interest-income-squeeze:
  - name: Cheap deposits leave and are replaced at market rates
    strength: 0.75
    days: 120
    why: Replacement funding costs more at once, but it takes a full quarter to show in income.
    links:
      - { shock: [rate-rise, deposit-run, downgrade], usual: 0.2 }
      - {
          id: replacement-funding-passes-limit,
          usual: 0.3,
          why: 'It needs a wide uninsured base set against a modest margin.',
        }
      - {
          id: many-deposits-pay-nothing,
          role: contributing,
          usual: 0.35,
          why: 'Money that earned nothing is the dearest to replace, and business banks hold most of it.',
        }
      - {
          id: deposits-already-leaving,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'Deposits grow in most periods, so a fall shows that the shift has begun.',
        }
  - name: Short funding rolls over at stressed spreads
    strength: 0.35
    days: 120
    why: Wider spreads reach income within a quarter or two, but seldom take a fifth of it alone.
    links:
      - { shock: [recession, rate-rise, downgrade, market-fall], usual: 0.25 }
      - {
          id: wholesale-exceeds-cash,
          usual: 0.35,
          why: 'Deposit-funded banks can repay short borrowing from cash instead of renewing it.',
        }

bank-failure:
  - name: The bank runs out of cash that it can reach
    strength: 0.75
    days: 5
    why: A bank that cannot settle is closed within days, unless emergency lending arrives first.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - { id: run-exceeds-ready-assets, usual: 0.25, why: 'Cash and saleable bonds cover such a run at most banks.' }
      - {
          id: cash-gone-before-support,
          role: contributing,
          usual: 0.45,
          why: 'Reserves often cover the first few days, though not at banks that hold their buffer in bonds.',
        }
      - {
          id: central-bank-collateral-placed,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Collateral that is not already placed takes days to move.',
        }
  - name: Pledges leave too little to sell or borrow against
    strength: 0.55
    days: 7
    why: With the free assets spent inside a week, survival rests on lending against loans.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - {
          id: run-exceeds-unpledged-assets,
          usual: 0.12,
          why: 'Free liquid assets are the very thing that treasurers size against a run.',
        }
      - {
          id: central-bank-collateral-placed,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Collateral that is not already placed takes days to move.',
        }
  - name: Raising cash would reveal that the capital is gone
    strength: 0.8
    days: 10
    why: The first sale confirms the loss, and the run that follows is complete within days.
    links:
      - { shock: [deposit-run, downgrade, rate-rise, recession, property-crash], usual: 0.25 }
      - {
          id: uninsured-beyond-ready-assets,
          usual: 0.4,
          why: 'Banks seldom hold ready assets against all uninsured money, but many cover half.',
        }
      - {
          id: hidden-loss-passes-minimum,
          usual: 0.12,
          why: 'Few banks carry a bond loss as large as all their capital above the minimum.',
        }
      - { id: depositors-act-on-marks, usual: 0.8, why: 'Treasurers lose nothing by leaving on a doubt.' }
