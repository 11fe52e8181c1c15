# Fictional. The firm and every figure are invented.
title: Rautakoski in a recession
entity:
  name: Rautakoski Oyj
  overview: A Finnish manufacturer of ventilation equipment for commercial and industrial buildings.
  documents:
    - financial-statements-release.md
scenario:
  brief: The economies of northern Europe contract for a year. Builders and manufacturers put off orders, distributors
    run down their stocks, and prices soften. Banks become slower to lend, and buyers for businesses and property are
    hard to find.
  horizon_days: 365
  shocks:
    - recession
  parameters:
    - id: sales_fall
      name: fall in sales
      unit: percent
      base: 10
      low: 5
      high: 18
dimensions:
  - id: covenant-breach
    name: Covenant breach
    statement: The company breaches a financial covenant on its borrowing, whether or not lenders waive it.
    look_for:
      - financial covenants / maximum leverage ratio
      - total borrowings / net debt
      - EBITDA
      - interest cover / interest expense
      - covenant waiver / compliance with covenants
