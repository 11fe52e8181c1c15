interest-income-squeeze:
  - name: The franchise of free deposits stops paying
    strength: 0.65
    days: 270
    why: Low rates take away the worth of free money and high rates take away the money, each over about a year.
    links:
      - { shock: [rate-rise, recession], usual: 0.25 }
      - {
          id: many-deposits-pay-nothing,
          role: contributing,
          usual: 0.35,
          why: 'A bank that is built on such balances has the least to put in their place.',
        }
      - {
          id: bank-margin-narrowing,
          holds_if: 'yes',
          role: contributing,
          usual: 0.4,
          why: 'A falling margin is the early sign of this future.',
        }
      - {
          id: free-funding-value-passes-limit,
          usual: 0.5,
          why: 'The franchise must earn enough of the income for its loss to reach the threshold, as at many transaction banks.',
        }
      - {
          id: bank-income-hedge-running,
          holds_if: 'no',
          role: contributing,
          usual: 0.45,
          why: 'A hedge buys years in which to change the business, and large banks mostly run one.',
        }
  - name: A bank that bought loyalty with cheap fixed loans must now bid for funding
    strength: 0.7
    days: 270
    why: The old loans run off over years, while funding reprices within one.
    links:
      - { shock: [rate-rise], usual: 0.15 }
      - { id: repricing-gap-passes-limit, usual: 0.2, why: 'Only fixed-rate lenders are built this way.' }
      - { id: bank-rivals-bid-for-deposits, usual: 0.8, why: 'Comparing rates and moving money have both become easy.' }
  - name: The one market that the bank serves contracts
    strength: 0.45
    days: 365
    why: Volumes shrink as loans repay over a year, with no second business to fill the gap.
    links:
      - { shock: [recession, property-crash, rate-rise], usual: 0.3 }
      - { id: bank-narrow-franchise, holds_if: 'yes', usual: 0.25, why: 'Most banks serve several kinds of customer.' }

bank-failure:
  - name: The run breaks the franchise, and the balance sheet deters every buyer
    strength: 0.85
    days: 21
    why: A buyer must mark the assets to market, so talks fail within weeks and bidders wait for resolution.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - {
          id: marked-assets-exceed-equity,
          usual: 0.15,
          why: 'It takes a large book of long loans or bonds at low fixed rates.',
        }
      - {
          id: bank-narrow-franchise,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'A varied bank keeps businesses that are worth saving.',
        }
      - { id: bank-no-buyer-in-time, usual: 0.8, why: 'Buyers get better terms from a receiver.' }
      - {
          id: run-exceeds-cash-and-lines,
          role: contributing,
          usual: 0.55,
          why: 'A bank that can pay the run keeps the option of waiting without a buyer.',
        }
  - name: A bank that earns too little has no future to sell to investors
    strength: 0.55
    days: 365
    why: Losses wear capital down over a year or more, and a sale or a wind-down remains possible.
    links:
      - { shock: [recession, property-crash, rate-rise], usual: 0.3 }
      - { id: bank-earnings-weak, usual: 0.2, why: 'A sound bank earns well above this in a normal year.' }
      - {
          id: bad-loans-eat-reserves,
          role: contributing,
          usual: 0.12,
          why: 'Old bad loans put off new owners, but few banks carry so many.',
        }
      - {
          id: bank-capital-committed,
          holds_if: 'no',
          role: contributing,
          usual: 0.85,
          why: 'Owners seldom bind themselves to put in capital.',
        }
      - {
          id: cet1-near-minimum,
          role: contributing,
          usual: 0.3,
          why: 'Deep capital buys years for a new strategy, and weak earners have less of it.',
        }
  - name: Viability was in doubt before the shock
    strength: 0.9
    days: 14
    why: The options have been tried already, so a further blow ends the matter in weeks.
    links:
      - { shock: [deposit-run, downgrade, recession, property-crash, rate-rise, market-fall], usual: 0.3 }
      - { id: bank-going-concern-doubt, holds_if: 'yes', usual: 0.04, why: 'Banks almost never publish such a doubt.' }
      - {
          id: bank-capital-committed,
          holds_if: 'no',
          role: contributing,
          usual: 0.85,
          why: 'Owners seldom bind themselves to put in capital.',
        }
  - name: Lost trust meets a business that already makes losses
    strength: 0.5
    days: 21
    why: Customers have no reason to return, though a forced sale within weeks may avert proceedings.
    links:
      - { shock: [deposit-run, downgrade], usual: 0.15 }
      - { id: bank-loss-making, holds_if: 'yes', usual: 0.1, why: 'Most banks are profitable outside a crisis.' }
      - { id: bank-no-buyer-in-time, usual: 0.8, why: 'Buyers get better terms from a receiver.' }
      - {
          id: cet1-near-minimum,
          role: contributing,
          usual: 0.3,
          why: 'Deep capital leaves the choice of a solvent wind-down.',
        }
      - {
          id: run-exceeds-cash-and-lines,
          role: contributing,
          usual: 0.55,
          why: 'Enough cash and credit to pay the leavers gives time for an orderly sale.',
        }
