# Fictional. The firm and every figure are invented.
title: Brennwald Bank in a run on funding
entity:
  name: Brennwald Bank AG
  overview: An Austrian regional bank serving households, professionals and medium-sized companies.
  documents:
    - liquidity-disclosure.md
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
  - id: liquidity-coverage
    name: Liquidity coverage
    statement: The bank's liquidity coverage ratio falls below 100%.
    look_for:
      - liquidity coverage ratio
      - high-quality liquid assets
      - net cash outflows
      - net stable funding ratio
      - unencumbered assets / borrowing capacity at the central bank
