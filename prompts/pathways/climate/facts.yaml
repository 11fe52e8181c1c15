# Facts for the set climate.
questions:
  site-in-hazard-zone:
    ask: Does a critical site of the firm lie in an area exposed to flood, wildfire or storm?
    words:
      [
        flood zone,
        flood plain,
        river,
        coastal,
        storm surge,
        wildfire,
        hurricane,
        basement,
        elevation,
        location of data centres,
      ]
  weather-damage-insured:
    ask: Is damage from floods and storms to the firm's property or collateral insured?
    words:
      [
        property insurance,
        flood cover,
        flood insurance,
        business interruption insurance,
        natural catastrophe,
        self-insured,
        uninsured,
        reinsurance,
      ]
  weather-cover-restricted:
    ask: Does the firm's insurance exclude flood or storm damage, or cap it with a sub-limit?
    words:
      [
        flood exclusion,
        excluded perils,
        sub-limit,
        deductible,
        named storm,
        policy limit,
        retention,
        full replacement value,
      ]
  weather-failover-proven:
    ask: Has the firm run its critical services successfully from another site, in a test or a real incident?
    words:
      [
        failover test,
        switchover,
        disaster recovery test,
        recovery site,
        alternate site,
        tabletop,
        postponed,
        single site,
        live test,
      ]
  weather-staff-work-elsewhere:
    ask: Can staff run the firm's critical services from home or from another region?
    words: [remote working, work from home, work area recovery, alternate office, on site, split teams, remote access]
  weather-supplier-same-area:
    ask: Does a critical supplier serve the firm from the same area as the firm's own main site?
    words:
      [
        supplier location,
        hosting provider,
        same region,
        local supplier,
        colocation,
        telecoms carrier,
        exchange,
        single facility,
      ]
  hazard-collateral-clustered:
    ask: Is the firm's property lending or investment concentrated in a region exposed to flood, wildfire or storm?
    words:
      [
        mortgages in flood zones,
        geographic concentration,
        coastal,
        flood risk,
        wildfire,
        physical risk,
        residential mortgages,
        geographically diversified,
      ]
  hazard-priced-in-valuations:
    ask: Do the firm's property valuations take account of flood or wildfire risk?
    words:
      [
        valuation,
        appraisal,
        house price index,
        automated valuation,
        climate haircut,
        flood maps,
        hazard data,
        physical risk,
      ]
  hazard-insurers-withdrawing:
    ask: Have insurers withdrawn, refused renewals or raised premiums for natural hazards where the firm's collateral lies?
    words:
      [
        non-renewal,
        insurers withdrawing,
        uninsurable,
        premium increases,
        availability of insurance,
        affordability,
        protection gap,
        insurer of last resort,
      ]
  hazard-public-scheme:
    ask: Does a public scheme or pool guarantee natural hazard insurance for the properties behind the firm's loans?
    words:
      [
        Flood Re,
        National Flood Insurance Program,
        FAIR plan,
        catastrophe pool,
        state-backed,
        compulsory insurance,
        public scheme,
        private market,
      ]
  hazard-cover-monitored:
    ask: Does the firm check every year that its collateral is still insured against natural hazards?
    words:
      [
        insurance tracking,
        evidence of insurance,
        at origination,
        lender-placed,
        force-placed,
        lapsed,
        hazard insurance,
        uninsured properties,
      ]
  hazard-insurers-concentrated:
    ask: Is the firm's collateral insured through one insurer or a few regional insurers?
    words:
      [
        regional insurers,
        single insurer,
        block policy,
        panel of insurers,
        insurer rating,
        reinsurance,
        insurer concentration,
      ]
  collateral-poor-energy-labels:
    ask: Does the firm report property collateral with poor energy ratings?
    words: [energy performance certificate, EPC, energy label, rated F or G, minimum energy efficiency, retrofit]
  carbon-borrowers-have-plans:
    ask: Do the firm's carbon-intensive borrowers have funded transition plans?
    words:
      [
        client transition plans,
        credible transition plan,
        decarbonisation,
        capital expenditure,
        client engagement,
        aligned,
        laggards,
      ]
  carbon-stranding-assets-financed:
    ask: Does the firm finance coal, oil or gas assets with long-term loans or investments?
    words:
      [
        thermal coal,
        oil and gas,
        fossil fuel,
        project finance,
        maturity,
        phase-out,
        stranded assets,
        financed emissions,
        upstream,
      ]
  carbon-borrowers-weak:
    ask: Are the firm's carbon-intensive borrowers rated below investment grade or on a watch list?
    words:
      [
        sub-investment grade,
        investment grade,
        watch list,
        stage 2,
        forborne,
        leveraged,
        criticised,
        refinancing,
        energy portfolio,
      ]
  carbon-single-names-dominate:
    ask: Is the firm's carbon-intensive exposure concentrated in a few borrowers?
    words:
      [
        largest borrowers,
        single-name concentration,
        top ten exposures,
        large exposures,
        energy clients,
        granular,
        diversified,
      ]
  green-claim-published:
    ask: Has the firm publicly made a net zero pledge or marketed products as green or sustainable?
    words:
      [
        net zero,
        carbon neutral,
        emissions target,
        sustainable finance target,
        green products,
        green bond,
        Paris-aligned,
        ESG fund,
      ]
  green-claim-contradicted:
    ask: Has the firm financed or carried on an activity that its own environmental policy or claims rule out?
    words:
      [
        exclusion policy,
        exception,
        new coal,
        fossil fuel expansion,
        misclassified,
        ineligible,
        labelled green,
        restated emissions,
        in line with policy,
      ]
  green-claim-challenged:
    ask: Has a regulator, claimant or campaign group formally challenged an environmental claim of the firm?
    words:
      [
        greenwashing,
        complaint,
        climate litigation,
        misleading,
        advertising standards,
        lawsuit,
        investigation,
        warning letter,
      ]
  green-data-assured:
    ask: Has an independent party assured the data behind the firm's environmental claims?
    words:
      [
        limited assurance,
        reasonable assurance,
        independent verification,
        second party opinion,
        unaudited,
        estimates,
        data quality,
      ]
  green-claim-rests-on-offsets:
    ask: Does an environmental claim of the firm rely on carbon offsets or leave out part of its emissions?
    words:
      [carbon offsets, carbon credits, carbon neutral, Scope 3, own operations, excludes, financed emissions, boundary]

figures:
  hazard_exposure:
    name: Exposure to physical hazards
    ask: How much of the firm's loans or assets lies in areas exposed to flood, wildfire or storm?
    words:
      [
        physical risk exposure,
        exposure to flood,
        mortgages in flood zones,
        collateral exposed to physical risk,
        exposure to wildfire,
      ]
    unit: money
  hazard_modelled_loss:
    name: Loss from one severe weather event
    ask: What loss does the firm estimate or report from one severe flood, storm or wildfire?
    words: [probable maximum loss, catastrophe losses, estimated flood loss, weather losses, modelled loss]
    unit: money
  hazard_cover_limit:
    name: Limit of insurance for flood or storm
    ask: What is the limit of the firm's insurance for flood or storm damage?
    words: [flood sub-limit, limit of indemnity, policy limit, sum insured]
    unit: money
  property_backed_loans:
    name: Loans secured on property
    ask: What is the total of the firm's loans secured on property?
    words: [loans secured by real estate, total mortgages, residential mortgages, mortgage portfolio]
    unit: money
  hazard_share:
    name: Share of property collateral in hazard zones
    ask: What share of the firm's mortgages or property collateral lies in flood or wildfire zones?
    words: [share of mortgages in flood zones, properties at high flood risk, collateral exposed to physical risk]
    unit: percent
    from: ['100 * hazard_exposure / property_backed_loans']
  hazard_value_fall:
    name: Estimated fall in the value of exposed property
    ask: By what percentage does the firm estimate that property in flood or wildfire zones could fall in value?
    words: [fall in property values, climate haircut, valuation discount, flood discount]
    unit: percent
  hazard_ltv:
    name: Loan-to-value of property loans
    ask: What is the average loan-to-value ratio of the firm's property loans?
    words: [average loan-to-value, loan-to-value, LTV]
    unit: percent
  carbon_exposure:
    name: Exposure to carbon-intensive sectors
    ask: What is the firm's exposure to carbon-intensive sectors?
    words:
      [
        exposure to carbon-intensive sectors,
        carbon-related assets,
        oil and gas exposure,
        high-emitting sectors,
        fossil fuel exposure,
      ]
    unit: money
  carbon_defaults:
    name: Defaulted exposure to carbon-intensive sectors
    ask: How much of the firm's exposure to carbon-intensive sectors is non-performing or in default?
    words:
      [non-performing carbon-intensive, non-performing loans by industry, stage 3 oil and gas, nonaccrual energy loans]
    unit: money
  carbon_stress_default_rate:
    name: Carbon-intensive defaults in the firm's stress test
    ask: What share of carbon-intensive exposure defaults in the firm's climate stress test?
    words:
      [default rate in a disorderly transition, climate stress test, climate scenario analysis, cumulative default rate]
    unit: percent
  defaulting:
    name: Further share that defaults
    unit: percent

comparisons:
  hazard-loss-above-threshold:
    says: The loss from one severe weather event is more than [2]% of equity.
    holds_if: hazard_modelled_loss > equity * [2] / 100
    of: physical-damage
  hazard-tenth-above-threshold:
    says: Losing a tenth of the assets in hazard zones would cost more than [2]% of equity.
    holds_if: hazard_exposure / 10 > equity * [2] / 100
    of: physical-damage
  hazard-scenario-loss-above-threshold:
    says: The share of exposed assets that the scenario writes off is more than [2]% of equity.
    holds_if: hazard_exposure * written_off / 100 > equity * [2] / 100
    of: physical-damage
  hazard-loss-beyond-cover:
    says: The loss from one severe weather event exceeds the insurance limit by more than [2]% of equity.
    holds_if: hazard_modelled_loss > hazard_cover_limit + equity * [2] / 100
    of: physical-damage
  weather-closure-outlasts-threshold:
    says: The area stays closed for more than [48] hours.
    holds_if: site_closed > [48] hours
    of: weather-outage
  weather-closure-hurts-incomes:
    says: The area stays closed for more than a week.
    holds_if: site_closed > 7 days
  weather-recovery-beyond-threshold:
    says: The latest recovery took more than [48] hours.
    holds_if: recovery_hours > [48] hours
    of: weather-outage
  weather-fuel-runs-out:
    says: Backup power runs out more than [48] hours before the area reopens.
    holds_if: site_closed > generator_run_hours + [48] hours
    of: weather-outage
  weather-absence-beyond-plans:
    says: More than 30% of staff are unable to work.
    holds_if: absent > 30
  hazard-share-above-threshold:
    says: More than [10]% of property collateral lies in hazard zones.
    holds_if: hazard_share > [10]
    of: insurance-retreat
  hazard-estimate-above-threshold:
    says: The firm's own estimate of the fall in exposed property values is more than [15]%.
    holds_if: hazard_value_fall > [15]
    of: collateral-repricing
  hazard-market-fall-above-threshold:
    says: The scenario's fall in house prices is more than [15]%.
    holds_if: house_fall > [15]
    of: collateral-repricing
  hazard-thin-owner-equity:
    says: The average loan-to-value ratio is above 75%.
    holds_if: hazard_ltv > 75
  carbon-defaults-halfway:
    says: Defaults in carbon-intensive sectors are already more than half of the [10]% threshold.
    holds_if: '100 * carbon_defaults / carbon_exposure > [10] / 2'
    of: transition-defaults
  carbon-scenario-defaults-above-threshold:
    says: Today's defaults and those that the scenario adds are more than [10]% of carbon-intensive exposure.
    holds_if: '100 * carbon_defaults / carbon_exposure + defaulting > [10]'
    of: transition-defaults
  carbon-stress-above-threshold:
    says: More than [10]% of carbon-intensive exposure defaults in the firm's own stress test.
    holds_if: carbon_stress_default_rate > [10]
    of: transition-defaults
  carbon-book-exceeds-equity:
    says: Exposure to carbon-intensive sectors is greater than equity.
    holds_if: carbon_exposure > equity

assumptions:
  hazard-exceeds-defences: The event is worse than the one for which local defences were built.
  hazard-aid-comes-late: Public aid comes too late to keep local borrowers paying.
  hazard-prices-move-early: Buyers reprice decades of future damage as soon as one event or rule makes it plain.
  hazard-lenders-retreat-together: Lenders and insurers leave exposed areas together, so that nobody is left to finance or cover buyers.
  hazard-reinsurers-pull-capacity: Reinsurers cut capacity after a loss, and direct insurers pass the cut on at renewal.
  carbon-cost-stays-with-emitters: Emitters cannot pass an abrupt carbon price on to their customers.
  carbon-shock-brings-no-rate-relief: The central bank does not ease, because the shock raises prices as it cuts output.
  green-regulators-rule-publicly: Regulators prefer a public ruling to a quiet correction.
