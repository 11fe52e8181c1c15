# The firm and its figures are fictional.
title: Bonds must be sold
entity:
  name: Corvane Bank
  overview: A commercial bank that holds a large book of fixed-rate bonds.
  documents: [annual-report.md]
scenario:
  brief: Deposits leave, and the bank has to sell all its held-to-maturity bonds at market prices.
  horizon_days: 90
  shocks: [deposit-run]
dimensions:
  - id: loss
    name: Losses on securities
    statement: Realised losses exceed a quarter of the bank’s equity.
    pathways:
      - agent: LS
        name: The forced sale turns a paper loss into a real one
        strength: 0.97
        days: 5
        why: The scenario forces the whole sale, so the loss is realised as soon as the trades settle.
        links:
          - { id: run, shock: deposit-run, usual: 0.05 }
          - id: loss-over-quarter
            says: The unrealised loss on the bonds exceeds a quarter of equity.
            figures:
              bond_loss:
                name: Unrealised loss on bonds held to maturity
                ask: What is the unrealised loss on the bonds held to maturity?
                words: [unrealised loss, unrealized losses, unrecognised loss, below carrying value]
                unit: money
                from: [bond_cost - bond_value]
              bond_cost:
                name: Book value of bonds held to maturity
                ask: At what amount are the held-to-maturity bonds carried in the accounts?
                words: [amortised cost, carrying amount, book value, held to maturity]
                unit: money
              bond_value:
                name: Market value of bonds held to maturity
                ask: What is the fair value of the held-to-maturity bonds?
                words: [fair value, market value, market prices, worth]
                unit: money
              equity:
                name: Equity
                ask: What is the firm’s total equity?
                words: [total equity, shareholders’ equity, equity, net assets]
                unit: money
            holds_if: bond_loss > equity / 4
            usual: 0.35
            why: It takes both a large, long-dated book and a rise in yields since it was bought.
          - id: bonds-hedged
            ask: Are the held-to-maturity bonds hedged against higher interest rates?
            words: [hedge, unhedged, interest rate swap, pay fixed, derivatives, held to maturity]
            holds_if: 'no'
            role: contributing
            usual: 0.85
            why: Banks seldom hedge bonds that they do not mark to market.
