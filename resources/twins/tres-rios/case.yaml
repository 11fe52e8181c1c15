# Fictional. The firm and every figure are invented.
title: Alimentos Tres Ríos when the peso falls
entity:
  name: Alimentos Tres Ríos, S.A. de C.V.
  overview: A Mexican producer of dairy products that sells to shops and supermarkets in its home market.
  documents:
    - lender-report.md
scenario:
  brief: Investors pull out of emerging markets, and the Mexican peso falls sharply against the US dollar within a few
    weeks. It stays at the lower level for the rest of the year. New hedges become expensive, and banks shorten the terms
    on which they will lend dollars.
  horizon_days: 365
  shocks:
    - currency-fall
  parameters:
    - id: fx_move
      name: fall of the peso against the dollar
      unit: percent
      base: 25
      low: 12
      high: 40
dimensions:
  - id: currency-loss
    name: Currency loss
    statement: Exchange rate losses after hedging exceed 10% of the previous year's operating profit.
    look_for:
      - foreign exchange sensitivity / hypothetical change in exchange rates
      - foreign exchange hedges / forward contracts
      - foreign exchange gains and losses
      - operating profit
