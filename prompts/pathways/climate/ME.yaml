physical-damage:
  - name: Lost local income and damaged collateral feed each other
    strength: 0.8
    days: 90
    why: Borrowers lose earnings and net worth together, and provisions follow within a quarter.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: hazard-tenth-above-threshold,
          usual: 0.35,
          why: 'Lenders hold assets of many times their equity, so a modest exposed share is enough.',
        }
      - {
          id: weather-closure-hurts-incomes,
          role: contributing,
          usual: 0.5,
          why: 'A severe flood closes businesses for weeks, and a storm for days.',
        }
      - {
          id: hazard-aid-comes-late,
          role: contributing,
          usual: 0.65,
          why: 'Grants take months, while incomes stop at once.',
        }
      - {
          id: hazard-loss-beyond-cover,
          role: contributing,
          usual: 0.55,
          why: "Insurance that meets the damage restores net worth, though it does not replace borrowers' lost income.",
        }
      - {
          id: weather-damage-insured,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Payouts fund rebuilding and damp the local downturn, but flood cover is patchy.',
        }
  - name: Uninsured write-downs pass straight to capital
    strength: 0.9
    days: 30
    why: Damaged assets are impaired at the next monthly close.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: hazard-scenario-loss-above-threshold,
          usual: 0.3,
          why: 'It takes a sizeable exposure, since one event damages only part of it.',
        }
      - {
          id: weather-damage-insured,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Own buildings are usually insured, but flood cover is patchy.',
        }
      - {
          id: hazard-thin-owner-equity,
          role: contributing,
          usual: 0.3,
          why: 'Seasoned books mostly stand well below this.',
        }
      - {
          id: hazard-loss-beyond-cover,
          role: contributing,
          usual: 0.55,
          why: "Only the part above the limit reaches capital, though the scenario may exceed the firm's estimate.",
        }

transition-defaults:
  - name: Dearer energy and dearer credit squeeze weak borrowers together
    strength: 0.8
    days: 270
    why: The financial accelerator works on thin net worth, with a lag of several quarters.
    links:
      - { shock: [climate-policy, price-spike, recession, rate-rise], usual: 0.1 }
      - {
          id: carbon-borrowers-weak,
          holds_if: 'yes',
          usual: 0.35,
          why: 'The majors are strong, while smaller producers and hauliers carry more debt.',
        }
      - {
          id: carbon-defaults-halfway,
          role: contributing,
          usual: 0.2,
          why: 'Outside an energy slump, few of these loans are in default.',
        }
      - {
          id: carbon-shock-brings-no-rate-relief,
          role: contributing,
          usual: 0.7,
          why: 'Dearer energy is a supply shock.',
        }
      - {
          id: carbon-scenario-defaults-above-threshold,
          role: contributing,
          usual: 0.25,
          why: 'The accelerator has further to go where the first round of defaults stays below the threshold.',
        }
  - name: New defaults add to those already on the book
    strength: 0.92
    days: 180
    why: The sum passes the threshold once two quarters of arrears are recorded.
    links:
      - { shock: [climate-policy, price-spike, recession, rate-rise], usual: 0.1 }
      - {
          id: carbon-scenario-defaults-above-threshold,
          usual: 0.25,
          why: 'From a low start, it takes a severe wave of defaults.',
        }

collateral-repricing:
  - name: A general fall in prices takes exposed property down with it
    strength: 0.95
    days: 270
    why: Exposed homes fall at least as far as the market, over several quarters.
    links:
      - { shock: [property-crash, recession, rate-rise], usual: 0.1 }
      - { id: hazard-market-fall-above-threshold, usual: 0.4, why: 'Only a severe downturn takes prices down so far.' }
  - name: Higher premiums are capitalised into lower prices
    strength: 0.8
    days: 270
    why: A lasting running cost cuts what buyers can borrow, and thin equity forces sales.
    links:
      - { shock: [flood, extreme-weather, climate-policy], usual: 0.1 }
      - {
          id: hazard-insurers-withdrawing,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Retreat is so far confined to the worst-hit regions.',
        }
      - {
          id: hazard-thin-owner-equity,
          role: contributing,
          usual: 0.3,
          why: 'Seasoned books mostly stand well below this.',
        }
      - {
          id: hazard-priced-in-valuations,
          holds_if: 'no',
          role: contributing,
          usual: 0.65,
          why: 'Collateral is mostly revalued by regional indices that ignore the hazard.',
        }
      - {
          id: hazard-estimate-above-threshold,
          role: contributing,
          usual: 0.4,
          why: 'The capitalised cost must reach the threshold, and estimates are deeper where insurers are leaving.',
        }
