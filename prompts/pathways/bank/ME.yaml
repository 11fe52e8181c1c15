capital-shortfall:
  - name: Recession losses outrun earnings and headroom
    strength: 0.85
    days: 270
    why: Defaults lag output by several quarters, and then come straight out of capital.
    links:
      - { shock: [recession], usual: 0.15 }
      - {
          id: recession-loss-uses-headroom,
          usual: 0.3,
          why: 'Headroom and profit are sized to absorb a downturn at most banks.',
        }
      - {
          id: bank-loans-in-cyclical-sectors,
          holds_if: 'yes',
          role: contributing,
          usual: 0.4,
          why: 'Losses run above the average where the borrowers are cyclical.',
        }
  - name: Higher yields pass through the bond book into capital
    strength: 0.85
    days: 90
    why: Marked bonds reach the ratio at the next quarter end, before higher income can offset them.
    links:
      - { shock: [rate-rise], usual: 0.15 }
      - {
          id: rate-loss-uses-headroom,
          usual: 0.3,
          why: 'It takes a saleable book many times the size of the headroom.',
        }
      - {
          id: bond-losses-kept-out-of-capital,
          holds_if: 'no',
          usual: 0.6,
          why: 'The losses count under the Basel rules, but smaller US banks may opt out.',
        }
      - {
          id: bank-securities-hedged,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: 'Large banks mostly swap their bonds, and smaller ones mostly do not.',
        }
  - name: Falling property values erode borrowers' equity and then the bank's
    strength: 0.8
    days: 365
    why: Losses follow revaluations and maturities, which take about a year.
    links:
      - { shock: [property-crash], usual: 0.1 }
      - {
          id: property-loss-uses-headroom,
          usual: 0.35,
          why: 'Property is the main collateral of most banks, though low loan-to-value ratios shield many.',
        }
  - name: A modest hit is enough for a bank that earns little
    strength: 0.55
    days: 90
    why: With no profit to absorb it, one bad quarter comes out of the headroom.
    links:
      - { shock: [recession, rate-rise, market-fall, property-crash], usual: 0.3 }
      - { id: cet1-headroom-thin, usual: 0.25, why: 'Most banks aim for at least two points above their requirement.' }
      - {
          id: bank-earnings-weak,
          role: contributing,
          usual: 0.2,
          why: 'A sound bank earns well above this in a normal year.',
        }

deposit-flight:
  - name: Savers leave for higher yields
    strength: 0.5
    days: 90
    why: The gap takes months to open, and the drift is usually too slow to fall within one month.
    links:
      - { shock: [rate-rise], usual: 0.15 }
      - { id: yield-gap-draws-deposits, usual: 0.1, why: 'Banks raise what they pay before the gap grows so wide.' }
      - {
          id: many-deposits-pay-nothing,
          role: contributing,
          usual: 0.35,
          why: 'Idle balances have most to gain from moving, and business banks hold most of them.',
        }
  - name: Tight money drains the cash of the bank's main customers
    strength: 0.5
    days: 90
    why: Customers who live on outside funding spend their balances within quarters, and a drain can tip into a rush.
    links:
      - { shock: [rate-rise, recession], usual: 0.25 }
      - {
          id: depositors-share-a-sector,
          holds_if: 'yes',
          usual: 0.25,
          why: "Only specialist banks depend on one industry's cash cycle.",
        }
      - {
          id: deposits-already-leaving,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'Deposits grow in most periods, so a fall shows that the drain has begun.',
        }
      - {
          id: uninsured-base-is-wide,
          role: contributing,
          usual: 0.25,
          why: 'Large balances are the ones that are managed for yield.',
        }

credit-losses:
  - name: Lost output and jobs multiply today's loss rate
    strength: 0.9
    days: 90
    why: Provisions follow the forecast, so they jump at the first quarter end and before the defaults.
    links:
      - { shock: [recession], usual: 0.15 }
      - {
          id: recession-charge-passes-limit,
          usual: 0.4,
          why: 'Consumer and business lenders start near enough, while prime mortgage lenders do not.',
        }
      - {
          id: bank-provisions-front-loaded,
          usual: 0.85,
          why: 'Loans move to lifetime losses as soon as the outlook worsens.',
        }
  - name: Lower collateral values turn defaults into losses
    strength: 0.85
    days: 180
    why: Valuations lag prices by about two quarters, and provisions move with them.
    links:
      - { shock: [property-crash], usual: 0.1 }
      - {
          id: property-charge-passes-limit,
          usual: 0.4,
          why: 'It holds once commercial property is about a quarter of the loans.',
        }
      - {
          id: bank-provisions-front-loaded,
          usual: 0.85,
          why: 'Loans move to lifetime losses as soon as the outlook worsens.',
        }
  - name: Weak borrowers lose access to credit and fail
    strength: 0.6
    days: 180
    why: Borrowers who were already slipping go first, within about two quarters.
    links:
      - { shock: [recession, property-crash, rate-rise], usual: 0.3 }
      - {
          id: bank-loans-in-cyclical-sectors,
          holds_if: 'yes',
          usual: 0.4,
          why: 'Many lenders lean on one of these sectors.',
        }
      - {
          id: bank-arrears-rising,
          holds_if: 'yes',
          role: contributing,
          usual: 0.4,
          why: 'Arrears drift up in many years, well ahead of charges.',
        }
      - {
          id: recession-charge-passes-limit,
          role: contributing,
          usual: 0.4,
          why: 'Weak borrowers carry the charge over the threshold less often when the whole book starts far below it.',
        }

forced-asset-sale:
  - name: Higher rates drain deposits while they deepen the bond losses
    strength: 0.7
    days: 120
    why: One cause creates both the need for cash and the loss, over several rate decisions.
    links:
      - { shock: [rate-rise], usual: 0.15 }
      - {
          id: rate-rise-makes-sales-costly,
          usual: 0.5,
          why: 'A securities book of twice capital is enough, and that is ordinary.',
        }
      - {
          id: bank-securities-hedged,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: 'Large banks mostly swap their bonds, and smaller ones mostly do not.',
        }
      - {
          id: bank-cash-is-thin,
          role: contributing,
          usual: 0.45,
          why: 'Cash meets a slow drain, but many banks keep little.',
        }
      - {
          id: central-bank-collateral-placed,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Borrowing against the bonds avoids the loss, though at the policy rate it is dear to keep up.',
        }
  - name: A bank that is already selling has to sell more at lower prices
    strength: 0.6
    days: 60
    why: Past sales show that cheaper sources are spent, and the next follow within a quarter.
    links:
      - { shock: [rate-rise, market-fall], usual: 0.25 }
      - {
          id: bank-sold-securities-at-loss,
          holds_if: 'yes',
          usual: 0.12,
          why: 'Banks avoid realising losses for as long as they can.',
        }
      - {
          id: saleable-bond-loss-passes-limit,
          role: contributing,
          usual: 0.35,
          why: 'Saleable books are shorter and more often hedged than held ones.',
        }
      - {
          id: central-bank-collateral-placed,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Borrowing at the policy rate can take the place of further sales.',
        }

interest-income-squeeze:
  - name: Deposits reprice before the assets do
    strength: 0.8
    days: 180
    why: The gap shows within two quarters, softened only by hedges and maturing assets.
    links:
      - { shock: [rate-rise], usual: 0.15 }
      - {
          id: repricing-gap-passes-limit,
          usual: 0.2,
          why: 'Floating loans and cash offset dearer deposits except at fixed-rate lenders.',
        }
  - name: The bank's own model shows the fall at this size of shock
    strength: 0.85
    days: 180
    why: A disclosed sensitivity already allows for hedges, and builds up within the year.
    links:
      - { shock: [rate-rise], usual: 0.15 }
      - {
          id: nii-falls-when-rates-rise,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Most banks report that they gain from higher rates.',
        }
      - {
          id: stated-rise-sensitivity-passes-limit,
          usual: 0.25,
          why: 'The model must show a fall of this size, and limits keep most to a few percent for each point.',
        }
  - name: Rate cuts lower asset yields while deposit rates stop at zero
    strength: 0.85
    days: 270
    why: The central bank cuts within months of a demand shock, and yields follow over the next quarters.
    links:
      - { shock: [recession], usual: 0.15 }
      - {
          id: nii-falls-when-rates-fall,
          holds_if: 'yes',
          usual: 0.65,
          why: 'Most banks have more floating assets than floating liabilities.',
        }
      - {
          id: stated-cut-sensitivity-passes-limit,
          usual: 0.3,
          why: 'Only strongly asset-sensitive banks lose about 7% for each point.',
        }

property-defaults:
  - name: Borrowers' equity is gone, so they stop supporting their buildings
    strength: 0.85
    days: 365
    why: Owners keep paying for some quarters before they hand back a building with no equity.
    links:
      - { shock: [property-crash], usual: 0.1 }
      - { id: property-equity-wiped-out, usual: 0.5, why: 'A severe fall takes a typical loan to about this point.' }
      - {
          id: property-cover-thin,
          role: contributing,
          usual: 0.35,
          why: 'Borrowers whose rents cover the interest mostly keep paying.',
        }
  - name: Developments finish into a market with no buyers or tenants
    strength: 0.75
    days: 270
    why: A site earns nothing, so it defaults when its interest reserve runs out.
    links:
      - { shock: [property-crash, recession], usual: 0.2 }
      - {
          id: construction-loans-pass-limit,
          usual: 0.2,
          why: 'Most lenders keep development a small part of the book.',
        }
  - name: Dearer debt and lower rents overtake thin cover
    strength: 0.5
    days: 365
    why: Leases and rate caps delay the squeeze by about a year.
    links:
      - { shock: [property-crash, recession, rate-rise], usual: 0.3 }
      - { id: property-cover-thin, usual: 0.35, why: 'Loans are usually written with more cover than this.' }
      - {
          id: property-equity-wiped-out,
          role: contributing,
          usual: 0.5,
          why: 'Owners with equity left make up a shortfall in rent to keep the building.',
        }
