# Fictional. The firm and every figure are invented.
title: Dunmarra Bank in a run on funding
entity:
  name: Dunmarra Bank Limited
  overview: An Australian bank that serves households, farms and regional businesses.
  documents:
    - treasury-board-paper.md
scenario:
  brief: A similar firm fails, and a widely shared post names the entity as the next. Large and uninsured depositors leave
    first, through online channels and within days. A rating agency downgrades it, unsecured lenders do not renew, and
    secured lenders ask for more collateral.
  horizon_days: 30
  shocks:
    - deposit-run
    - downgrade
  parameters:
    - id: run_off
      name: uninsured deposits withdrawn in a week
      unit: percent
      base: 30
      low: 10
      high: 80
    - id: support_delay
      name: delay in central bank support
      unit: days
      base: 3
      low: 1
      high: 14
dimensions:
  - id: forced-asset-sale
    name: Forced asset sale
    statement: The bank realises losses above 5% of its CET1 capital on assets sold to raise cash.
    look_for:
      - unrealized losses on held-to-maturity securities / fair value of securities held to maturity / fair value of debt
        securities at amortised cost / carrying amount and fair value of securities
      - unrealized losses on available-for-sale securities / FVOCI reserve
      - CET1 capital
      - high-quality liquid assets
