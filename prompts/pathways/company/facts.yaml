# Facts for the set non-financial-company.
questions:
  input-single-sourced:
    ask: Does the firm buy an essential part or material from a single supplier?
    words:
      [
        sole supplier,
        single source,
        sole source,
        only supplier,
        limited number of suppliers,
        dual sourced,
        multiple sources,
        dependence on suppliers,
      ]
  input-second-source-qualified:
    ask: Is an alternative supplier of the essential input already qualified and able to deliver?
    words:
      [
        alternative supplier,
        second source,
        qualified,
        requalification,
        certification,
        tooling,
        trial order,
        approved vendor,
      ]
  input-sources-converge:
    ask: Do the firm's suppliers of an essential input rely on the same plant, port or upstream producer?
    words: [sub-supplier, upstream, tier 2, same plant, foundry, common source, shipped through, independent sources]
  production-on-one-site:
    ask: Is a main product of the firm made at a single site?
    words:
      [
        manufacturing sites,
        production facilities,
        single facility,
        only plant,
        main factory,
        transfer production,
        spare capacity,
        contract manufacturer,
      ]
  input-loss-rehearsed:
    ask: Has the firm tested its plan for the loss of a key supplier?
    words:
      [
        supplier failure,
        continuity plan,
        contingency plan,
        exercise,
        tested,
        workaround,
        substitute material,
        out of scope,
      ]
  input-from-contested-country:
    ask: Does an essential input come from a country involved in a conflict, sanctions or export restrictions?
    words:
      [
        sourced from,
        imported from,
        export restrictions,
        export ban,
        country of origin,
        rare earths,
        geopolitical,
        domestic suppliers,
      ]
  customer-may-walk:
    ask: May a main customer cancel or cut its orders at short notice?
    words:
      [
        terminate for convenience,
        cancel orders,
        purchase orders,
        minimum purchase,
        take-or-pay,
        long-term contract,
        reschedule,
        framework agreement,
      ]
  customer-leaving:
    ask: Has a main customer given notice, put its contract out to tender or begun buying elsewhere?
    words:
      [
        notice of termination,
        non-renewal,
        tender,
        contract expires,
        insourcing,
        lost customer,
        second supplier,
        renewed,
      ]
  demand-cyclical:
    ask: Does demand for the firm's products depend on the economic cycle or on discretionary spending?
    words:
      [
        cyclical,
        discretionary spending,
        consumer confidence,
        capital spending,
        economic downturn,
        recurring revenue,
        subscription,
        essential,
        defensive,
      ]
  orders-falling:
    ask: Are the firm's orders or sales already falling?
    words:
      [
        order intake,
        backlog decreased,
        sales declined,
        like-for-like,
        lower volumes,
        book-to-bill,
        profit warning,
        revenue growth,
      ]
  costs-passed-through:
    ask: May the firm raise its selling prices when its input costs rise?
    words:
      [
        pass through,
        price increases,
        fixed-price contracts,
        indexation,
        escalation clause,
        surcharge,
        price adjustment,
        pricing power,
      ]
  input-prices-locked:
    ask: Are the prices of the firm's main inputs fixed by contract or hedged for the coming year?
    words:
      [
        commodity hedges,
        fixed-price supply,
        spot prices,
        raw material prices,
        energy costs,
        forward purchases,
        unhedged,
        input costs,
      ]
  input-price-cover-ending:
    ask: Does a hedge or fixed-price contract for the firm's inputs expire or allow repricing within the year?
    words:
      [hedges expire, contract expires, price review, reopener, renegotiation, hardship clause, fixed until, roll off]
  price-competition-reported:
    ask: Does the firm report losing sales or cutting prices because of competitors?
    words:
      [
        pricing pressure,
        price competition,
        discounting,
        markdowns,
        lost market share,
        low-cost competitors,
        premium pricing,
        market leader,
      ]
  costs-in-other-currency:
    ask: Does the firm pay for its inputs in a different currency from the one in which it sells?
    words:
      [
        purchases denominated in,
        priced in US dollars,
        imported,
        transaction exposure,
        natural hedge,
        currency mismatch,
        invoiced in,
      ]
  currency-exposure-hedged:
    ask: Does the firm hedge its foreign currency exposure?
    words:
      [
        forward contracts,
        foreign exchange hedges,
        hedging policy,
        currency options,
        unhedged,
        natural hedge,
        hedge ratio,
        cross-currency swap,
      ]
  debt-in-unmatched-currency:
    ask: Has the firm borrowed, unhedged, in a currency other than that of its income?
    words:
      [
        foreign currency borrowings,
        dollar-denominated debt,
        denominated in,
        unhedged,
        swapped into,
        intercompany loan,
        foreign exchange losses,
      ]
  currency-hedge-can-lapse:
    ask: Can the firm's currency hedges be knocked out, cancelled by the bank or expire within the year?
    words:
      [
        knock-out,
        barrier,
        target redemption,
        hedges mature,
        break clause,
        termination event,
        rolling hedge,
        maturity of forward contracts,
      ]
  loan-has-financial-covenant:
    ask: Does the firm's borrowing carry a financial covenant that is tested regularly?
    words:
      [
        financial covenants,
        maximum leverage ratio,
        interest cover,
        tested quarterly,
        covenant-lite,
        springing covenant,
        net debt to EBITDA,
        debt free,
      ]
  covenant-already-waived:
    ask: Has the firm breached a loan covenant, or had one waived or relaxed?
    words:
      [
        covenant waiver,
        waiver expires,
        amendment,
        covenant reset,
        breach,
        forbearance,
        in compliance with covenants,
        covenant holiday,
      ]
  covenant-tightens:
    ask: Does a covenant limit tighten, or a waiver or allowed adjustment to earnings end, at a coming test date?
    words: [steps down, step-down, reverts to, waiver expires, add-backs, adjusted EBITDA, relief period, test date]
  credit-line-conditional:
    ask: May lenders refuse drawings on the firm's credit line or cancel it?
    words:
      [
        uncommitted,
        repayable on demand,
        material adverse change,
        drawstop,
        borrowing base,
        conditions precedent,
        committed facility,
        facility expires,
      ]
  company-debt-accelerates:
    ask: Can a downgrade or a default on other debt force the firm to repay early or post cash?
    words:
      [
        cross-default,
        cross-acceleration,
        rating trigger,
        immediately due,
        margin call,
        cash collateral,
        put option,
        mandatory prepayment,
      ]
  working-capital-financed:
    ask: Does the firm rely on factoring, supplier finance or commercial paper?
    words:
      [
        supplier finance,
        supply chain finance,
        reverse factoring,
        factoring,
        receivables sold,
        commercial paper,
        trade credit insurance,
      ]
  company-going-concern-doubt:
    ask: Have the auditors or directors reported doubt about the firm's ability to continue as a going concern?
    words:
      [
        going concern,
        material uncertainty,
        substantial doubt,
        emphasis of matter,
        adequate resources,
        viability statement,
      ]
  product-export-controlled:
    ask: Do export controls or sanctions apply to the products that the firm sells?
    words:
      [
        export controls,
        export licence,
        dual-use,
        entity list,
        Export Administration Regulations,
        embargo,
        import ban,
        tariffs,
        national security,
      ]
  sales-need-approval:
    ask: Does the firm need a government licence or product approval to sell in a main market?
    words:
      [
        regulatory approval,
        marketing authorisation,
        licence to operate,
        certification,
        registration,
        permit,
        renewal,
        type approval,
      ]
  sales-approval-questioned:
    ask: Has an authority refused, suspended or opened a review of the firm's permission to sell a product?
    words:
      [
        warning letter,
        licence denied,
        suspended,
        import alert,
        security review,
        presumption of denial,
        proposed ban,
        recall,
        approval renewed,
      ]
  sales-exemption-held:
    ask: Does the firm hold a lasting licence or exemption that lets it sell despite trade restrictions?
    words:
      [
        export licence granted,
        exemption,
        general licence,
        waiver,
        exclusion,
        temporary authorisation,
        licence expires,
        local production,
      ]

figures:
  cost_of_sales:
    name: Cost of sales
    ask: What was the firm's cost of sales for the year?
    words: [cost of sales, cost of goods sold, cost of revenue]
    unit: money a year
    from: [revenue - gross_profit]
  gross_profit:
    name: Gross profit
    ask: What was the firm's gross profit for the year?
    words: [gross profit, gross margin]
    unit: money a year
  operating_costs:
    name: Operating costs in a year
    ask: What were the firm's total operating costs for the year, including cost of sales?
    words: [total costs and expenses, total operating costs, total operating expenses, operating payments]
    unit: money a year
    from: [revenue - operating_profit]
  ebitda:
    name: EBITDA
    ask: What was the firm's EBITDA for the year?
    words: [EBITDA, adjusted EBITDA, covenant EBITDA]
    unit: money a year
    from: [operating_profit + depreciation]
  depreciation:
    name: Depreciation and amortisation
    ask: What was the firm's depreciation and amortisation for the year?
    words: [depreciation and amortisation, depreciation and amortization]
    unit: money a year
  debt:
    name: Borrowings
    ask: What are the firm's total borrowings?
    words: [total borrowings, total debt, loans and borrowings, gross debt]
    unit: money
  debt_due:
    name: Borrowings due within a year
    ask: How much of the firm's borrowings falls due within a year?
    words:
      [
        current portion of borrowings,
        current portion of long-term debt,
        debt due within one year,
        short-term borrowings,
        debt maturities,
      ]
    unit: money
  debt_interest:
    name: Interest on borrowings
    ask: What was the firm's interest expense on its borrowings for the year?
    words: [interest expense, finance costs, interest paid]
    unit: money a year
  company_leverage:
    name: Net debt as a multiple of EBITDA
    ask: What is the firm's actual ratio of net debt to EBITDA?
    words: [net debt to EBITDA, leverage ratio, net leverage]
    unit: times
    from: ['(debt - cash) / max(ebitda * 1 year, debt / 100)']
  covenant_max_leverage:
    name: Highest leverage that the covenant allows
    ask: What is the highest ratio of debt to EBITDA that the firm's loan covenant allows?
    words: [maximum leverage ratio, leverage covenant, net debt to EBITDA covenant, shall not exceed]
    unit: times
  covenant_min_cover:
    name: Lowest interest cover that the covenant allows
    ask: What is the lowest interest cover that the firm's loan covenant allows?
    words: [minimum interest cover, interest coverage ratio, interest cover covenant]
    unit: times
  covenant_min_cash:
    name: Lowest liquidity that the covenant allows
    ask: What minimum of cash or liquidity does the firm's loan covenant require?
    words: [minimum liquidity, minimum cash balance, liquidity covenant]
    unit: money
  company_tied_cash:
    name: Cash that is restricted or pledged
    ask: How much of the firm's cash is restricted, pledged or trapped abroad?
    words: [restricted cash, pledged cash, cash held as collateral, trapped cash]
    unit: money
  operating_cash_flow:
    name: Cash from operations
    ask: What was the firm's net cash from operating activities for the year?
    words:
      [
        net cash from operating activities,
        net cash provided by operating activities,
        net cash used in operating activities,
        operating cash flow,
      ]
    unit: money a year
  input_stock_days:
    name: Stock of the essential input
    ask: For how long can the firm keep producing from its stock of the essential input?
    words: [days of stock, weeks of supply, safety stock, inventory cover, buffer stock]
    unit: days
  input_replace_days:
    name: Time to replace the essential input
    ask: How long does it take to get the essential input from another supplier?
    words: [time to qualify a new supplier, lead time, qualification period, time to switch supplier]
    unit: days
  top_customer_share:
    name: Share of revenue from the largest customer
    ask: What share of the firm's revenue comes from its largest customer?
    words: [largest customer, customer concentration, major customers, significant customer]
    unit: percent
  order_book:
    name: Order book
    ask: What is the value of the firm's order book or backlog?
    words: [order book, backlog, remaining performance obligations, contracted revenue]
    unit: money
  contested_market_revenue:
    name: Revenue from the exposed market
    ask: What was the firm's revenue for the year from the foreign market at risk of trade restrictions or sanctions?
    words: [revenue by country, revenue by geography, net sales by region, export sales]
    unit: money a year
  contested_market_share:
    name: Share of revenue from the exposed market
    ask: What share of the firm's revenue comes from the foreign market at risk of trade restrictions or sanctions?
    words: [share of revenue by country, revenue by geography, percentage of net sales, export share]
    unit: percent
    from: ['100 * contested_market_revenue / revenue']
  fx_exposure:
    name: Unhedged currency exposure
    ask: What is the firm's net foreign currency exposure after hedging?
    words: [net foreign exchange exposure, unhedged exposure, net currency exposure, open currency position]
    unit: money
    from: ['100 * fx_sensitivity / fx_sensitivity_move']
  fx_sensitivity:
    name: Loss in the firm's currency sensitivity
    ask: How much profit does the firm say it would lose from an adverse move in exchange rates?
    words:
      [
        foreign exchange sensitivity,
        hypothetical change in exchange rates,
        effect on profit before tax,
        currency sensitivity,
      ]
    unit: money
  fx_sensitivity_move:
    name: Move in the firm's currency sensitivity
    ask: What percentage move in exchange rates does the firm's sensitivity analysis assume?
    words: [hypothetical change in exchange rates, foreign exchange sensitivity, strengthening or weakening]
    unit: percent

comparisons:
  input-gap-above-threshold:
    says: Replacing the input takes more than [14] days longer than the stock lasts.
    holds_if: input_replace_days > input_stock_days + [14] days
    of: production-stoppage
  input-stock-thin:
    says: Stock of the essential input lasts less than 45 days.
    holds_if: input_stock_days < 45 days
  sales-fall-above-threshold:
    says: The scenario's fall in sales is more than [15]%.
    holds_if: sales_fall > [15]
    of: revenue-fall
  top-customer-above-threshold:
    says: The largest customer brings more than [15]% of revenue.
    holds_if: top_customer_share > [15]
    of: revenue-fall
  order-book-short:
    says: The order book covers less than six months of revenue.
    holds_if: order_book < revenue * 1 year / 2
  contested-sales-above-fall-threshold:
    says: The exposed market brings more than [15]% of revenue.
    holds_if: contested_market_share > [15]
    of: revenue-fall
  cost-rise-above-margin-threshold:
    says: The scenario's rise in input costs takes more than [5] points off the gross margin.
    holds_if: cost_of_sales * cost_rise / revenue > [5]
    of: margin-squeeze
  tenth-on-costs-above-margin-threshold:
    says: A rise of a tenth in cost of sales takes more than [5] points off the gross margin.
    holds_if: cost_of_sales * 10 / revenue > [5]
    of: margin-squeeze
  fx-scenario-loss-above-threshold:
    says: The scenario's move in exchange rates costs more than [10]% of operating profit.
    holds_if: fx_exposure * fx_move / 100 > operating_profit * 1 year * [10] / 100
    of: currency-loss
  fx-sharp-move-above-threshold:
    says: A move of 15% in exchange rates costs more than [10]% of operating profit.
    holds_if: fx_exposure * 15 / 100 > operating_profit * 1 year * [10] / 100
    of: currency-loss
  leverage-headroom-thin:
    says: A fall of a fifth in EBITDA takes leverage past the covenant.
    holds_if: company_leverage / 0.8 > covenant_max_leverage
  leverage-past-usual-limit:
    says: Net debt is more than 3.5 times EBITDA.
    holds_if: company_leverage > 3.5
  sales-fall-breaks-leverage:
    says: After the scenario's fall in sales, net debt is above what the covenant allows.
    holds_if: debt - cash + covenant_max_leverage * (revenue - cost_of_sales) * 1 year * sales_fall / 100 > covenant_max_leverage * ebitda * 1 year
  cost-rise-breaks-leverage:
    says: After the scenario's rise in input costs, net debt is above what the covenant allows.
    holds_if: debt - cash + covenant_max_leverage * cost_of_sales * 1 year * cost_rise / 100 > covenant_max_leverage * ebitda * 1 year
  interest-cover-headroom-thin:
    says: A fall of a fifth in EBITDA, or a rise of a quarter in interest, takes interest cover below the covenant.
    holds_if: debt_interest * covenant_min_cover > ebitda * 0.8
  liquidity-covenant-close:
    says: Cash is less than one and a half times the minimum that the covenant requires.
    holds_if: cash < covenant_min_cash * 1.5
  liquidity-near-threshold:
    says: Cash and unused credit cover less than twice [30] days of operating costs.
    holds_if: cash + undrawn < 2 * operating_costs * 1 year * [30] / 365
    of: cash-shortfall
  cash-alone-below-threshold:
    says: Cash alone covers less than [30] days of operating costs.
    holds_if: cash < operating_costs * 1 year * [30] / 365
    of: cash-shortfall
  free-cash-below-threshold:
    says: Cash that is free to use and unused credit cover less than [30] days of operating costs.
    holds_if: cash + undrawn < company_tied_cash + operating_costs * 1 year * [30] / 365
    of: cash-shortfall
  maturities-drain-liquidity:
    says: Repaying the debt due within a year leaves less than [30] days of operating costs.
    holds_if: cash + undrawn < debt_due + operating_costs * 1 year * [30] / 365
    of: cash-shortfall
  sales-fall-drains-liquidity:
    says: A year of the scenario's lost gross profit, net of cash from operations, leaves less than [30] days of operating costs.
    holds_if: '(revenue - cost_of_sales) * 1 year * sales_fall / 100 + operating_costs * 1 year * [30] / 365 > cash + undrawn + operating_cash_flow * 1 year'
    of: cash-shortfall
  contested-sales-above-ban-threshold:
    says: The exposed market brings more than [10]% of revenue.
    holds_if: contested_market_share > [10]
    of: market-ban

assumptions:
  policy-gap-holds-the-rate: The gap between the two central banks keeps the currency at its new level.
  immaterial-risk-gets-no-plan: Having called the risk immaterial, the firm has prepared no other way to sell.
  input-buyers-queue-together: Every buyer turns to the same spare capacity at once.
  state-squeezes-chokepoint: The government keeps the restriction in place although its own firms lose by it.
  customers-destock: Customers run down their stocks, so orders fall further than final demand.
  lost-sales-replaced-slowly: New customers and markets take more than a year to replace those that are lost.
  prices-lag-costs: Selling prices follow costs with a lag of a quarter or more.
  currency-overshoots: The currency overshoots, and stays there past the reporting date.
  company-lenders-refuse-rollover: Lenders decline to renew debt that falls due during the stress.
  market-regulator-suspends-first: The authority suspends sales while it investigates.
