collateral-repricing:
  - name: Every lender marks down and leaves the same districts
    strength: 0.85
    days: 180
    why: With no mortgage finance, prices fall to what cash buyers pay within months.
    links:
      - { shock: [flood, extreme-weather, climate-policy, property-crash], usual: 0.1 }
      - {
          id: hazard-collateral-clustered,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: "A concentrated lender's own retreat deepens the fall, but the district reprices for every lender.",
        }
      - {
          id: hazard-priced-in-valuations,
          holds_if: 'no',
          role: contributing,
          usual: 0.65,
          why: 'Collateral is mostly revalued by regional indices that ignore the hazard.',
        }
      - {
          id: hazard-lenders-retreat-together,
          role: contributing,
          usual: 0.7,
          why: 'They use the same hazard models, and face the same supervisors.',
        }
      - {
          id: hazard-estimate-above-threshold,
          role: contributing,
          usual: 0.35,
          why: "A shallow estimate counts against the fall, though it leaves out the other lenders' retreat.",
        }
  - name: Uninsurable homes become unmortgageable, with no backstop
    strength: 0.8
    days: 270
    why: Loans require cover, so sales stop as policies expire.
    links:
      - { shock: [flood, extreme-weather, climate-policy], usual: 0.1 }
      - {
          id: hazard-insurers-withdrawing,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Retreat is so far confined to the worst-hit regions.',
        }
      - {
          id: hazard-public-scheme,
          holds_if: 'no',
          usual: 0.55,
          why: 'Several countries pool the risk, but schemes often leave out commercial and new buildings.',
        }
      - {
          id: hazard-estimate-above-threshold,
          role: contributing,
          usual: 0.35,
          why: 'A shallow estimate counts against the fall, though it assumes that buyers can still borrow.',
        }

insurance-retreat:
  - name: All insurers leave at once, and no public pool steps in
    strength: 0.9
    days: 180
    why: Switching insurer works for one owner but fails for all of them in one renewal season.
    links:
      - { shock: [flood, extreme-weather, climate-policy], usual: 0.1 }
      - {
          id: hazard-share-above-threshold,
          usual: 0.35,
          why: 'National books mostly fall below this, and coastal or river lenders above it.',
        }
      - {
          id: hazard-public-scheme,
          holds_if: 'no',
          usual: 0.55,
          why: 'Several countries pool the risk, but schemes often leave out commercial and new buildings.',
        }
      - {
          id: hazard-lenders-retreat-together,
          role: contributing,
          usual: 0.7,
          why: 'They use the same hazard models, and face the same supervisors.',
        }
  - name: The public pool is swamped and narrows its cover
    strength: 0.35
    days: 365
    why: Governments usually refill a pool, and change its terms only by the next year.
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
          usual: 0.3,
          why: 'Retreat is so far confined to the worst-hit regions.',
        }
