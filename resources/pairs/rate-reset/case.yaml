# The firm and its figures are fictional.
title: Interest rates stay high
entity:
  name: Corbin Estates
  overview: A property company that lets offices on long leases at fixed rents.
  documents: [finance-review.md]
scenario:
  brief: Interest rates rise by four points and stay there, just as all of the company’s debt is refinanced.
  horizon_days: 365
  shocks: [rate-rise]
dimensions:
  - id: interest
    name: Debt service
    statement: The company cannot pay the interest on its debt out of its income.
    pathways:
      - agent: ME
        name: Debt reprices while rents stay fixed
        strength: 0.95
        days: 90
        why: Fixed rents cannot follow, so the gap shows at the first quarterly payment.
        links:
          - { id: rates-up, shock: rate-rise, usual: 0.05 }
          - id: interest-over-income
            says: Interest at four points more exceeds income.
            figures:
              interest:
                name: Interest cost
                ask: How much interest does the firm pay a year?
                words: [interest expense, interest cost, finance costs, interest]
                unit: money a year
                from: [debt * rate / 100 / 1 year]
              debt:
                name: Debt
                ask: How much debt does the firm have?
                words: [total debt, borrowings, loans, debt]
                unit: money
              rate:
                name: Interest rate on the debt
                ask: What interest rate does the firm pay on its debt?
                words: [average interest rate, cost of debt, coupon, fixed rate]
                unit: percent
              income:
                name: Income before interest
                ask: What is the firm’s yearly income after running costs and before interest?
                words: [net rental income, operating income, operating profit, EBITDA, income before interest]
                unit: money a year
            holds_if: interest + debt * 4 / 100 / 1 year > income
            usual: 0.45
            why: Four points can double a landlord’s interest bill, and cover of about two times is common.
          - id: rate-hedged
            ask: Has the firm fixed or capped the interest rate on its debt beyond the refinancing?
            words: [swap, cap, hedge, unhedged, forward-starting, fixed rate, refinancing, floating]
            holds_if: 'no'
            usual: 0.8
            why: Hedges usually expire with the loans that they cover.
