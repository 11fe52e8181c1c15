capital-shortfall:
  - name: One default takes the capital above the requirement
    strength: 0.9
    days: 30
    why: A default is provided for at the next month end, and the loss comes straight out of capital.
    links:
      - { shock: [counterparty-default], usual: 0.1 }
      - {
          id: one-name-uses-headroom,
          usual: 0.25,
          why: 'Exposure limits keep one name below the headroom unless that headroom is slim.',
        }
      - {
          id: largest-exposure-secured,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'The largest claims are more often secured than not.',
        }
  - name: Second-round losses arrive through other financial firms
    strength: 0.45
    days: 60
    why: The first failure takes weeks to bring down others, and netting absorbs much of the loss.
    links:
      - { shock: [counterparty-default, market-fall, recession, property-crash], usual: 0.25 }
      - {
          id: bank-claims-use-headroom,
          usual: 0.2,
          why: 'Only wholesale banks and group subsidiaries lend that much to financial firms.',
        }
      - {
          id: bank-netting-enforceable,
          holds_if: 'no',
          role: contributing,
          usual: 0.15,
          why: 'Enforceable netting is standard between financial firms.',
        }

liquidity-coverage:
  - name: Lenders withdraw alongside the depositors
    strength: 0.8
    days: 7
    why: Overnight and weekly lenders are gone within the week, and their repayment comes from the same buffer.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - {
          id: lenders-join-the-run,
          role: contributing,
          usual: 0.35,
          why: 'Lenders deepen the drain where uninsured or market funding is a main source.',
        }
      - {
          id: bank-counterparties-copy,
          usual: 0.85,
          why: 'No credit officer wants to be the last lender to a named bank.',
        }
      - {
          id: run-uses-lcr-surplus,
          usual: 0.55,
          why: 'Flight breaches the ratio only once it has taken the surplus, as it often does where lenders run too.',
        }
  - name: Wholesale lenders shorten and then refuse to renew
    strength: 0.75
    days: 21
    why: Each maturity that is renewed for less than a month adds to outflows, so the ratio slips over weeks.
    links:
      - { shock: [deposit-run, downgrade, counterparty-default, market-fall], usual: 0.2 }
      - {
          id: wholesale-uses-lcr-surplus,
          usual: 0.25,
          why: 'Most banks keep short market funding small beside their surplus.',
        }
      - {
          id: bank-counterparties-copy,
          usual: 0.85,
          why: 'No credit officer wants to be the last lender to a named bank.',
        }
  - name: The downgrade sets off repayment and collateral clauses
    strength: 0.75
    days: 3
    why: Contractual calls fall due within days and leave nothing to negotiate.
    links:
      - { shock: [downgrade], usual: 0.1 }
      - {
          id: bank-funding-rating-trigger,
          holds_if: 'yes',
          usual: 0.2,
          why: 'Triggers are common in derivatives but less so in funding itself.',
        }
      - {
          id: downgrade-call-is-heavy,
          role: contributing,
          usual: 0.25,
          why: 'Disclosed calls are usually small beside cash.',
        }
      - {
          id: lcr-margin-thin,
          role: contributing,
          usual: 0.25,
          why: 'A wide surplus pays the calls without a breach, and most banks keep one.',
        }

deposit-flight:
  - name: Depositors take a failed peer's troubles to be this bank's
    strength: 0.9
    days: 5
    why: Customers who share advisers and investors hear the same warning and move within days.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - {
          id: run-passes-deposit-limit,
          usual: 0.3,
          why: 'About half of deposits must be uninsured, which is typical of business banks only.',
        }
      - {
          id: depositors-share-a-sector,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'Specialist banks have connected customers, while general banks do not.',
        }
      - {
          id: bank-counterparties-copy,
          usual: 0.85,
          why: 'A treasurer who sees others leave has no reason to wait for proof.',
        }
  - name: Professional depositors cut their limits on the bank
    strength: 0.65
    days: 14
    why: Treasury policies demand a minimum rating, and balances are moved over a week or two.
    links:
      - { shock: [downgrade, counterparty-default, deposit-run, market-fall], usual: 0.2 }
      - {
          id: uninsured-base-is-wide,
          usual: 0.25,
          why: 'Only banks that serve firms and institutions depend so far on uninsured money.',
        }
      - {
          id: bank-funding-rating-trigger,
          holds_if: 'yes',
          role: contributing,
          usual: 0.2,
          why: 'A trigger frees even term money, but few deposits carry one.',
        }
      - {
          id: bank-rating-under-pressure,
          holds_if: 'yes',
          role: contributing,
          usual: 0.2,
          why: 'Most ratings are stable, and a second cut moves more mandates than a first.',
        }

forced-asset-sale:
  - name: Secured lenders pull back, so bonds are sold instead of pledged
    strength: 0.8
    days: 7
    why: Higher haircuts and refused renewals turn a funding gap into sales within the week.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - { id: lenders-join-the-run, usual: 0.35, why: 'It holds where uninsured or market funding is a main source.' }
      - {
          id: held-bond-loss-passes-limit,
          usual: 0.4,
          why: 'Long fixed-rate bonds carry such a loss after any marked rise in yields.',
        }
      - { id: bank-counterparties-copy, usual: 0.85, why: "One lender's higher haircut soon becomes the market's." }
      - {
          id: central-bank-collateral-placed,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'The central bank takes the bonds that private lenders refuse, if the bank is ready to pledge them.',
        }
      - {
          id: run-exceeds-cash-and-lines,
          role: contributing,
          usual: 0.7,
          why: 'Lines in place can replace the lenders who leave, but seldom suffice where ready assets fall short.',
        }
  - name: Margin calls and falling prices feed each other
    strength: 0.6
    days: 10
    why: Daily margining forces sales within days, though a central bank purchase can end the spiral.
    links:
      - { shock: [market-fall, downgrade, rate-rise, counterparty-default], usual: 0.2 }
      - { id: wholesale-exceeds-cash, usual: 0.35, why: 'Deposit-funded banks can repay short borrowing from cash.' }
      - {
          id: saleable-bond-loss-passes-limit,
          usual: 0.35,
          why: 'The bonds that are marked daily are sold first, and they are usually the shorter ones.',
        }
      - {
          id: downgrade-call-is-heavy,
          role: contributing,
          usual: 0.25,
          why: 'Disclosed calls are usually small beside cash.',
        }
      - {
          id: central-bank-collateral-placed,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Meeting calls with central bank money breaks the spiral, but readiness varies.',
        }

single-name-loss:
  - name: An unsecured claim goes into the administration
    strength: 0.95
    days: 5
    why: With nothing to set off, the loss follows from the default within days.
    links:
      - { shock: [counterparty-default], usual: 0.1 }
      - {
          id: gross-name-loss-passes-limit,
          usual: 0.35,
          why: 'Internal limits usually hold the largest name well below the legal ceiling.',
        }
      - {
          id: largest-exposure-secured,
          holds_if: 'no',
          usual: 0.4,
          why: 'The largest claims are more often secured than not.',
        }
  - name: The collateral fetches too little at close-out
    strength: 0.9
    days: 10
    why: Selling the collateral takes days, and the shortfall is then fixed.
    links:
      - { shock: [counterparty-default], usual: 0.1 }
      - { id: net-name-loss-passes-limit, usual: 0.15, why: 'Haircuts are set to absorb most falls in price.' }
  - name: The collateral fails together with its provider
    strength: 0.8
    days: 5
    why: Security issued by the defaulter's own group is worth little from the day of default.
    links:
      - { shock: [counterparty-default], usual: 0.1 }
      - {
          id: gross-name-loss-passes-limit,
          usual: 0.35,
          why: 'Internal limits usually hold the largest name well below the legal ceiling.',
        }
      - {
          id: bank-wrong-way-collateral,
          holds_if: 'yes',
          usual: 0.15,
          why: 'Credit policies mostly forbid it, with exceptions for favoured clients.',
        }
