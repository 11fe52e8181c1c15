# The firm and its figures are fictional.
title: A market is closed by sanctions
entity:
  name: Sorvin Pumps
  overview: A maker of industrial pumps that sells in thirty countries.
  documents: [sales-report.md]
scenario:
  brief: Sanctions forbid all sales to the Republic of Kestria from one day to the next.
  horizon_days: 365
  shocks: [sanctions]
dimensions:
  - id: revenue
    name: Revenue
    statement: Revenue falls by more than a fifth.
    pathways:
      - agent: GP
        name: The ban removes a market too large to replace
        strength: 0.92
        days: 90
        why: Sales stop at once and show within a quarter, while new industrial customers take years to win.
        links:
          - &sanctioned { id: sanctioned, shock: sanctions, usual: 0.05 }
          - id: share-over-fifth
            says: Kestria provides more than a fifth of revenue.
            figures:
              share:
                name: Kestria’s share of revenue
                ask: What percentage of the firm’s revenue comes from Kestria?
                words: [Kestria, share of revenue, share of sales, revenue by country]
                unit: percent
                from: [100 * kestria_sales / revenue]
              kestria_sales:
                name: Sales to Kestria
                ask: What is the value of the firm’s sales to Kestria?
                words: [sales to Kestria, Kestria, Kestrian customers]
                unit: money
              revenue:
                name: Revenue
                ask: What is the firm’s total revenue?
                words: [total revenue, revenue, total sales, turnover]
                unit: money
            holds_if: share > 20
            usual: 0.3
            why: Sales across thirty countries are usually spread, though one market can dominate.
      - agent: GP
        name: The ban also catches sales through third countries
        strength: 0.35
        days: 90
        why: Sanctions follow the end user within a quarter, but resales alone seldom reach a fifth of revenue.
        links:
          - *sanctioned
          - id: resold
            ask: Do distributors in other countries resell the firm’s pumps to Kestria?
            words: [distributor, re-export, resell, end user, final destination, indirect sales]
            holds_if: 'yes'
            usual: 0.15
            why: Sales are booked where the buyer is, which sometimes hides the end market.
