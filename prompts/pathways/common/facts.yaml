# Figures that several subjects compare, and the parameters of the ready-made scenarios.
figures:
  equity:
    name: Equity
    ask: What is the firm's total equity?
    words: [total equity, total shareholders' equity, net assets]
    unit: money
  total_assets:
    name: Total assets
    ask: What are the firm's total assets?
    words: [total assets]
    unit: money
  cash:
    name: Cash and cash equivalents
    ask: How much does the firm hold in cash and cash equivalents?
    words: [cash and cash equivalents, cash and balances at central banks, cash balance]
    unit: money
  undrawn:
    name: Unused committed credit
    ask: How much more can the firm borrow under facilities that are already in place?
    words: [undrawn credit facility, unused borrowing capacity, available borrowing capacity]
    unit: money
  revenue:
    name: Revenue in a year
    ask: What was the firm's total revenue for the year?
    words: [total revenue]
    unit: money a year
  operating_profit:
    name: Operating profit in a year
    ask: What was the firm's operating profit for the year?
    words: [operating profit]
    unit: money a year
  net_income:
    name: Net income in a year
    ask: What was the firm's net income for the year?
    words: [net income]
    unit: money a year

  undetected: { name: Time before an attacker is noticed, unit: days }
  encrypted: { name: Production servers encrypted, unit: percent }
  warning: { name: Warning before the service ends, unit: days }
  onboarding: { name: Wait for a new provider to start, unit: days }
  equipment_wait: { name: Wait for new equipment, unit: days }
  site_closed: { name: Time the site stays closed, unit: days }
  diagnosis: { name: Time to find the cause, unit: hours }
  peak_volume: { name: Volume against a normal day, unit: percent }
  absent: { name: Staff absent, unit: percent }
  rehire: { name: Time to hire and train, unit: days }
  restrictions: { name: Length of the restrictions, unit: days }
  wind_down: { name: Time allowed to wind down, unit: days }
  blackout: { name: Length of the power outage, unit: hours }
  fuel_wait: { name: Wait for generator fuel, unit: hours }
  output_fall: { name: Fall in output, unit: percent }
  unemployment_rise: { name: Rise in unemployment, unit: percentage points }
  run_off: { name: Uninsured deposits withdrawn, unit: percent }
  support_delay: { name: Delay in central bank support, unit: days }
  rate_rise: { name: Rise in rates, unit: basis points }
  pass_through: { name: Share of the rise passed to depositors, unit: percent }
  spread_rise: { name: Widening of sovereign spreads, unit: basis points }
  commercial_fall: { name: Fall in commercial property prices, unit: percent }
  house_fall: { name: Fall in house prices, unit: percent }
  written_off: { name: Share of the exposure that is lost, unit: percent }
  collateral_fall: { name: Fall in the collateral's value, unit: percent }
  sales_fall: { name: Fall in sales, unit: percent }
  cost_rise: { name: Rise in input costs, unit: percent }
  fx_move: { name: Adverse move in exchange rates, unit: percent }
