# The firm and its figures are fictional.
title: A year of heavy losses
entity:
  name: Brennock Finance
  overview: A car finance company that is wholly owned by a large and profitable car maker.
  documents: [board-paper.md]
scenario:
  brief: Used car prices collapse, and the losses on returned vehicles use up all of the company’s own capital.
  horizon_days: 365
  shocks: [market-fall]
dimensions:
  - id: failure
    name: Survival
    statement: The company fails and is wound up.
    pathways:
      - agent: ST
        name: The capital is gone and the owner is free to walk away
        strength: 0.7
        days: 90
        why: No buyer appears within a quarter, though an owner may still pay to protect its sales.
        links:
          - &prices-collapse { id: prices-collapse, shock: [market-fall, recession], usual: 0.05 }
          - id: binding-support
            ask: Is the owner legally bound to provide the firm with capital?
            words: [guarantee, support agreement, keepwell, letter of comfort, legally binding, enforceable, obligation, intention, parent]
            holds_if: 'no'
            usual: 0.5
            why: Some car makers sign support agreements, while others give only a letter of comfort.
          - &owner-leaving
            id: owner-leaving
            ask: Has the owner signalled that it may sell the firm or stop supporting it?
            words: [non-core, strategic review, sale, exit, withdraw support, declined, core to the group, parent]
            holds_if: 'yes'
            role: contributing
            usual: 0.2
            why: A finance arm sells its owner’s cars, so it is seldom let go.
      - agent: ST
        name: An owner that wants to leave uses the losses to wind the firm up
        strength: 0.5
        days: 180
        why: Even an owner that pays the creditors can close the business over some months.
        links:
          - *prices-collapse
          - { <<: *owner-leaving, role: necessary }
