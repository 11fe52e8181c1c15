# Fictional. The firm and every figure are invented.
title: Cedar Hollow Bancorp in a run on funding
entity:
  name: Cedar Hollow Bancorp, Inc.
  overview: The holding company of a commercial bank with offices in Colorado and Utah.
  documents:
    - management-discussion.md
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
  - id: deposit-flight
    name: Deposit flight
    statement: Customer deposits fall by more than 15% within any 30 days.
    look_for:
      - total deposits / customer deposits
      - uninsured deposits / deposits covered by a deposit guarantee
      - noninterest-bearing deposits / demand deposits / current accounts / instant access savings
      - largest depositors / deposit concentration
      - deposit outflows / deposit attrition
