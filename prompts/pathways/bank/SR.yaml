capital-shortfall:
  - name: A general fall in asset values meets thin equity
    strength: 0.75
    days: 60
    why: Small losses across a whole balance sheet reach capital within a quarter, while risk weights rise too.
    links:
      - { shock: [recession, market-fall, property-crash, rate-rise], usual: 0.25 }
      - {
          id: asset-fall-uses-headroom,
          usual: 0.35,
          why: 'Headroom is set against risk-weighted assets, so it is thin where the weights are low.',
        }
      - {
          id: bank-leverage-high,
          role: contributing,
          usual: 0.3,
          why: 'Mortgage and trading banks run such leverage, while most commercial banks do not.',
        }
      - { id: bank-equity-market-shut, usual: 0.8, why: 'Every bank needs investors at the same moment.' }
  - name: The state's bonds drag its banks down
    strength: 0.6
    days: 30
    why: Marked bonds hit capital by the month end, but those held at cost do so only if sold.
    links:
      - { shock: [market-fall], usual: 0.15 }
      - {
          id: spread-loss-uses-headroom,
          usual: 0.15,
          why: 'Home bonds need no capital, yet only some banks hold many times their headroom.',
        }
  - name: A crowded property book is marked down across the sector
    strength: 0.7
    days: 270
    why: Every lender's sales lower every other's collateral, and valuations follow within a year.
    links:
      - { shock: [property-crash], usual: 0.1 }
      - {
          id: property-book-triples-capital,
          role: contributing,
          usual: 0.25,
          why: 'Concentration deepens the markdown, and is typical of regional and specialist lenders only.',
        }
      - {
          id: bank-peers-sell-together,
          usual: 0.8,
          why: 'Property lenders hold alike collateral and enforce at the same point in the cycle.',
        }
      - {
          id: property-loss-uses-headroom,
          usual: 0.6,
          why: "A sector's markdown breaches the requirement only where it exceeds the headroom, as it often does at property lenders.",
        }

credit-losses:
  - name: Loans made in the boom sour when all lenders pull back
    strength: 0.75
    days: 180
    why: The newest loans have the weakest terms, and fail within a few quarters of credit drying up.
    links:
      - { shock: [recession, property-crash], usual: 0.2 }
      - { id: loan-book-grew-fast, usual: 0.2, why: 'Few banks outgrow their economy by so much.' }
      - {
          id: bank-loans-in-cyclical-sectors,
          holds_if: 'yes',
          role: contributing,
          usual: 0.4,
          why: 'Many lenders lean on one of these sectors.',
        }
      - {
          id: recession-charge-passes-limit,
          role: contributing,
          usual: 0.5,
          why: 'A low starting loss rate leaves further to go, though a boom flatters it.',
        }
  - name: Collateral is sold into a market with no buyers
    strength: 0.8
    days: 180
    why: Recoveries fall for every lender at once, and provisions follow the valuations within two quarters.
    links:
      - { shock: [property-crash, recession], usual: 0.2 }
      - {
          id: bank-loans-in-cyclical-sectors,
          holds_if: 'yes',
          usual: 0.4,
          why: 'Many lenders lean on one of these sectors.',
        }
      - {
          id: bad-loans-already-high,
          role: contributing,
          usual: 0.25,
          why: 'An old stock of bad loans is marked down first, but most banks have little.',
        }
      - { id: bank-peers-sell-together, usual: 0.8, why: 'Lenders enforce at the same point in the cycle.' }
      - {
          id: recession-charge-passes-limit,
          role: contributing,
          usual: 0.5,
          why: "Poor recoveries multiply the cycle's losses, so they matter less where those are small.",
        }
      - {
          id: property-charge-passes-limit,
          role: contributing,
          usual: 0.6,
          why: 'The fire sale must reach enough of the book, as it does at most cyclical lenders.',
        }

forced-asset-sale:
  - name: The bank shrinks at the same time as its peers
    strength: 0.8
    days: 10
    why: Lost funding is matched by sales across the book within days, at prices that peers are pushing down.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - { id: run-exceeds-cash, usual: 0.55, why: 'Cash alone seldom covers a run on uninsured deposits.' }
      - { id: shrinking-realises-loss, usual: 0.25, why: 'It needs both a wide uninsured base and a deep bond loss.' }
      - { id: bank-peers-sell-together, usual: 0.8, why: 'Banks that are run on together hold much the same bonds.' }
      - {
          id: central-bank-collateral-placed,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'A bank that can pledge its bonds to the lender of last resort can stay out of the fire sale.',
        }
      - {
          id: run-exceeds-cash-and-lines,
          role: contributing,
          usual: 0.7,
          why: 'Borrowing capacity replaces sales while it lasts, and a run that outgrows cash usually outgrows it too.',
        }
  - name: Government bonds are sold before the central bank buys
    strength: 0.7
    days: 10
    why: The losses are made in the days between the failed market and the backstop.
    links:
      - { shock: [market-fall], usual: 0.15 }
      - {
          id: spreads-make-sales-costly,
          usual: 0.4,
          why: 'Banks commonly hold more home government debt than capital.',
        }
      - { id: maturities-outrun-support, role: contributing, usual: 0.2, why: 'Cash usually outlasts a short delay.' }
      - { id: bank-peers-sell-together, usual: 0.8, why: 'Every domestic bank holds the same bonds as its buffer.' }
      - {
          id: central-bank-collateral-placed,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Standing facilities lend against government bonds even before the central bank buys them.',
        }
  - name: Thin equity at market prices forces the bank to deleverage
    strength: 0.65
    days: 21
    why: Lenders size their lines on marked equity, and cut them over a few weeks.
    links:
      - { shock: [rate-rise, market-fall, deposit-run, downgrade], usual: 0.25 }
      - {
          id: marked-equity-thin,
          usual: 0.2,
          why: 'Most banks stay above this level even with bonds at market prices.',
        }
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
          why: 'Central bank funding lets a bank shrink as its bonds mature instead of selling them.',
        }

bank-failure:
  - name: The backstop will not carry a bank that is insolvent at market prices
    strength: 0.85
    days: 7
    why: Central banks lend against market values, so a run exposes the gap within a week.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - {
          id: marked-equity-thin,
          usual: 0.2,
          why: 'Most banks stay above this level even with bonds at market prices.',
        }
      - { id: run-exceeds-cash, usual: 0.55, why: 'Cash alone seldom covers a run on uninsured deposits.' }
      - {
          id: bank-left-to-fail,
          usual: 0.75,
          why: 'Support goes to markets and to the largest firms, and others are resolved.',
        }
  - name: The bank cannot shrink as fast as its funding, because everyone is selling
    strength: 0.5
    days: 14
    why: Loans find no buyer in a fortnight, though a facility for the whole sector may come in time.
    links:
      - { shock: [deposit-run], usual: 0.1 }
      - { id: run-halves-liquid-assets, usual: 0.25, why: 'It takes a wide uninsured base or a small securities book.' }
      - {
          id: bank-left-to-fail,
          usual: 0.75,
          why: 'Support goes to markets and to the largest firms, and others are resolved.',
        }
      - {
          id: run-exceeds-cash-and-lines,
          role: contributing,
          usual: 0.65,
          why: 'A bank that can borrow what it loses need not shrink, but such a run outgrows most lines.',
        }
      - {
          id: central-bank-collateral-placed,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'The lender of last resort reaches first the banks whose collateral it already holds.',
        }
  - name: Losses across the sector exhaust the thinnest capital first
    strength: 0.6
    days: 365
    why: Credit losses take a year or more to reach the minimum, and weak banks find no investors.
    links:
      - { shock: [recession, property-crash, market-fall], usual: 0.25 }
      - { id: cet1-near-minimum, usual: 0.15, why: 'Buffers keep most banks well over four points above the minimum.' }
      - {
          id: property-book-triples-capital,
          role: contributing,
          usual: 0.25,
          why: 'Such concentration is typical of regional and specialist lenders only.',
        }
      - { id: bank-equity-market-shut, usual: 0.8, why: 'Every bank needs investors at the same moment.' }
      - {
          id: bank-capital-committed,
          holds_if: 'no',
          role: contributing,
          usual: 0.85,
          why: 'A bound owner replaces the shut equity market, but few are bound.',
        }

property-defaults:
  - name: Maturing loans find no lender
    strength: 0.85
    days: 270
    why: A loan that cannot be refinanced defaults at maturity, so defaults build over the first year.
    links:
      - { shock: [property-crash], usual: 0.1 }
      - {
          id: property-maturities-pass-limit,
          usual: 0.45,
          why: 'Commercial property loans commonly run for about five years.',
        }
      - {
          id: property-equity-wiped-out,
          role: contributing,
          usual: 0.5,
          why: 'A severe fall puts a typical loan at about the point where no new lender will take it.',
        }
      - { id: property-lenders-withdraw, usual: 0.75, why: 'Banks and funds face the same losses and the same limits.' }
  - name: Funds dump the offices that secure the bank's loans
    strength: 0.7
    days: 270
    why: Forced sales set the valuations, which trip loan covenants at the next annual test.
    links:
      - { shock: [property-crash], usual: 0.1 }
      - { id: office-loans-pass-limit, usual: 0.25, why: 'Offices are a minority of most property books.' }
      - {
          id: bank-peers-sell-together,
          usual: 0.8,
          why: 'Funds meet redemptions by selling the same kind of building.',
        }
      - {
          id: property-equity-wiped-out,
          role: contributing,
          usual: 0.5,
          why: 'Low loan-to-value ratios absorb even fire-sale prices, though offices fall further than the average.',
        }

single-name-loss:
  - name: Every creditor of a hub closes out at once
    strength: 0.85
    days: 10
    why: Collateral that was ample for one seller fetches far less when all sell in the same week.
    links:
      - { shock: [counterparty-default], usual: 0.1 }
      - {
          id: gross-name-loss-passes-limit,
          usual: 0.35,
          why: 'Internal limits usually hold the largest name well below the legal ceiling.',
        }
      - {
          id: net-name-loss-passes-limit,
          role: contributing,
          usual: 0.3,
          why: 'Haircuts allow for an orderly sale and not for a crowded one.',
        }
      - {
          id: bank-peers-sell-together,
          usual: 0.8,
          why: 'A large borrower has pledged the same assets to many lenders.',
        }
  - name: High leverage turns an ordinary exposure into a large loss of equity
    strength: 0.4
    days: 30
    why: Low risk weights allow large claims on financial firms, but recoveries usually limit the loss booked that month.
    links:
      - { shock: [counterparty-default], usual: 0.1 }
      - { id: largest-name-passes-limit, usual: 0.55, why: 'Most banks have at least one exposure of this size.' }
      - {
          id: bank-leverage-high,
          usual: 0.3,
          why: 'Mortgage and trading banks run such leverage, while most commercial banks do not.',
        }
      - {
          id: net-name-loss-passes-limit,
          role: contributing,
          usual: 0.3,
          why: 'Collateral shields even thin equity, unless a crowded sale takes its value.',
        }
