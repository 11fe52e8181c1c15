# Formulas to adapt, by the id of a ready-made dimension, with the figures and parameters that they name.
# Each is deliberately simple: no tax, no earnings over the horizon, and no second-round effects. A flow is
# multiplied by the time that it is wanted for, so a year's figure is never taken for a quarter's.

figures:
  - { id: equity, name: Equity, look_for: total equity }
  - { id: cet1, name: CET1 capital, look_for: CET1 capital }
  - { id: rwa, name: Risk-weighted assets, look_for: risk-weighted assets }
  - id: cet1_required
    name: CET1 requirement including buffers
    look_for: CET1 capital ratio requirement / CET1 requirement including buffers / MDA threshold
  - { id: hqla, name: High-quality liquid assets, look_for: high-quality liquid assets }
  - { id: outflows, name: Net cash outflows, look_for: net cash outflows }
  - { id: deposits, name: Deposits, look_for: total deposits / customer deposits }
  - { id: loans, name: Loans, look_for: total loans / loans to customers / gross loans }
  - { id: provision, name: Provision for credit losses, flow: true, look_for: provision for credit losses }
  - id: htm_loss
    name: Unrealised loss on securities held to maturity
    look_for: unrealized losses on held-to-maturity securities / unrealised loss on securities at amortised cost
  - { id: nii, name: Net interest income, flow: true, look_for: net interest income }
  - { id: uninsured, name: Uninsured deposits, look_for: uninsured deposits }
  - { id: revenue, name: Revenue, flow: true, look_for: total revenue }
  - { id: cost_of_sales, name: Cost of sales, flow: true, look_for: cost of sales }
  - { id: operating_profit, name: Operating profit, flow: true, look_for: operating profit }
  - { id: operating_costs, name: Operating costs, flow: true, look_for: total operating expenses / total costs and expenses }
  - { id: ebitda, name: EBITDA, flow: true, look_for: EBITDA }
  - { id: debt, name: Borrowings, look_for: total borrowings }
  - { id: cash, name: Cash and cash equivalents, look_for: cash and cash equivalents }
  - { id: undrawn, name: Undrawn committed credit, look_for: undrawn credit facility }
  - { id: fx_exposure, name: Unhedged currency exposure, look_for: net foreign exchange exposure }
  - { id: country_exposure, name: Exposure to the countries in the scenario, look_for: country exposure }
  - { id: carbon_exposure, name: Exposure to carbon-intensive sectors, look_for: exposure to carbon-intensive sectors }
  - { id: carbon_defaults, name: Defaulted exposure to carbon-intensive sectors, look_for: non-performing carbon-intensive }
  - { id: hazard_exposure, name: Exposure to physical hazards, look_for: exposure to flood / physical risk exposure }
  - { id: recovery_hours, name: Hours to recover in the latest test, look_for: recovery test hours / failover test }
  - { id: rto_hours, name: Recovery time objective in hours, look_for: recovery time objective }
  - { id: notice_days, name: Days of notice from the provider, look_for: notice period }
  - { id: exit_days, name: Days needed to replace the provider, look_for: time to replace the supplier / exit plan days }

parameters:
  - { id: sold, name: share of securities held to maturity that is sold, unit: percent, base: 25, low: 0, high: 100 }
  - { id: loan_loss, name: further loss on loans, unit: percent, base: 1, low: 0, high: 5 }
  - { id: withdrawn, name: share of deposits withdrawn, unit: percent, base: 3, low: 0, high: 25 }
  - { id: run_off, name: share of uninsured deposits withdrawn, unit: percent, base: 25, low: 0, high: 100 }
  - { id: repricing, name: rise in the rate paid on deposits, unit: basis points, base: 50, low: 0, high: 300 }
  - { id: sales_fall, name: fall in sales, unit: percent, base: 10, low: 0, high: 50 }
  - { id: cost_rise, name: rise in input costs, unit: percent, base: 5, low: 0, high: 40 }
  - { id: fx_move, name: adverse move in exchange rates, unit: percent, base: 10, low: 0, high: 40 }
  - { id: written_off, name: share of the exposure that is lost, unit: percent, base: 20, low: 0, high: 100 }
  - { id: defaulting, name: further share that defaults, unit: percent, base: 5, low: 0, high: 30 }
  - { id: overrun, name: overrun against the plan, unit: percent, base: 50, low: 0, high: 500 }

# Where a scenario has the parameters of one of these, it stands in for the parameter that it is named after.
instead:
  withdrawn: run_off * uninsured / deposits
  repricing: rate_rise * pass_through / 100

tests:
  capital-shortfall:
    name: CET1 ratio
    today: 100 * cet1 / rwa
    stressed: 100 * (cet1 - htm_loss * sold / 100 - loans * loan_loss / 100) / rwa
    unit: '%'
    breach_below: cet1_required
  liquidity-coverage:
    name: Liquidity coverage ratio
    today: 100 * hqla / outflows
    stressed: 100 * (hqla - deposits * withdrawn / 100) / outflows
    unit: '%'
    breach_below: 100
  deposit-flight:
    name: Fall in deposits
    stressed: run_off * uninsured / deposits
    unit: '%'
    breach_above: 15
  credit-losses:
    name: Quarterly charge as a share of loans
    today: 100 * provision * 1 quarter / loans
    stressed: 100 * provision * 1 quarter / loans + loan_loss / 4
    unit: '%'
    breach_above: 0.5
  forced-asset-sale:
    name: Realised loss as a share of CET1 capital
    stressed: htm_loss * sold / cet1
    unit: '%'
    breach_above: 5
  interest-income-squeeze:
    name: Fall in quarterly net interest income
    stressed: 100 * (deposits * repricing / 10000 / 4) / (nii * 1 quarter)
    unit: '%'
    breach_above: 20
  bank-failure:
    name: CET1 ratio
    today: 100 * cet1 / rwa
    stressed: 100 * (cet1 - htm_loss * sold / 100 - loans * loan_loss / 100) / rwa
    unit: '%'
    breach_below: 4.5
  critical-service-outage:
    name: Time to recover
    today: recovery_hours
    stressed: recovery_hours * (1 + overrun / 100)
    unit: hours
    breach_above: 24
  failed-recovery:
    name: Time to recover
    today: recovery_hours
    stressed: recovery_hours * (1 + overrun / 100)
    unit: hours
    breach_above: 2 * rto_hours
  provider-withdrawal:
    name: Time to replace the provider
    today: exit_days
    stressed: exit_days * (1 + overrun / 100)
    unit: days
    breach_above: notice_days
  ransomware-outage:
    name: Time to recover
    today: recovery_hours
    stressed: recovery_hours * (1 + overrun / 100)
    unit: hours
    breach_above: 72
  trapped-assets:
    name: Assets out of reach as a share of equity
    stressed: country_exposure * written_off / equity
    unit: '%'
    breach_above: 10
  country-losses:
    name: Loss as a share of equity
    stressed: country_exposure * written_off / equity
    unit: '%'
    breach_above: 10
  physical-damage:
    name: Loss as a share of equity
    stressed: hazard_exposure * written_off / equity
    unit: '%'
    breach_above: 2
  transition-defaults:
    name: Share of carbon-intensive exposure in default
    today: 100 * carbon_defaults / carbon_exposure
    stressed: 100 * carbon_defaults / carbon_exposure + defaulting
    unit: '%'
    breach_above: 10
  margin-squeeze:
    name: Gross margin
    today: 100 * (1 - cost_of_sales / revenue)
    stressed: 100 * (1 - cost_of_sales * (1 + cost_rise / 100) / revenue)
    unit: '%'
    breach_below: 100 * (1 - cost_of_sales / revenue) - 5
  currency-loss:
    name: Currency loss as a share of operating profit
    stressed: fx_exposure * fx_move / (operating_profit * 1 year)
    unit: '%'
    breach_above: 10
  covenant-breach:
    name: Net debt as a multiple of EBITDA
    today: (debt - cash) / (ebitda * 1 year)
    # The floor keeps a loss from reading as a negative, and so harmless, multiple.
    stressed: (debt - cash) / (1 year * max(ebitda / 100, ebitda - (revenue - cost_of_sales) * sales_fall / 100 - cost_of_sales * cost_rise / 100))
    unit: times
    breach_above: 3.5
  cash-shortfall:
    name: Cover of operating payments
    today: 365 * (cash + undrawn) / (operating_costs * 1 year)
    stressed: 365 * (cash + undrawn - revenue * 1 year * sales_fall / 100) / (operating_costs * 1 year)
    unit: days
    breach_below: 30
