capital-shortfall:
  - name: A slim margin over the bank's own requirement is used up
    strength: 0.8
    days: 60
    why: Buffers are the first rung and are meant to be used, so the breach shows at the next reporting date.
    links:
      - { shock: [recession, market-fall, property-crash, rate-rise, counterparty-default], usual: 0.3 }
      - { id: cet1-headroom-thin, usual: 0.25, why: 'Most banks aim for at least two points above their requirement.' }
      - {
          id: bank-capital-committed,
          holds_if: 'no',
          role: contributing,
          usual: 0.85,
          why: 'Owners seldom bind themselves to put in capital.',
        }
  - name: The stress test has already shown the breach
    strength: 0.65
    days: 365
    why: A test's low point comes after a year or more, and it ignores what management would do.
    links:
      - { shock: [recession, property-crash], usual: 0.2 }
      - { id: stress-test-below-requirement, usual: 0.35, why: 'Severe tests often take banks into their buffers.' }
  - name: The supervisor raises the bar or withdraws a relief
    strength: 0.55
    days: 90
    why: An add-on or an expiry applies from a set date, usually a quarter or more away.
    links:
      - { shock: [recession, market-fall, property-crash, rate-rise, counterparty-default, scrutiny], usual: 0.3 }
      - {
          id: bank-capital-relief-ending,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Phase-ins and waivers are fairly common, and each has an end date.',
        }
      - { id: cet1-headroom-thin, role: contributing, usual: 0.25, why: 'Ample headroom absorbs most changes of rule.' }
      - {
          id: bank-supervisor-enforces,
          usual: 0.6,
          why: 'Supervisors often put off tightening while the whole sector is weak.',
        }
  - name: Bond losses that the rules leave out have to be recognised
    strength: 0.4
    days: 90
    why: Selling part of a held book can force the rest to market value at the quarter end, so banks try hard to avoid it.
    links:
      - { shock: [rate-rise, market-fall, deposit-run], usual: 0.25 }
      - { id: hidden-loss-uses-headroom, usual: 0.2, why: 'It takes a long bond book bought at lower yields.' }

liquidity-coverage:
  - name: The bank reports a breach and files a plan to restore its buffer
    strength: 0.85
    days: 7
    why: The ratio must be met daily, so a week of heavy payments is a reportable breach.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - {
          id: run-halves-liquid-assets,
          role: contributing,
          usual: 0.25,
          why: 'A shallow dip may be cured before it is reported, and a deep one takes a wide uninsured base or a small securities book.',
        }
      - { id: bank-buffer-use-allowed, usual: 0.9, why: 'The rules expect the buffer to be used in a stress.' }
      - {
          id: run-uses-lcr-surplus,
          usual: 0.55,
          why: 'There is no breach to report until payments exceed the surplus, as they often do in a heavy run.',
        }
  - name: The reported ratio leaves little room above the legal floor
    strength: 0.8
    days: 14
    why: A reported average hides lower days, and a fortnight of stress finds one.
    links:
      - { shock: [deposit-run, downgrade, market-fall, counterparty-default], usual: 0.2 }
      - { id: lcr-margin-thin, usual: 0.2, why: 'Most banks steer well above the requirement.' }
      - {
          id: liquidity-limit-breached,
          holds_if: 'yes',
          role: contributing,
          usual: 0.2,
          why: 'Internal limits sit above the legal floor, and are seldom crossed.',
        }
      - { id: bank-buffer-use-allowed, usual: 0.9, why: 'The rules expect the buffer to be used in a stress.' }
  - name: Assets are struck from the buffer as ineligible
    strength: 0.65
    days: 10
    why: Encumbered assets do not count, and daily reporting in a stress brings them to light.
    links:
      - { shock: [deposit-run, downgrade, market-fall, counterparty-default, scrutiny], usual: 0.25 }
      - {
          id: liquidity-buffer-encumbered,
          holds_if: 'yes',
          usual: 0.12,
          why: 'Eligibility rules forbid it, so it arises only by error or a generous reading.',
        }
      - {
          id: stable-funding-thin,
          role: contributing,
          usual: 0.2,
          why: 'A bank with spare stable funding can replace the assets, and most have some.',
        }
      - {
          id: pledges-use-lcr-surplus,
          usual: 0.45,
          why: 'Striking assets out is a breach only if they exceed the surplus above the legal floor.',
        }

bank-failure:
  - name: The authority finds the bank unable to pay its debts as they fall due
    strength: 0.8
    days: 5
    why: That finding needs no capital breach, and is made over a weekend.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - { id: run-exceeds-ready-assets, usual: 0.25, why: 'Cash and saleable bonds cover such a run at most banks.' }
      - {
          id: hidden-loss-passes-minimum,
          role: contributing,
          usual: 0.15,
          why: 'Emergency lending is open only to a solvent bank, which most are.',
        }
      - {
          id: funding-plan-tested,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'A supervisor gives time to a plan that has been shown to work.',
        }
      - {
          id: central-bank-collateral-placed,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'A bank that can draw on ordinary central bank facilities is still paying its debts.',
        }
  - name: Capital falls to the rung at which closure is mandatory
    strength: 0.7
    days: 270
    why: Restoration plans and deadlines come first, and take several quarters to fail.
    links:
      - { shock: [recession, property-crash, market-fall, counterparty-default, rate-rise], usual: 0.3 }
      - { id: cet1-near-minimum, usual: 0.15, why: 'Buffers keep most banks well over four points above the minimum.' }
      - {
          id: bank-capital-committed,
          holds_if: 'no',
          role: contributing,
          usual: 0.85,
          why: 'Owners seldom bind themselves to put in capital.',
        }
      - { id: bank-supervisor-enforces, usual: 0.8, why: 'The law leaves little discretion below the minimum.' }
  - name: The supervisor has already used its milder measures
    strength: 0.45
    days: 21
    why: A bank under an order gets little time after a new shock, though most orders end in repair.
    links:
      - { shock: [deposit-run, recession, property-crash, scrutiny], usual: 0.3 }
      - {
          id: bank-under-prudential-order,
          holds_if: 'yes',
          usual: 0.12,
          why: 'Few banks are under a formal measure at any one time.',
        }
      - {
          id: cet1-near-minimum,
          role: contributing,
          usual: 0.15,
          why: 'Ample capital leaves the supervisor milder choices.',
        }

single-name-loss:
  - name: An exposure near the legal ceiling defaults
    strength: 0.8
    days: 30
    why: The ceiling of about a quarter of capital allows such a loss, which must be provided for at the next report.
    links:
      - { shock: [counterparty-default], usual: 0.1 }
      - {
          id: largest-name-near-legal-limit,
          role: contributing,
          usual: 0.6,
          why: 'Near the ceiling even a good recovery leaves such a loss, and most exposures of this size are near it.',
        }
      - {
          id: largest-exposure-secured,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'The largest claims are more often secured than not.',
        }
      - {
          id: gross-name-loss-passes-limit,
          usual: 0.35,
          why: 'The loss to be provided for must itself pass the threshold, whatever the ceiling allows.',
        }
  - name: An exemption lets one claim grow beyond the ceiling
    strength: 0.7
    days: 30
    why: Exempt claims have no cap and are seldom secured, so a default is booked almost whole that month.
    links:
      - { shock: [counterparty-default], usual: 0.1 }
      - {
          id: bank-exposure-exempt-from-limit,
          holds_if: 'yes',
          usual: 0.12,
          why: 'Exemptions go mainly to subsidiaries that place cash with their group.',
        }
      - {
          id: gross-name-loss-passes-limit,
          role: contributing,
          usual: 0.35,
          why: 'The reported largest exposure may leave the exempt claim out.',
        }
  - name: The limit has already been breached or waived
    strength: 0.65
    days: 30
    why: A bank is given months to cure an excess, so it is still there at the default.
    links:
      - { shock: [counterparty-default], usual: 0.1 }
      - { id: single-name-limit-breached, holds_if: 'yes', usual: 0.1, why: 'Breaches must be reported, and are rare.' }
      - {
          id: gross-name-loss-passes-limit,
          usual: 0.35,
          why: 'An excess over a low internal limit is bearable unless the loss itself passes the threshold.',
        }
      - {
          id: largest-exposure-secured,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Eligible collateral reduces the loss even on a claim that is over its limit.',
        }
