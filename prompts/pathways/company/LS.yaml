covenant-breach:
  - name: Drawing credit to fund the outflow lifts debt past the limit
    strength: 0.9
    days: 90
    why: Net debt rises as earnings fall, and both count at the next test date.
    links:
      - {
          id: shock-to-earnings-or-rating,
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
            ],
          usual: 0.1,
        }
      - { id: leverage-headroom-thin, usual: 0.3, why: 'Covenants are usually set with somewhat more room than this.' }
      - {
          id: loan-has-financial-covenant,
          holds_if: 'yes',
          role: contributing,
          usual: 0.75,
          why: "Bank loans usually do, while bonds and the strongest borrowers' lines often have none.",
        }
  - name: Cash falls through a minimum liquidity covenant
    strength: 0.85
    days: 30
    why: Such covenants are tested monthly, and one bad month is enough.
    links:
      - {
          id: shock-to-earnings-or-rating,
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
            ],
          usual: 0.1,
        }
      - {
          id: liquidity-covenant-close,
          usual: 0.1,
          why: 'Liquidity covenants are mostly imposed on borrowers already in trouble.',
        }
  - name: A heavy borrower loses its off-balance-sheet funding
    strength: 0.7
    days: 90
    why: Withdrawn factoring or supplier finance comes back as debt by the next test.
    links:
      - {
          id: shock-to-earnings-or-rating,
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
            ],
          usual: 0.1,
        }
      - {
          id: leverage-past-usual-limit,
          usual: 0.25,
          why: 'Most firms stay below the level at which bank covenants are commonly set.',
        }
      - {
          id: loan-has-financial-covenant,
          holds_if: 'yes',
          usual: 0.75,
          why: "Bank loans usually do, while bonds and the strongest borrowers' lines often have none.",
        }
      - {
          id: working-capital-financed,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'These are common among firms with thin margins and long payment terms.',
        }
      - {
          id: leverage-headroom-thin,
          role: contributing,
          usual: 0.3,
          why: 'Wide room under the actual covenant can take in the funding that comes back as debt.',
        }

cash-shortfall:
  - name: Outflows run through a thin buffer
    strength: 0.8
    days: 30
    why: Receipts slow while payments fall due, and a month uses up the margin.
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
          id: credit-line-conditional,
          holds_if: 'yes',
          role: contributing,
          usual: 0.45,
          why: 'Even committed lines often depend on covenants or on a borrowing base.',
        }
  - name: Debt falls due and cannot be rolled over
    strength: 0.9
    days: 60
    why: Repayment comes out of the buffer on a fixed date, often within months.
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
          id: maturities-drain-liquidity,
          usual: 0.25,
          why: 'Treasurers usually refinance before debt becomes current.',
        }
      - {
          id: company-lenders-refuse-rollover,
          usual: 0.7,
          why: 'Each creditor prefers to be repaid before the others.',
        }
  - name: Part of the reported cash cannot be spent
    strength: 0.95
    days: 1
    why: Counting only free cash, the firm is below the threshold already.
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
      - { id: free-cash-below-threshold, usual: 0.12, why: 'Restricted cash is usually a small part of the total.' }
