# The firm and its figures are fictional.
title: Large depositors leave
entity:
  name: Tarnwick Savings Bank
  overview: A regional savings bank that lends to households and small firms.
  documents: [treasury-note.md]
scenario:
  brief: After a rival fails, corporate treasurers move their uninsured balances to larger banks within two weeks.
  horizon_days: 30
  shocks: [deposit-run]
dimensions:
  - id: cash
    name: Liquidity
    statement: The bank runs out of cash to meet withdrawals.
    pathways:
      - agent: LS
        name: Uninsured balances leave and exhaust the buffer
        strength: 0.95
        days: 7
        why: Loans cannot be sold in the week or two that treasurers need to move their money.
        links:
          - &run { id: run, shock: deposit-run, usual: 0.05 }
          - id: uninsured-over-cash
            says: Uninsured deposits exceed cash and liquid assets.
            figures:
              uninsured:
                name: Uninsured deposits
                ask: What amount of the firm’s deposits is uninsured?
                words: [uninsured deposits, uninsured balances, above the guarantee limit, corporate deposits]
                unit: money
                from: [deposits * uninsured_share / 100]
              deposits:
                name: Deposits
                ask: What are the firm’s total deposits?
                words: [total deposits, customer deposits, deposits]
                unit: money
              uninsured_share:
                name: Uninsured share of deposits
                ask: What percentage of the firm’s deposits is uninsured?
                words: [uninsured, above the guarantee limit, not covered]
                unit: percent
              liquid:
                name: Cash and liquid assets
                ask: How much does the firm hold in cash and liquid assets?
                words: [liquid assets, liquidity buffer, cash and central bank reserves, cash]
                unit: money
            holds_if: uninsured > liquid
            usual: 0.35
            why: A savings bank is funded mainly by insured households.
          - &central-bank-ready
            id: central-bank-ready
            ask: Does the firm have collateral in place to borrow from the central bank?
            words: [central bank, discount window, pre-positioned, collateral, emergency liquidity, facility]
            holds_if: 'no'
            role: contributing
            usual: 0.5
            why: Smaller banks are often eligible but have lodged nothing.
      - agent: LS
        name: The buffer is pledged and cannot be spent
        strength: 0.6
        days: 7
        why: Pledged assets raise no cash in the weeks of a run, though some free ones may remain.
        links:
          - *run
          - id: buffer-pledged
            ask: Are the firm’s liquid assets pledged to other creditors?
            words: [pledged, encumbered, unencumbered, repo, freely available, liquid assets]
            holds_if: 'yes'
            usual: 0.15
            why: A reported buffer is usually free, but can include assets that secure other borrowing.
          - *central-bank-ready
