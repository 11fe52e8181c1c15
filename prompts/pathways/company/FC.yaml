cash-shortfall:
  - name: Banks stop drawings on the line that makes up the buffer
    strength: 0.85
    days: 14
    why: Lenders protect themselves at the first bad news, and the unused line stops counting.
    links:
      - {
          id: shock-to-earnings-or-funding,
          shock:
            [
              recession,
              price-spike,
              supply-disruption,
              trade-restriction,
              sanctions,
              political-unrest,
              counterparty-default,
              currency-fall,
              rate-rise,
              downgrade,
              deposit-run,
            ],
          usual: 0.1,
        }
      - { id: cash-alone-below-threshold, usual: 0.4, why: 'Many firms hold little cash, and rely on a credit line.' }
      - {
          id: credit-line-conditional,
          holds_if: 'yes',
          usual: 0.45,
          why: 'Even committed lines often depend on covenants or on a borrowing base.',
        }
  - name: One trigger sets off calls from other creditors
    strength: 0.75
    days: 30
    why: Cross-default and the flight of trade financiers turn one demand into many within weeks.
    links:
      - {
          id: shock-to-earnings-or-funding,
          shock:
            [
              recession,
              price-spike,
              supply-disruption,
              trade-restriction,
              sanctions,
              political-unrest,
              counterparty-default,
              currency-fall,
              rate-rise,
              downgrade,
              deposit-run,
            ],
          usual: 0.1,
        }
      - {
          id: liquidity-near-threshold,
          usual: 0.3,
          why: 'Most firms keep over two months of cover, counting their credit lines.',
        }
      - {
          id: company-debt-accelerates,
          holds_if: 'yes',
          role: contributing,
          usual: 0.5,
          why: 'Cross-default is standard, and rating triggers are less so.',
        }
      - {
          id: working-capital-financed,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'These are common among firms with thin margins and long payment terms.',
        }
