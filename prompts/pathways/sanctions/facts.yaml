# Facts for the set sanctions-geopolitics.
questions:
  owner-sanctioned:
    ask: Is an owner or parent of the firm named on a sanctions list?
    words:
      [
        designated,
        sanctions list,
        SDN,
        asset freeze,
        shareholder,
        beneficial owner,
        parent company,
        restrictive measures,
      ]
  owner-state-linked:
    ask: Is the firm owned or controlled by a foreign state, a foreign state company, or a sanctioned or politically connected party?
    words:
      [
        controlling shareholder,
        ultimate parent,
        beneficial owner,
        state-owned,
        politically exposed,
        wholly owned,
        widely held,
        free float,
        sovereign fund,
      ]
  exposed-owner-directs-firm:
    ask: May a sanctioned or state-linked shareholder appoint the firm's board or direct its decisions?
    words:
      [
        appoint directors,
        shareholders' agreement,
        veto,
        golden share,
        voting rights,
        dominant influence,
        reserved matters,
        independent board,
      ]
  exposed-owner-stake-parked:
    ask: Has a sanctioned or state-linked owner passed shares to a relative, trust or associate?
    words: [transferred shares, family trust, nominee, call option, buy back, reduced its stake, divested, arm's length]
  firm-already-restricted:
    ask: Is the firm itself already subject to sanctions or other restrictive measures?
    words:
      [
        subject to sanctions,
        sectoral sanctions,
        restrictive measures,
        entity list,
        asset freeze,
        financing restrictions,
        designated,
      ]
  sanctions-licence-held:
    ask: Does a licence or exemption from a sanctions or export authority let the business continue?
    words:
      [
        general licence,
        general license,
        specific licence,
        wind-down,
        derogation,
        exemption,
        export licence,
        authorisation,
      ]
  deals-with-sanctioned-markets:
    ask: Does the firm do business with sanctioned parties or with customers in sanctioned or high-risk countries?
    words:
      [
        high-risk countries,
        high-risk jurisdictions,
        sanctioned countries,
        embargoed,
        non-resident customers,
        designated persons,
        re-export,
        distributors,
        dual-use,
      ]
  sanctions-breach-found:
    ask: Has the firm found or disclosed a payment or sale that may have breached sanctions?
    words:
      [
        apparent violation,
        sanctions breach,
        voluntary self-disclosure,
        OFAC,
        OFSI,
        subpoena,
        look-back review,
        released in error,
        sanctions investigation,
      ]
  sanctions-screening-faulted:
    ask: Has an audit, test or supervisor found a weakness in the firm's sanctions screening?
    words:
      [
        sanctions screening,
        screening tool,
        audit finding,
        list updates,
        fuzzy matching,
        transliteration,
        deficiencies,
        overdue remediation,
        effective,
      ]
  sanctions-alerts-backlogged:
    ask: Does the firm have a backlog of sanctions alerts or customer reviews?
    words:
      [
        alert backlog,
        unreviewed alerts,
        overdue reviews,
        awaiting review,
        auto-closed,
        know your customer,
        cleared within,
        compliance vacancies,
      ]
  sanctions-screening-covers-owners:
    ask: Does the firm's sanctions screening cover the beneficial owners of its customers?
    words:
      [
        beneficial owners,
        ownership and control,
        '50 percent rule',
        screened,
        name only,
        end user,
        due diligence,
        out of scope,
      ]
  dollar-second-correspondent:
    ask: Does the firm have a second bank or its own direct access for clearing US dollar payments?
    words:
      [
        correspondent bank,
        dollar clearing,
        nostro account,
        sole correspondent,
        second correspondent,
        USD payments,
        Fedwire,
        CHIPS,
        backup bank,
      ]
  dollar-bank-may-close:
    ask: May the bank that clears the firm's dollar payments suspend or close the account at its own discretion or on sanctions grounds?
    words:
      [
        correspondent,
        close the account,
        sole discretion,
        immediate effect,
        sanctions clause,
        suspend payments,
        risk appetite,
        notice of termination,
      ]
  dollar-bank-pulling-back:
    ask: Has a correspondent bank restricted, put under review or ended its relationship with the firm?
    words:
      [
        de-risking,
        correspondent,
        relationship review,
        exit the relationship,
        rejected payments,
        requests for information,
        account closure,
        renewed,
      ]
  dollar-funding-short-term:
    ask: Does the firm rely on short-term borrowing or swaps for its US dollars?
    words:
      [
        dollar funding,
        FX swaps,
        cross-currency swap,
        short-term funding,
        roll over,
        dollar deposits,
        dollar receipts,
        share of business in US dollars,
      ]
  transfers-abroad-restricted:
    ask: Does a government restrict, or have to approve, transfers of the firm's money out of a country where it operates?
    words:
      [
        capital controls,
        exchange controls,
        transfer restrictions,
        repatriation,
        central bank approval,
        convertibility,
        trapped cash,
        freely transferable,
        blocked account,
      ]
  assets-held-in-exposed-country:
    ask: Does the firm keep cash, securities or a subsidiary in a country under sanctions, conflict or political stress?
    words:
      [
        cash held by foreign subsidiaries,
        nostro balances,
        local subsidiary,
        local custodian,
        central securities depository,
        held locally,
        held offshore,
        swept,
        assets by country,
      ]
  assets-with-sanctioned-holder:
    ask: Are any of the firm's funds placed with a sanctioned or state-linked bank, custodian or parent?
    words:
      [
        placed with the parent,
        intragroup placement,
        due from banks,
        nostro,
        custodian,
        state-owned bank,
        frozen,
        blocked funds,
        cash pooling,
      ]
  country-risk-covered:
    ask: Is the firm's exposure to the foreign country covered by political risk insurance or a guarantee from outside that country?
    words:
      [
        political risk insurance,
        export credit guarantee,
        export credit agency,
        MIGA,
        offshore collateral,
        confirmed letter of credit,
        uninsured,
        net of guarantees,
      ]
  country-cover-excludes-event:
    ask: Does the firm's insurance or guarantee for foreign exposure exclude sanctions, war or blocked transfers?
    words:
      [
        sanctions exclusion,
        war exclusion,
        excluded,
        political risk,
        waiting period,
        transfer risk,
        policy covers,
        guarantee lapses,
      ]
  country-borrowers-unhedged:
    ask: Do the firm's foreign borrowers or customers owe it hard currency while earning local currency?
    words:
      [
        foreign currency loans,
        unhedged borrowers,
        dollar-denominated,
        local currency income,
        currency mismatch,
        export receipts,
        invoiced in,
      ]
  supplier-in-exposed-country:
    ask: Is a critical supplier, its parent or its delivery centre in a country under sanctions, conflict or political stress?
    words:
      [
        supplier country,
        ultimate parent,
        delivery centre,
        offshore,
        subcontractor,
        located in,
        sourced from,
        headquartered,
        country risk,
      ]
  supplier-under-sanctioning-law:
    ask: Is a critical supplier or its parent subject to US, UK or EU sanctions law?
    words:
      [
        US person,
        incorporated in,
        governing law,
        ultimate parent,
        US-origin,
        OFAC,
        Delaware,
        headquartered,
        supplier country,
      ]
  supply-export-controlled:
    ask: Does the firm depend on goods, software or technology that fall under export controls?
    words:
      [
        export controls,
        dual-use,
        export licence,
        Export Administration Regulations,
        controlled technology,
        ITAR,
        critical minerals,
        EAR99,
      ]

figures:
  exposed_owner_stake:
    name: Stake of sanctioned or state-linked owners
    ask: What share of the firm is held by sanctioned, state-owned or politically connected owners?
    words: [controlling shareholder, majority shareholder, state ownership, beneficial owner, shareholding]
    unit: percent
  country_exposure:
    name: Exposure to the countries in the scenario
    ask: What is the firm's total exposure to the foreign country at risk of sanctions, unrest or capital controls?
    words:
      [
        country exposure,
        exposure by country,
        cross-border exposure,
        assets by country,
        net investment in the subsidiary,
      ]
    unit: money
  country_cash:
    name: Cash held in the exposed country
    ask: How much of the firm's cash is held in a country under sanctions, unrest or capital controls?
    words:
      [
        cash held by foreign subsidiaries,
        nostro balances,
        cash subject to exchange controls,
        trapped cash,
        blocked funds,
      ]
    unit: money
  country_allowance:
    name: Allowance against the country exposure
    ask: How much has the firm already provided against its exposure to the foreign country?
    words: [country risk provision, allowance for country risk, allowance for credit losses on the exposure]
    unit: money

comparisons:
  exposed-owners-hold-half:
    says: Sanctioned or state-linked owners hold at least as much of the firm as all other owners together.
    holds_if: exposed_owner_stake >= 100 - exposed_owner_stake
  country-assets-above-threshold:
    says: Exposure to the country is more than [10]% of equity.
    holds_if: country_exposure > equity * [10] / 100
    of: trapped-assets
  country-cash-above-threshold:
    says: Cash held in the country is more than [10]% of equity.
    holds_if: country_cash > equity * [10] / 100
    of: trapped-assets
  restrictions-outlast-threshold:
    says: The restrictions last more than [30] days.
    holds_if: restrictions > [30] days
    of: trapped-assets
  country-half-loss-above-threshold:
    says: Losing half of the exposure to the country would cost more than [10]% of equity.
    holds_if: country_exposure / 2 > equity * [10] / 100
    of: country-losses
  country-full-loss-above-threshold:
    says: Losing the whole exposure to the country would cost more than [10]% of equity.
    holds_if: country_exposure > equity * [10] / 100
    of: country-losses
  country-scenario-loss-above-threshold:
    says: The share of the exposure that the scenario writes off is more than [10]% of equity.
    holds_if: country_exposure * written_off / 100 > equity * [10] / 100
    of: country-losses
  country-thinly-provided:
    says: Less than a quarter of the exposure to the country is already provided for.
    holds_if: country_allowance < country_exposure / 4
  wind-down-shorter-than-exit:
    says: Replacing the supplier takes longer than the time allowed to wind down.
    holds_if: exit_days > wind_down
  wind-down-too-short-to-comply:
    says: Less than 45 days are allowed to wind down business.
    holds_if: wind_down < 45 days

assumptions:
  allies-list-state-linked-firms: Sanctioning governments go on to list firms tied to the opposing state, and accept the cost to themselves.
  authorities-look-through-ownership: Authorities judge control by its substance, whatever the share register says.
  private-firms-overcomply: Banks and vendors withdraw further and sooner than sanctions require.
  target-state-retaliates: The country answers pressure by blocking or seizing foreign firms' assets.
  state-rations-hard-currency: A government that is losing reserves rations foreign exchange before it lets capital leave.
  correspondents-follow-each-other: When one correspondent leaves, the others follow and none takes its place.
  enforcers-make-examples: Authorities open formal cases early in a new sanctions programme, to deter others.
  country-limits-assume-exit: Management's plan to bring money home assumes a warning that it will not get.
