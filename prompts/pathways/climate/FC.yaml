transition-defaults:
  - name: One or two big emitters default and carry the ratio over
    strength: 0.8
    days: 120
    why: In a lumpy book one name is enough, and cross-default clauses take all its debt at once.
    links:
      - { shock: [climate-policy, price-spike, recession, counterparty-default], usual: 0.1 }
      - {
          id: carbon-single-names-dominate,
          holds_if: 'yes',
          usual: 0.4,
          why: 'Energy and heavy industry borrow in big amounts.',
        }
      - {
          id: carbon-borrowers-weak,
          holds_if: 'yes',
          role: contributing,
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
          id: carbon-scenario-defaults-above-threshold,
          role: contributing,
          usual: 0.4,
          why: 'The wave of defaults must be near the threshold, though one large name can jump it.',
        }
  - name: Other creditors leave, and the firm cannot refinance the sector alone
    strength: 0.65
    days: 270
    why: Each lender's exit prompts the next, as facilities fall due over the year.
    links:
      - { shock: [climate-policy, price-spike, recession], usual: 0.1 }
      - {
          id: carbon-borrowers-weak,
          holds_if: 'yes',
          usual: 0.35,
          why: 'The majors are strong, while smaller producers and hauliers carry more debt.',
        }
      - {
          id: carbon-book-exceeds-equity,
          role: contributing,
          usual: 0.4,
          why: 'It is common for corporate lenders, and rare for retail ones.',
        }
      - {
          id: carbon-stress-above-threshold,
          role: contributing,
          usual: 0.4,
          why: 'Creditors leave a book that fails its stress test sooner, and weak books often do.',
        }

insurance-retreat:
  - name: Reinsurers withdraw, and the local insurers follow
    strength: 0.8
    days: 180
    why: The cut passes down the chain at the next treaty renewal.
    links:
      - { shock: [flood, extreme-weather, climate-policy], usual: 0.1 }
      - {
          id: hazard-share-above-threshold,
          usual: 0.35,
          why: 'National books mostly fall below this, and coastal or river lenders above it.',
        }
      - {
          id: hazard-insurers-withdrawing,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'Retreat is so far confined to the worst-hit regions.',
        }
      - { id: hazard-reinsurers-pull-capacity, usual: 0.75, why: 'Catastrophe treaties reprice every year.' }
      - {
          id: hazard-public-scheme,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'A public pool stands in for the reinsurers and breaks the chain for the homes that it covers.',
        }
  - name: A main insurer fails under the same disaster
    strength: 0.5
    days: 60
    why: Its policies are cancelled within weeks, though rivals take on the better risks.
    links:
      - { shock: [flood, extreme-weather, counterparty-default], usual: 0.1 }
      - {
          id: hazard-insurers-concentrated,
          holds_if: 'yes',
          usual: 0.3,
          why: 'National insurers write most cover, except where they have already left.',
        }
      - {
          id: hazard-collateral-clustered,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'Regional lenders cannot diversify away from their home hazards.',
        }
      - {
          id: hazard-share-above-threshold,
          role: contributing,
          usual: 0.35,
          why: 'Rivals take over the policies outside the hazard zones, so the share inside them decides.',
        }
      - {
          id: hazard-public-scheme,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'A public pool takes on the policies that rivals refuse.',
        }
