deposit-flight:
  - name: Deposits that are called stable are free to leave
    strength: 0.9
    days: 7
    why: A long relationship is no contract, and it does not slow a transfer by a day.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - {
          id: run-passes-deposit-limit,
          usual: 0.3,
          why: 'The claim of stability survives wherever most deposits are insured.',
        }
      - {
          id: run-beyond-own-test,
          role: contributing,
          usual: 0.7,
          why: "Internal tests tend to be drawn from the bank's own calm history.",
        }
  - name: The bank's own figures contradict its claim of a loyal, varied base
    strength: 0.65
    days: 14
    why: An outflow that began in calm conditions needs only a piece of bad news to quicken.
    links:
      - { shock: [deposit-run, downgrade, rate-rise, market-fall], usual: 0.25 }
      - {
          id: bank-believes-its-own-claim,
          role: contributing,
          usual: 0.7,
          why: 'A claim that is made to investors usually shapes the plan as well.',
        }
      - {
          id: depositors-share-a-sector,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Many accounts can hide one source, though general banks really are varied.',
        }
      - {
          id: deposits-already-leaving,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'Deposits grow in most periods, so a fall is evidence against the claim.',
        }
      - {
          id: uninsured-base-is-wide,
          role: contributing,
          usual: 0.25,
          why: 'Concentration matters less where the balances are insured.',
        }

credit-losses:
  - name: The allowance rests on a benign view and has to catch up
    strength: 0.85
    days: 90
    why: Auditors force the correction in one step, at the first reporting date after the turn.
    links:
      - { shock: [recession, property-crash], usual: 0.2 }
      - {
          id: allowance-gap-passes-limit,
          usual: 0.25,
          why: 'Most allowances cover known bad loans with something to spare.',
        }
      - {
          id: bank-arrears-rising,
          holds_if: 'yes',
          role: contributing,
          usual: 0.4,
          why: 'Rising arrears contradict the claim that collateral makes up the difference.',
        }
  - name: Reported loan quality has already been called into question
    strength: 0.7
    days: 90
    why: Regrading a book moves many loans in the same quarter.
    links:
      - { shock: [recession, property-crash, scrutiny], usual: 0.25 }
      - {
          id: bank-credit-review-faulted,
          holds_if: 'yes',
          usual: 0.12,
          why: 'Such findings are rare in documents, and telling when present.',
        }
      - {
          id: allowance-gap-passes-limit,
          role: contributing,
          usual: 0.25,
          why: 'An ample allowance absorbs some regrading, though the bad loans that it is set against may be understated.',
        }
  - name: Write-offs in good times belie the claim of a sound book
    strength: 0.8
    days: 180
    why: The story needs only one step, an ordinary cyclical rise over a few quarters.
    links:
      - { shock: [recession], usual: 0.15 }
      - {
          id: write-offs-near-limit,
          usual: 0.2,
          why: 'Only card and other high-yield lenders write off so much in normal years.',
        }

interest-income-squeeze:
  - name: The comforting sensitivity assumes that depositors accept little
    strength: 0.8
    days: 180
    why: One premise carries the forecast, and it fails over two quarters as customers notice the rates.
    links:
      - { shock: [rate-rise], usual: 0.15 }
      - {
          id: beta-error-passes-limit,
          usual: 0.25,
          why: 'Assumed betas are often low, but the error must be wide to cost a fifth of income.',
        }
      - {
          id: bank-margin-narrowing,
          holds_if: 'yes',
          role: contributing,
          usual: 0.4,
          why: 'A margin that is already falling is evidence against the model.',
        }
      - {
          id: repricing-gap-passes-limit,
          role: contributing,
          usual: 0.4,
          why: 'Floating assets can pay for a wrong beta, so the challenge is weaker where they cover the dearer deposits.',
        }
  - name: A breached limit was tolerated and not hedged
    strength: 0.55
    days: 180
    why: The exposure is known and open, though the limit may concern value or the other direction of rates.
    links:
      - { shock: [rate-rise, recession], usual: 0.25 }
      - {
          id: bank-rate-limit-breached,
          holds_if: 'yes',
          usual: 0.1,
          why: 'Most banks report that they are within their limits.',
        }
      - {
          id: repricing-gap-passes-limit,
          role: contributing,
          usual: 0.4,
          why: 'A breach says that the exposure is open, and the balance sheet says whether it is large enough.',
        }
  - name: The margin is presented as lasting but rests on today's rates
    strength: 0.7
    days: 270
    why: Free deposits lose their worth as assets reprice over the year after the cuts.
    links:
      - { shock: [recession], usual: 0.15 }
      - {
          id: free-funding-value-passes-limit,
          usual: 0.45,
          why: 'Banks with many current accounts earn much of their margin this way.',
        }
      - {
          id: bank-income-hedge-running,
          holds_if: 'no',
          role: contributing,
          usual: 0.45,
          why: 'Large banks mostly run such a hedge, but it covers only part of the balances and runs off.',
        }

property-defaults:
  - name: The comfortable loan-to-value ratio rests on old valuations
    strength: 0.75
    days: 270
    why: Fresh appraisals bring past and new falls together, at the next annual review.
    links:
      - { shock: [property-crash], usual: 0.1 }
      - {
          id: property-valuations-current,
          holds_if: 'no',
          usual: 0.4,
          why: 'Many lenders quote the value at origination until a loan goes wrong.',
        }
      - {
          id: property-equity-wiped-out,
          role: contributing,
          usual: 0.5,
          why: 'If even the stated ratio fails the test, the true one is worse.',
        }
  - name: Extensions have kept defaults out of the figures
    strength: 0.6
    days: 180
    why: An extension bets on recovery, and the bet is lost when it runs out some months later.
    links:
      - { shock: [property-crash, recession, rate-rise], usual: 0.3 }
      - {
          id: bank-loans-extended,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Some easing is common, though it often covers few loans.',
        }
      - {
          id: bank-arrears-rising,
          holds_if: 'yes',
          role: contributing,
          usual: 0.4,
          why: 'A growing watch list shows that the easing has not worked.',
        }
      - {
          id: property-equity-wiped-out,
          role: contributing,
          usual: 0.5,
          why: 'The bet on recovery can still be won where the building covers the loan after the fall.',
        }
  - name: Defaults are well on the way before the crash begins
    strength: 0.9
    days: 180
    why: The story needs no new weakness, only two more quarters of the present one.
    links:
      - { shock: [property-crash, recession], usual: 0.2 }
      - {
          id: property-defaults-near-limit,
          usual: 0.15,
          why: 'Defaults on property loans are very low outside a downturn.',
        }

single-name-loss:
  - name: Several reported names are really one
    strength: 0.75
    days: 30
    why: Connected borrowers fail within weeks of each other, whatever the limit report shows.
    links:
      - { shock: [counterparty-default], usual: 0.1 }
      - {
          id: bank-connected-clients-split,
          holds_if: 'yes',
          usual: 0.12,
          why: 'Rules require grouping, so a split is an error or a choice.',
        }
      - {
          id: largest-name-passes-limit,
          role: contributing,
          usual: 0.55,
          why: 'The parts add up to more where each is already large.',
        }
  - name: The small net figure relies on protection that does not hold
    strength: 0.85
    days: 14
    why: An administrator contests netting and security at once, which leaves the gross claim.
    links:
      - { shock: [counterparty-default], usual: 0.1 }
      - {
          id: gross-name-loss-passes-limit,
          usual: 0.35,
          why: 'Internal limits usually hold the largest name well below the legal ceiling.',
        }
      - {
          id: bank-netting-enforceable,
          holds_if: 'no',
          role: contributing,
          usual: 0.2,
          why: 'Standard agreements usually hold, and the gaps are in unusual jurisdictions.',
        }
      - {
          id: single-name-limit-breached,
          holds_if: 'yes',
          role: contributing,
          usual: 0.15,
          why: 'A client who wins a waiver on limits has often won one on margin too.',
        }
