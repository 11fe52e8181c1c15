# Facts about a bank. Loss rates and durations inside the comparisons are model-written rules of thumb, and each
# `says` states the one that it uses. A figure with no `ask` is another id under which a case may give a key figure.
questions:
  central-bank-collateral-placed:
    ask: Does the firm have collateral in place at the central bank, ready to borrow against?
    words:
      [
        discount window,
        pre-positioned collateral,
        pledged to the Federal Reserve,
        central bank collateral pool,
        eligible collateral,
        standing facility,
        emergency liquidity,
        mobilise collateral,
      ]
  funding-plan-tested:
    ask: Has the firm tested its emergency sources of funding?
    words:
      [
        contingency funding plan,
        liquidity contingency plan,
        test borrowing,
        test transaction,
        tested,
        untested,
        dry run,
        monetisation,
      ]
  liquidity-buffer-encumbered:
    ask: Are any of the assets that the firm counts in its liquidity buffer pledged or blocked?
    words:
      [
        liquidity buffer,
        liquidity reserve,
        pledged,
        encumbered,
        unencumbered,
        freely available,
        lent under repo,
        blocked,
        lien,
      ]
  liquidity-limit-breached:
    ask: Has the firm breached one of its liquidity limits or shown a shortfall in a liquidity stress test?
    words:
      [
        liquidity stress test,
        survival period,
        survival horizon,
        limit breach,
        liquidity shortfall,
        risk appetite,
        within limits,
        early warning indicator,
      ]
  bank-liquidity-trapped-abroad:
    ask: Do local rules restrict the transfer of cash from the firm's foreign subsidiaries or branches?
    words:
      [
        trapped liquidity,
        transfer restrictions,
        capital controls,
        freely transferable,
        ring-fenced,
        liquidity held in subsidiaries,
        repatriate,
      ]
  bank-funds-by-currency-swaps:
    ask: Does the firm fund foreign-currency assets with short-term swaps or short-term foreign borrowing?
    words:
      [
        FX swaps,
        cross-currency swaps,
        US dollar funding,
        foreign currency funding,
        currency mismatch,
        matched funding,
        non-resident deposits,
      ]
  bank-funding-rating-trigger:
    ask: Does a cut in the firm's credit rating entitle its lenders or depositors to take their money back early?
    words:
      [
        rating trigger,
        downgrade,
        below investment grade,
        minimum rating,
        early repayment,
        termination event,
        cross-default,
        put option,
        acceleration,
      ]
  bank-rating-under-pressure:
    ask: Has a rating agency recently downgraded the firm or given it a negative outlook?
    words: [negative outlook, stable outlook, downgraded, review for downgrade, rating watch, affirmed, credit ratings]
  depositors-share-a-sector:
    ask: Are the firm's deposits concentrated in one industry or one connected group of customers?
    words:
      [
        deposit concentration,
        concentrated,
        diversified deposit base,
        granular,
        depositors by industry,
        client sectors,
        deposit platform,
        retail deposits,
      ]
  deposits-already-leaving:
    ask: Did the firm's total deposits fall in the latest period?
    words:
      [
        deposits decreased,
        deposits increased,
        deposit outflows,
        deposit attrition,
        net withdrawals,
        deposit growth,
        decline in deposits,
      ]
  bank-securities-hedged:
    ask: Does the firm currently hedge the interest rate risk of its securities portfolio?
    words:
      [
        fair value hedges,
        pay-fixed swaps,
        asset swaps,
        interest rate swaps,
        unhedged,
        terminated hedges,
        hedges expire,
        portfolio layer,
      ]
  bank-sold-securities-at-loss:
    ask: Has the firm recently sold securities or loans at a loss to raise cash?
    words:
      [
        loss on sale of securities,
        realized losses,
        realised loss,
        sold securities,
        repositioning,
        proceeds from sales,
        intent and ability to hold,
      ]
  bond-losses-kept-out-of-capital:
    ask: Does the firm exclude unrealised losses on available-for-sale securities from its regulatory capital?
    words:
      [
        AOCI opt-out,
        opt out,
        accumulated other comprehensive income,
        prudential filter,
        FVOCI reserve,
        unrealized losses,
        regulatory capital,
      ]
  bank-capital-relief-ending:
    ask: Is a waiver, a transitional relief or a rule that sets the firm's capital ratio due to change against it?
    words:
      [
        transitional arrangements,
        fully loaded,
        phase-in,
        waiver expires,
        output floor,
        buffer will increase,
        capital add-on,
        temporary relief,
        deduction from CET1,
      ]
  bank-capital-committed:
    ask: Has an owner or a state made a binding commitment to give the firm new capital?
    words:
      [
        capital commitment,
        parent guarantee,
        letter of comfort,
        letter of support,
        capital injection,
        shareholder support,
        keepwell,
        underwritten,
        no obligation,
      ]
  bank-under-prudential-order:
    ask: Is the firm under a supervisory order or an open finding about its capital, liquidity or risk management?
    words:
      [
        consent order,
        written agreement,
        memorandum of understanding,
        matters requiring attention,
        early intervention,
        capital restoration plan,
        supervisory findings,
        prompt corrective action,
      ]
  bank-going-concern-doubt:
    ask: Do the auditors or the directors express doubt about the firm's ability to continue as a going concern?
    words: [going concern, substantial doubt, material uncertainty, ability to continue, viability statement, wind down]
  bank-loss-making:
    ask: Did the firm report a net loss for the latest period?
    words: [net loss, net income, loss for the year, profit for the year, loss before tax, return on equity]
  bank-narrow-franchise:
    ask: Does the firm's business depend on one customer industry, product or partner?
    words: [business model, specialist lender, niche, monoline, concentration, we depend on, diversified, revenue mix]
  bank-loans-in-cyclical-sectors:
    ask: Is the firm's lending concentrated in construction, commercial property, leveraged or unsecured consumer loans?
    words:
      [
        loan concentration,
        loans by industry,
        construction and development,
        commercial real estate,
        leveraged lending,
        credit cards,
        unsecured consumer,
        subprime,
        diversified portfolio,
      ]
  bank-arrears-rising:
    ask: Did the firm's past-due, watch-list or non-performing loans rise in the latest period?
    words:
      [
        past due,
        arrears,
        criticized loans,
        special mention,
        watch list,
        stage 2,
        nonaccrual loans,
        non-performing loans,
        delinquencies,
      ]
  bank-credit-review-faulted:
    ask: Has an auditor, a supervisor or a review found faults in the firm's loan grading or provisioning?
    words:
      [
        loan review,
        material weakness,
        risk rating,
        under-provisioned,
        asset quality review,
        model validation,
        internal audit finding,
        underwriting exceptions,
      ]
  bank-loans-extended:
    ask: Has the firm extended or eased property loans for borrowers who had difficulty repaying?
    words:
      [
        maturity extension,
        term extension,
        forbearance,
        loan modifications,
        borrowers experiencing financial difficulty,
        covenant waiver,
        interest capitalised,
        restructured,
      ]
  property-valuations-current:
    ask: Has the firm's commercial property collateral been revalued within the past year?
    words:
      [
        appraisal,
        revalued,
        valuation date,
        value at origination,
        updated appraisals,
        indexed valuation,
        independent valuer,
        desktop valuation,
      ]
  bank-borrowers-owe-foreign-currency:
    ask: Does the firm lend in a foreign currency to borrowers who earn in their local currency?
    words:
      [
        foreign currency loans,
        unhedged borrowers,
        dollar-denominated loans,
        FX lending,
        local currency income,
        dollarisation,
        natural hedge,
        Swiss franc loans,
      ]
  bank-country-cover-held:
    ask: Are the firm's emerging-market loans covered by guarantees or insurance from outside the borrower's country?
    words:
      [
        export credit agency,
        political risk insurance,
        offshore collateral,
        country of ultimate risk,
        guaranteed by,
        risk transfer,
        uncovered,
      ]
  nii-falls-when-rates-rise:
    ask: Does the firm's rate sensitivity analysis show net interest income falling when rates rise?
    words:
      [
        net interest income sensitivity,
        liability sensitive,
        asset sensitive,
        parallel up,
        parallel shift,
        earnings at risk,
        rising rates,
        '+200',
      ]
  nii-falls-when-rates-fall:
    ask: Does the firm's rate sensitivity analysis show net interest income falling when rates fall?
    words:
      [
        net interest income sensitivity,
        asset sensitive,
        liability sensitive,
        parallel down,
        parallel shift,
        earnings at risk,
        declining rates,
        lower rates,
      ]
  bank-margin-narrowing:
    ask: Did the firm's net interest margin fall in the latest period?
    words:
      [net interest margin, margin decreased, margin increased, margin compression, cost of deposits, interest spread]
  bank-income-hedge-running:
    ask: Does the firm hold a structural hedge, swaps or floors that protect its interest income against falling rates?
    words:
      [
        structural hedge,
        receive-fixed swaps,
        interest rate floors,
        cash flow hedges,
        replicating portfolio,
        hedge matures,
        unhedged,
      ]
  bank-rate-limit-breached:
    ask: Has the firm breached one of its limits on interest rate risk?
    words:
      [interest rate risk limit, policy limits, limit breach, within limits, outlier test, IRRBB, exception approved]
  largest-exposure-secured:
    ask: Is the firm's exposure to its largest counterparty secured by collateral or guaranteed by a third party?
    words:
      [
        largest counterparty,
        largest borrower,
        largest exposure,
        unsecured,
        secured by,
        collateral held,
        guaranteed by,
        initial margin,
      ]
  bank-wrong-way-collateral:
    ask: Does the firm hold collateral or a guarantee issued by the borrower's own group?
    words:
      [
        wrong-way risk,
        own shares,
        pledged shares,
        affiliate guarantee,
        issued by the borrower,
        correlated collateral,
        share-backed loan,
      ]
  bank-netting-enforceable:
    ask: Does the firm have legally enforceable netting and collateral agreements with its counterparties?
    words:
      [
        master netting agreement,
        close-out netting,
        legal opinion,
        enforceable,
        ISDA,
        credit support annex,
        security perfected,
      ]
  single-name-limit-breached:
    ask: Has the firm breached or waived a limit on its exposure to one counterparty?
    words:
      [
        large exposure limit,
        single-name limit,
        legal lending limit,
        limit breach,
        limit excess,
        temporary increase,
        waiver,
        within limits,
      ]
  bank-connected-clients-split:
    ask: Does the firm count borrowers that share an owner or a guarantor as separate exposures?
    words:
      [
        connected clients,
        group of connected counterparties,
        common ownership,
        same owner,
        aggregated,
        treated separately,
        economic interdependence,
        related borrowers,
      ]
  bank-exposure-exempt-from-limit:
    ask: Is an exposure of the firm to its parent or another private counterparty exempt from the limit on single names?
    words:
      [
        intragroup exemption,
        exempt exposures,
        large exposure waiver,
        placed with the parent,
        due from affiliates,
        related party exposure,
      ]

figures:
  total_deposits: { name: Total deposits, unit: money }
  uninsured_deposits: { name: Total uninsured deposits, unit: money }
  cet1_capital: { name: Common equity tier 1 capital, unit: money }

  deposits:
    name: Deposits
    ask: What are the firm's total customer deposits?
    words: [total deposits, customer deposits, deposits from customers, customer accounts, due to customers]
    unit: money
    from: [total_deposits]
  uninsured:
    name: Uninsured deposits
    ask: What amount of the firm's deposits is uninsured?
    words:
      [
        uninsured deposits,
        estimated uninsured deposits,
        deposits in excess of the insurance limit,
        deposits above the guarantee limit,
        uncovered deposits,
      ]
    unit: money
    from: [uninsured_deposits, deposits * uninsured_share / 100, deposits - insured_deposits]
  uninsured_share:
    name: Share of deposits that is uninsured
    ask: What percentage of the firm's deposits is uninsured?
    words: [uninsured deposits, uninsured, above the guarantee limit, not covered by the deposit guarantee]
    unit: percent
  insured_deposits:
    name: Insured deposits
    ask: What amount of the firm's deposits is covered by deposit insurance or a deposit guarantee?
    words: [insured deposits, covered deposits, deposits covered by a deposit guarantee, protected deposits]
    unit: money
    from: [deposits * insured_share / 100]
  insured_share:
    name: Share of deposits that is insured
    ask: What percentage of the firm's deposits is covered by deposit insurance or a deposit guarantee?
    words: [insured deposits, covered deposits, covered by the deposit guarantee, protected deposits]
    unit: percent
  term_deposits:
    name: Term and notice deposits
    ask: What amount of the firm's deposits is held for a fixed term or at notice?
    words: [time deposits, term deposits, fixed-term deposits, certificates of deposit, notice accounts]
    unit: money
    from: [deposits - demand_deposits]
  demand_deposits:
    name: Deposits repayable on demand
    ask: What amount of the firm's deposits can be withdrawn on demand?
    words: [deposits repayable on demand, demand deposits, instant access savings, sight deposits, overnight deposits]
    unit: money
  free_deposits:
    name: Deposits that pay no interest
    ask: What amount of the firm's deposits pays no interest?
    words: [noninterest-bearing deposits, non-interest-bearing deposits, noninterest-bearing demand, current accounts]
    unit: money
  top_deposits:
    name: Deposits of the largest depositors
    ask: How much do the firm's largest depositors hold with it in total?
    words: [largest depositors, ten largest depositors, twenty largest depositors, top 20 depositors]
    unit: money
    from: [deposits * top_deposits_share / 100]
  top_deposits_share:
    name: Share of deposits held by the largest depositors
    ask: What percentage of the firm's deposits comes from its largest depositors?
    words: [largest depositors, ten largest depositors, top 20 depositors, deposit concentration]
    unit: percent
  assumed_run_off:
    name: Deposit outflow in the firm's own stress test
    ask: What percentage of uninsured or corporate deposits does the firm's liquidity stress test assume is withdrawn?
    words: [assumed deposit outflow, run-off rate, outflow assumption, deposit runoff]
    unit: percent
  short_wholesale:
    name: Short-term wholesale funding
    ask: How much short-term wholesale funding or short-term borrowing does the firm have?
    words:
      [
        short-term borrowings,
        short-term wholesale funding,
        wholesale funding maturing within one year,
        deposits from banks,
        due to banks,
      ]
    unit: money
  downgrade_call:
    name: Collateral due after a downgrade
    ask: How much more collateral must the firm post if its credit rating is cut?
    words: [additional collateral, two-notch downgrade, three-notch downgrade, credit-risk-related contingent features]
    unit: money

  hqla:
    name: High-quality liquid assets
    ask: What is the amount of the firm's high-quality liquid assets?
    words: [high-quality liquid assets, HQLA, liquidity buffer, liquidity pool, liquidity reserve]
    unit: money
  outflows:
    name: Net cash outflows
    ask: What are the total net cash outflows in the firm's liquidity coverage ratio?
    words: [net cash outflows, total net cash outflows, net outflows]
    unit: money
    from: [hqla * 100 / lcr]
  lcr:
    name: Liquidity coverage ratio
    ask: What is the firm's latest liquidity coverage ratio?
    words: [liquidity coverage ratio, LCR]
    unit: percent
  currency_lcr:
    name: Liquidity coverage in a foreign currency
    ask: What is the firm's liquidity coverage ratio in its main foreign currency?
    words: [LCR in US dollars, USD LCR, foreign currency LCR, LCR by currency]
    unit: percent
  nsfr:
    name: Net stable funding ratio
    ask: What is the firm's latest net stable funding ratio?
    words: [net stable funding ratio, NSFR]
    unit: percent
  buffer_pledged:
    name: Pledged part of the liquidity buffer
    ask: How much of the firm's liquidity buffer is pledged, encumbered or blocked?
    words: [of which pledged, of which encumbered, encumbered liquid assets, pledged as collateral]
    unit: money
  pledged_securities:
    name: Pledged securities
    ask: What amount of the firm's securities is pledged as collateral?
    words: [securities pledged, pledged securities, encumbered securities, assets pledged as collateral]
    unit: money
  unpledged_liquidity:
    name: Cash and unpledged securities
    unit: money
    from: [hqla - buffer_pledged, cash + afs_fair_value + htm_fair_value - pledged_securities]

  afs_fair_value:
    name: Securities available for sale
    ask: What is the fair value of the firm's securities that are available for sale or held at fair value through other comprehensive income?
    words:
      [
        available-for-sale securities,
        securities available for sale,
        financial assets at fair value through other comprehensive income,
        FVOCI securities,
      ]
    unit: money
  afs_loss:
    name: Unrealised loss on securities available for sale
    ask: What is the unrealised loss on the firm's available-for-sale or FVOCI securities?
    words: [unrealized losses on available-for-sale securities, unrealised loss on FVOCI securities, FVOCI reserve]
    unit: money
    from: [afs_amortised_cost - afs_fair_value]
  afs_amortised_cost:
    name: Cost of securities available for sale
    ask: What is the amortised cost of the firm's available-for-sale securities?
    words:
      [
        amortized cost of available-for-sale securities,
        total available-for-sale securities,
        available-for-sale securities,
      ]
    unit: money
  htm_amortised_cost:
    name: Carrying amount of securities held to maturity
    ask: What is the carrying amount of the firm's securities that are held to maturity or at amortised cost?
    words:
      [
        held-to-maturity securities,
        securities held to maturity,
        debt securities at amortised cost,
        bonds at amortised cost,
      ]
    unit: money
  htm_fair_value:
    name: Fair value of securities held to maturity
    ask: What is the fair value of the firm's securities that are held to maturity or at amortised cost?
    words:
      [
        fair value of held-to-maturity securities,
        held-to-maturity securities,
        fair value of debt securities at amortised cost,
        market value of the bonds,
      ]
    unit: money
  htm_loss:
    name: Unrealised loss on securities held to maturity
    ask: What is the unrealised loss on the firm's securities that are held to maturity or at amortised cost?
    words:
      [
        unrealized losses on held-to-maturity securities,
        unrealised loss on securities at amortised cost,
        unrecognised losses,
      ]
    unit: money
    from: [htm_amortised_cost - htm_fair_value]
  sovereign_bonds:
    name: Home government bonds
    ask: How much of its home government's debt does the firm hold?
    words: [domestic government bonds, sovereign exposure, government bonds, government securities, Treasury securities]
    unit: money

  cet1:
    name: CET1 capital
    ask: What is the amount of the firm's common equity tier 1 capital?
    words: [CET1 capital, common equity tier 1 capital]
    unit: money
    from: [cet1_capital, rwa * cet1_ratio / 100]
  cet1_ratio:
    name: CET1 ratio
    ask: What is the firm's latest common equity tier 1 ratio?
    words: [CET1 ratio, CET1 capital ratio, common equity tier 1 ratio]
    unit: percent
  rwa:
    name: Risk-weighted assets
    ask: What are the firm's total risk-weighted assets?
    words: [risk-weighted assets, total risk exposure amount, RWA]
    unit: money
  cet1_required:
    name: CET1 requirement including buffers
    ask: What CET1 ratio is the firm required to hold, including buffers?
    words:
      [
        CET1 requirement including buffers,
        CET1 capital ratio requirement,
        MDA threshold,
        SREP requirement for CET1,
        minimum plus capital conservation buffer,
      ]
    unit: percent
  cet1_stressed:
    name: Lowest CET1 ratio in a stress test
    ask: What was the firm's lowest CET1 ratio in its latest stress test?
    words: [stressed CET1 ratio, CET1 ratio in the adverse scenario, projected minimum CET1 ratio, CET1 low point]
    unit: percent

  loans:
    name: Loans
    ask: What are the firm's total gross loans to customers?
    words: [total loans, gross loans, loans and advances to customers, loans to customers, loans held for investment]
    unit: money
  loans_fair_value:
    name: Fair value of loans
    ask: What is the estimated fair value of the firm's loans?
    words: [fair value of loans, estimated fair value, fair value of loans and advances to customers]
    unit: money
  loans_year_before:
    name: Loans a year earlier
    ask: What were the firm's total gross loans at the end of the previous year?
    words: [total loans, gross loans, loans and advances to customers]
    unit: money
  provision:
    name: Provision for credit losses in a quarter
    ask: What was the firm's provision for credit losses for the latest three-month quarter?
    words: [provision for credit losses, credit impairment charge, loan impairment charges]
    unit: money a quarter
    from: [provision_year]
  provision_year:
    name: Provision for credit losses in a year
    ask: What was the firm's provision for credit losses for the full year?
    words: [provision for credit losses, credit impairment charge, loan impairment charges]
    unit: money a year
  loan_allowance:
    name: Allowance for credit losses
    ask: What is the balance of the firm's allowance for credit losses on loans?
    words: [allowance for credit losses, allowance for loan losses, expected credit loss allowance, loss allowance]
    unit: money
  bad_loans:
    name: Non-performing loans
    ask: What is the amount of the firm's non-performing loans?
    words: [non-performing loans, nonperforming loans, nonaccrual loans, stage 3 loans, impaired loans]
    unit: money
    from: [loans * bad_loan_ratio / 100]
  bad_loan_ratio:
    name: Non-performing loan ratio
    ask: What percentage of the firm's loans is non-performing?
    words: [non-performing loan ratio, NPL ratio, nonperforming loans to total loans, stage 3 ratio]
    unit: percent
  loan_write_offs:
    name: Net write-offs of loans in a year
    ask: What were the firm's net charge-offs or write-offs of loans for the full year?
    words: [net charge-offs, write-offs of loans, loans written off]
    unit: money a year
  emerging_loans:
    name: Exposure to emerging economies
    ask: What is the firm's credit exposure to emerging economies?
    words: [emerging markets exposure, exposure to emerging markets, cross-border outstandings, country exposure]
    unit: money
  mortgage_loans:
    name: Residential mortgages
    ask: What is the amount of the firm's residential mortgage loans?
    words: [residential mortgages, residential real estate loans, home loans, one-to-four family]
    unit: money
  cre_loans:
    name: Commercial property loans
    ask: What is the amount of the firm's commercial real estate loans?
    words: [commercial real estate loans, total commercial real estate, commercial property loans, commercial mortgages]
    unit: money
  cre_ltv:
    name: Loan-to-value of commercial property loans
    ask: What is the average loan-to-value ratio of the firm's commercial real estate loans?
    words: [weighted average loan-to-value, average LTV, loan-to-value]
    unit: percent
  cre_cover:
    name: Debt service cover of commercial property loans
    ask: What is the average debt service or interest cover of the firm's commercial real estate loans?
    words: [debt service coverage ratio, DSCR, interest cover ratio]
    unit: times
  cre_maturing:
    name: Commercial property loans that fall due within a year
    ask: What amount of the firm's commercial real estate loans matures within one year?
    words: [commercial real estate maturities, due in one year or less, maturing within 12 months, due for refinancing]
    unit: money
  cre_bad_loans:
    name: Non-performing commercial property loans
    ask: What amount of the firm's commercial real estate loans is non-performing?
    words:
      [
        non-performing commercial real estate loans,
        nonaccrual commercial real estate,
        stage 3 commercial property loans,
      ]
    unit: money
  office_loans:
    name: Office loans
    ask: What amount of the firm's loans is secured on offices?
    words: [office loans, office portfolio, office properties, office]
    unit: money
  construction_loans:
    name: Construction and development loans
    ask: What is the amount of the firm's construction and land development loans?
    words: [construction and land development, construction loans, development loans, development finance]
    unit: money

  nii:
    name: Net interest income in a quarter
    ask: What was the firm's net interest income for the latest three-month quarter?
    words: [net interest income]
    unit: money a quarter
    from: [nii_year]
  nii_year:
    name: Net interest income in a year
    ask: What was the firm's net interest income for the full year?
    words: [net interest income]
    unit: money a year
  nii_fall_rates_up:
    name: Fall in net interest income if rates rise by 100 basis points
    ask: By what percentage does the firm estimate that net interest income falls if rates rise by 100 basis points?
    words: [net interest income sensitivity, 100 basis point increase, +100 bps, parallel up]
    unit: percent
  nii_fall_rates_down:
    name: Fall in net interest income if rates fall by 100 basis points
    ask: By what percentage does the firm estimate that net interest income falls if rates fall by 100 basis points?
    words: [net interest income sensitivity, 100 basis point decrease, -100 bps, parallel down]
    unit: percent
  floating_loans:
    name: Loans at floating rates
    ask: What amount of the firm's loans carries a floating or variable rate?
    words: [variable-rate loans, floating-rate loans, loans with floating or adjustable rates]
    unit: money
    from: [loans * floating_share / 100, loans * (100 - fixed_share) / 100]
  floating_share:
    name: Share of loans at floating rates
    ask: What percentage of the firm's loans carries a floating or variable rate?
    words: [variable-rate loans, floating-rate loans, variable rate]
    unit: percent
  fixed_share:
    name: Share of loans at fixed rates
    ask: What percentage of the firm's loans carries a fixed rate?
    words: [fixed-rate loans, fixed-rate mortgages, fixed rate]
    unit: percent
  assumed_deposit_beta:
    name: Deposit beta that the firm assumes
    ask: What percentage of a rise in rates does the firm assume that it passes on to depositors?
    words: [deposit beta, pass-through rate, pass-through assumption]
    unit: percent

  largest_exposure:
    name: Largest exposure to one private counterparty
    ask: What is the firm's largest exposure to a single counterparty or borrower, other than a government or a central bank?
    words:
      [largest exposure, largest single exposure, largest counterparty, largest borrower, largest lending relationship]
    unit: money
    from: [cet1 * largest_exposure_share / 100]
  largest_exposure_share:
    name: Largest exposure as a share of capital
    ask: What percentage of the firm's capital is its largest exposure to a single counterparty?
    words: [largest exposure, large exposures, single-name concentration]
    unit: percent
  largest_collateral:
    name: Collateral held against the largest exposure
    ask: What is the value of the collateral that the firm holds against its largest exposure?
    words: [collateral held, collateral value, collateral received, secured by]
    unit: money
  bank_claims:
    name: Claims on other financial firms
    ask: How much is the firm owed by other banks and financial institutions?
    words:
      [
        loans and advances to banks,
        due from banks,
        loans to financial institutions,
        exposure to non-bank financial institutions,
      ]
    unit: money

comparisons:
  run-passes-deposit-limit:
    says: The scenario's withdrawals of uninsured deposits exceed [15]% of all deposits.
    holds_if: uninsured * run_off / 100 > deposits * [15] / 100
    of: deposit-flight
  uninsured-base-is-wide:
    says: Losing a quarter of uninsured deposits would take more than [15]% of all deposits.
    holds_if: uninsured / 4 > deposits * [15] / 100
    of: deposit-flight
  top-depositors-pass-limit:
    says: The largest depositors alone hold more than [15]% of deposits.
    holds_if: top_deposits > deposits * [15] / 100
    of: deposit-flight
  few-deposits-locked-in:
    says: Less than a quarter of deposits is held for a fixed term or at notice.
    holds_if: term_deposits < deposits / 4
  many-deposits-pay-nothing:
    says: More than 30% of deposits pay no interest.
    holds_if: free_deposits > deposits * 30 / 100
  yield-gap-draws-deposits:
    says: More than [15]% of deposits leave, if 10% of uninsured money goes for each point of the rate rise that is withheld.
    holds_if: uninsured * rate_rise / 100 * (100 - pass_through) / 100 / 10 > deposits * [15] / 100
    of: deposit-flight
  run-beyond-own-test:
    says: The scenario withdraws a greater share of deposits than the firm's own stress test assumes.
    holds_if: run_off > assumed_run_off
  uninsured-beyond-ready-assets:
    says: Uninsured deposits are more than twice cash and securities available for sale.
    holds_if: uninsured > 2 * (cash + afs_fair_value)
  run-exceeds-cash:
    says: The scenario's withdrawals exceed the firm's cash.
    holds_if: uninsured * run_off / 100 > cash
  run-exceeds-ready-assets:
    says: The scenario's withdrawals exceed cash and securities available for sale.
    holds_if: uninsured * run_off / 100 > cash + afs_fair_value
  run-exceeds-cash-and-lines:
    says: The scenario's withdrawals exceed cash and unused borrowing capacity.
    holds_if: uninsured * run_off / 100 > cash + undrawn
  run-exceeds-unpledged-assets:
    says: The scenario's withdrawals exceed the liquid assets that are free of any pledge.
    holds_if: uninsured * run_off / 100 > unpledged_liquidity
  cash-gone-before-support:
    says: A week's withdrawals, spread evenly, use up the firm's cash before central bank support arrives.
    holds_if: uninsured * run_off / 100 * min(1, support_delay / 7 days) > cash
  lenders-join-the-run:
    says: The withdrawals and a tenth of other liabilities together exceed cash and securities available for sale.
    holds_if: uninsured * run_off / 100 + (total_assets - deposits - equity) / 10 > cash + afs_fair_value
  maturities-outrun-support:
    says: Short-term wholesale funding, running off over 30 days, uses up the firm's cash before the central bank acts.
    holds_if: short_wholesale * min(1, support_delay / 30 days) > cash
  wholesale-exceeds-cash:
    says: Short-term wholesale funding exceeds the firm's cash.
    holds_if: short_wholesale > cash

  run-uses-lcr-surplus:
    says: The withdrawals, less the quarter that the ratio already allowed for, exceed liquid assets above [100]% cover.
    holds_if: uninsured * run_off / 100 * 3 / 4 > hqla - outflows * [100] / 100
    of: liquidity-coverage
  run-halves-liquid-assets:
    says: The scenario's withdrawals take more than half of cash and securities at market value.
    holds_if: uninsured * run_off / 100 > (cash + afs_fair_value + htm_fair_value) / 2
  lcr-margin-thin:
    says: The liquidity coverage ratio is less than 25 points above [100]%.
    holds_if: lcr - [100] < 25
    of: liquidity-coverage
  pledges-use-lcr-surplus:
    says: The pledged part of the buffer exceeds liquid assets above [100]% cover.
    holds_if: buffer_pledged > hqla - outflows * [100] / 100
    of: liquidity-coverage
  wholesale-uses-lcr-surplus:
    says: A third of short-term wholesale funding exceeds liquid assets above [100]% cover.
    holds_if: short_wholesale / 3 > hqla - outflows * [100] / 100
    of: liquidity-coverage
  downgrade-call-is-heavy:
    says: The collateral due after a downgrade exceeds a fifth of the firm's cash.
    holds_if: downgrade_call > cash / 5
  currency-cover-short:
    says: Liquidity coverage in the main foreign currency is below 100%.
    holds_if: currency_lcr < 100
  stable-funding-thin:
    says: The net stable funding ratio is less than 10 points above 100%.
    holds_if: nsfr - 100 < 10

  held-bond-loss-passes-limit:
    says: Selling half of the securities held to maturity would realise more than [5]% of CET1 capital.
    holds_if: htm_loss / 2 > cet1 * [5] / 100
    of: forced-asset-sale
  saleable-bond-loss-passes-limit:
    says: Selling half of the securities available for sale would realise more than [5]% of CET1 capital.
    holds_if: afs_loss / 2 > cet1 * [5] / 100
    of: forced-asset-sale
  shrinking-realises-loss:
    says: Selling held securities in step with the lost deposits would realise more than [5]% of CET1 capital.
    holds_if: htm_loss * uninsured * run_off / 100 / deposits > cet1 * [5] / 100
    of: forced-asset-sale
  rate-rise-makes-sales-costly:
    says: After the rate rise, at a duration of four years, selling a fifth of all securities would lose more than [5]% of CET1 capital.
    holds_if: (htm_loss + (afs_fair_value + htm_fair_value) * 4 * rate_rise / 10000) / 5 > cet1 * [5] / 100
    of: forced-asset-sale
  spreads-make-sales-costly:
    says: After spreads widen, at a duration of five years, selling a quarter of home government bonds would lose more than [5]% of CET1 capital.
    holds_if: sovereign_bonds * 5 * spread_rise / 10000 / 4 > cet1 * [5] / 100
    of: forced-asset-sale
  bank-cash-is-thin:
    says: Cash is less than 8% of deposits.
    holds_if: cash < deposits * 8 / 100

  hidden-loss-halves-equity:
    says: The unrealised loss on securities held to maturity exceeds half of equity.
    holds_if: htm_loss > equity / 2
  hidden-loss-passes-minimum:
    says: The unrealised loss on securities held to maturity exceeds CET1 capital above the 4.5% minimum.
    holds_if: htm_loss > cet1 - rwa * 4.5 / 100
  hidden-loss-uses-headroom:
    says: The unrealised loss on securities held to maturity exceeds CET1 capital above the requirement.
    holds_if: htm_loss > cet1 - rwa * cet1_required / 100
  marked-equity-thin:
    says: Equity, less the unrealised loss on securities held to maturity, is below 4% of assets.
    holds_if: equity - htm_loss < total_assets * 4 / 100
  marked-assets-exceed-equity:
    says: Loans and held securities are worth less than their book value by more than the firm's equity.
    holds_if: loans - loans_fair_value + htm_loss > equity
  bank-leverage-high:
    says: Assets are more than 18 times equity.
    holds_if: total_assets > 18 * equity
  bank-earnings-weak:
    says: A year's net income is below 0.3% of assets.
    holds_if: net_income * 1 year < total_assets * 0.3 / 100
  cet1-headroom-thin:
    says: The CET1 ratio is less than two points above the requirement.
    holds_if: rwa * 2 / 100 > cet1 - rwa * cet1_required / 100
  cet1-near-minimum:
    says: A loss of 4% of risk-weighted assets would take the CET1 ratio below the 4.5% minimum.
    holds_if: rwa * 4 / 100 > cet1 - rwa * 4.5 / 100
  stress-test-below-requirement:
    says: The lowest CET1 ratio in the latest stress test is below the requirement including buffers.
    holds_if: cet1_ratio - cet1_stressed > cet1_ratio - cet1_required
  asset-fall-uses-headroom:
    says: A fall of 1.5% in the value of all assets exceeds CET1 capital above the requirement.
    holds_if: total_assets * 1.5 / 100 > cet1 - rwa * cet1_required / 100
  recession-loss-uses-headroom:
    says: Loan losses of 1% for every three points of lost output and added unemployment exceed capital headroom and a year's profit.
    holds_if: loans * (output_fall + unemployment_rise) / 3 / 100 > cet1 - rwa * cet1_required / 100 + net_income * 1 year
  rate-loss-uses-headroom:
    says: The rate rise, at a duration of four years, costs securities available for sale more than the capital headroom.
    holds_if: afs_fair_value * 4 * rate_rise / 10000 > cet1 - rwa * cet1_required / 100
  spread-loss-uses-headroom:
    says: Wider spreads, at a duration of five years, cost home government bonds more than the capital headroom.
    holds_if: sovereign_bonds * 5 * spread_rise / 10000 > cet1 - rwa * cet1_required / 100
  property-loss-uses-headroom:
    says: Losing a quarter of the price fall on commercial property loans, and a twentieth on mortgages, exceeds the capital headroom.
    holds_if: cre_loans * commercial_fall / 400 + mortgage_loans * house_fall / 2000 > cet1 - rwa * cet1_required / 100
  one-name-uses-headroom:
    says: The scenario's loss on the largest exposure, before collateral, exceeds the capital headroom.
    holds_if: largest_exposure * written_off / 100 > cet1 - rwa * cet1_required / 100
  bank-claims-use-headroom:
    says: A tenth of the claims on other financial firms exceeds the capital headroom.
    holds_if: bank_claims / 10 > cet1 - rwa * cet1_required / 100
  property-book-triples-capital:
    says: Commercial property loans are more than three times CET1 capital.
    holds_if: cre_loans > 3 * cet1
  bad-loans-eat-reserves:
    says: Non-performing loans exceed half of equity and the loss allowance together.
    holds_if: bad_loans > (equity + loan_allowance) / 2

  recession-charge-passes-limit:
    says: Today's quarterly charge, plus as much again for every three points of lost output and added unemployment, exceeds [0.5]% of loans.
    holds_if: provision * 1 quarter * (1 + (output_fall + unemployment_rise) / 3) > loans * [0.5] / 100
    of: credit-losses
  property-charge-passes-limit:
    says: A fifth of the loss on property loans, taken as a quarter of the commercial price fall and a twentieth of the house price fall, exceeds [0.5]% of loans.
    holds_if: (cre_loans * commercial_fall / 400 + mortgage_loans * house_fall / 2000) / 5 > loans * [0.5] / 100
    of: credit-losses
  write-offs-near-limit:
    says: Three times the present quarterly write-offs exceeds [0.5]% of loans.
    holds_if: loan_write_offs * 1 year * 3 / 4 > loans * [0.5] / 100
    of: credit-losses
  allowance-gap-passes-limit:
    says: Raising the allowance to 60% of non-performing loans and 0.5% of all loans would cost more than [0.5]% of loans.
    holds_if: bad_loans * 60 / 100 + loans * 0.5 / 100 - loan_allowance > loans * [0.5] / 100
    of: credit-losses
  emerging-charge-passes-limit:
    says: A charge of 3% on the exposure to emerging economies exceeds [0.5]% of loans.
    holds_if: emerging_loans * 3 / 100 > loans * [0.5] / 100
    of: credit-losses
  bad-loans-already-high:
    says: More than 3% of loans are non-performing.
    holds_if: bad_loans > loans * 3 / 100
  loan-book-grew-fast:
    says: Loans grew by more than 15% in a year.
    holds_if: loans - loans_year_before > loans_year_before * 15 / 100

  property-equity-wiped-out:
    says: After the price fall, the average commercial property loan is above 90% of its building's value.
    holds_if: commercial_fall > 100 - cre_ltv / 0.9
  property-cover-thin:
    says: Rents cover commercial borrowers' debt service less than 1.4 times.
    holds_if: cre_cover < 1.4
  property-maturities-pass-limit:
    says: Half of the commercial property loans that fall due within a year is more than [10]% of the book.
    holds_if: cre_maturing / 2 > cre_loans * [10] / 100
    of: property-defaults
  office-loans-pass-limit:
    says: A third of office loans is more than [10]% of commercial property loans.
    holds_if: office_loans / 3 > cre_loans * [10] / 100
    of: property-defaults
  construction-loans-pass-limit:
    says: A third of construction loans is more than [10]% of commercial property loans.
    holds_if: construction_loans / 3 > cre_loans * [10] / 100
    of: property-defaults
  property-defaults-near-limit:
    says: A trebling of today's defaults would put more than [10]% of commercial property loans in default.
    holds_if: cre_bad_loans * 3 > cre_loans * [10] / 100
    of: property-defaults

  repricing-gap-passes-limit:
    says: The added cost of deposits, less the added yield on floating loans and cash, exceeds [20]% of net interest income.
    holds_if: (deposits * pass_through / 100 - floating_loans - cash) * rate_rise / 10000 / 4 > nii * 1 quarter * [20] / 100
    of: interest-income-squeeze
  # A sensitivity table may print a fall with either sign, so these two take its size and a question gives its direction.
  stated-rise-sensitivity-passes-limit:
    says: The firm's own sensitivity, scaled to the scenario's rate rise, exceeds [20]% of net interest income.
    holds_if: max(nii_fall_rates_up, 0 - nii_fall_rates_up) * rate_rise / 100 > [20]
    of: interest-income-squeeze
  stated-cut-sensitivity-passes-limit:
    says: The firm's own sensitivity, scaled to a cut of three points, exceeds [20]% of net interest income.
    holds_if: max(nii_fall_rates_down, 0 - nii_fall_rates_down) * 3 > [20]
    of: interest-income-squeeze
  free-funding-value-passes-limit:
    says: Earning three points less on deposits that pay no interest costs more than [20]% of net interest income.
    holds_if: free_deposits * 3 / 100 / 4 > nii * 1 quarter * [20] / 100
    of: interest-income-squeeze
  replacement-funding-passes-limit:
    says: Paying four points more to replace 30% of uninsured deposits costs more than [20]% of net interest income.
    holds_if: uninsured * 30 / 100 * 4 / 100 / 4 > nii * 1 quarter * [20] / 100
    of: interest-income-squeeze
  beta-error-passes-limit:
    says: Passing on more of the rise than the firm assumes costs more than [20]% of net interest income.
    holds_if: deposits * (pass_through - assumed_deposit_beta) / 100 * rate_rise / 10000 / 4 > nii * 1 quarter * [20] / 100
    of: interest-income-squeeze

  gross-name-loss-passes-limit:
    says: The scenario's loss on the largest exposure, before collateral, exceeds [10]% of equity.
    holds_if: largest_exposure * written_off / 100 > equity * [10] / 100
    of: single-name-loss
  net-name-loss-passes-limit:
    says: The loss on the largest exposure, after collateral at its fallen value, exceeds [10]% of equity.
    holds_if: (largest_exposure - largest_collateral * (100 - collateral_fall) / 100) * written_off / 100 > equity * [10] / 100
    of: single-name-loss
  largest-name-passes-limit:
    says: The largest exposure is more than [10]% of equity.
    holds_if: largest_exposure > equity * [10] / 100
    of: single-name-loss
  largest-name-near-legal-limit:
    says: The largest exposure is more than a fifth of CET1 capital.
    holds_if: largest_exposure > cet1 / 5

assumptions:
  bank-believes-its-own-claim: Management believes its own claim of loyal depositors, and so meets the first outflows late.
  depositors-act-on-marks: Uninsured depositors judge a bank by the market value of its assets once its losses are in the news.
  bank-buffer-spent-first: The bank pays from its liquidity buffer before it can raise new term funding.
  bank-counterparties-copy: Each lender and treasurer withdraws on seeing the others do so.
  bank-peers-sell-together: Other holders sell the same assets at the same time, and few buyers have room.
  bank-left-to-fail: The authorities resolve this bank rather than keep it open with public money.
  bank-equity-market-shut: New equity cannot be raised in time while the whole sector is weak.
  bank-supervisor-enforces: The supervisor applies its thresholds rather than waiving them for the sector.
  bank-buffer-use-allowed: The supervisor lets the bank draw its liquidity buffer below the requirement in a stress.
  bank-provisions-front-loaded: Expected-loss accounting books much of a downturn's cost in the quarter when forecasts turn.
  bank-no-buyer-in-time: No buyer takes the bank whole before the authorities step in.
  bank-dollar-funding-tightens: Foreign lenders withdraw from weaker currencies when global risk appetite falls.
  property-lenders-withdraw: Property lenders cut back together, so maturing loans find no refinancing.
  bank-rivals-bid-for-deposits: Rivals and money funds keep bidding for the bank's deposits after rates have peaked.
