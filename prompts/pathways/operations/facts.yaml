# Facts about outages, recovery, providers, staff and power.
questions:
  standby-can-take-over:
    ask: Does the firm have a second site or system that can take over its critical services?
    words:
      [
        second data centre,
        secondary data center,
        recovery site,
        standby site,
        failover,
        active-active,
        single data centre,
        single site,
        redundant,
        availability zones,
      ]
  standby-shares-site-hazard:
    ask: Does the standby site share a campus, flood plain or power supply with the main site?
    words:
      [
        same campus,
        same building,
        same grid,
        substation,
        flood plain,
        kilometres apart,
        miles apart,
        geographically separate,
        different region,
        standby site,
      ]
  standby-shares-network:
    ask: Do the main and standby sites share one network or one sign-in system?
    words:
      [
        same network,
        same domain,
        shared directory,
        Active Directory,
        stretched network,
        separate network,
        isolated recovery environment,
        standby site,
        both sites,
      ]
  latest-failover-succeeded:
    ask: Did the firm's latest attempt to switch to its standby site succeed?
    words:
      [
        failover test,
        switchover test,
        disaster recovery test,
        switched over,
        successful,
        failed,
        aborted,
        abandoned,
        test result,
      ]
  recovery-tested-end-to-end:
    ask: Has the firm tested the recovery of its critical systems end to end?
    words:
      [
        end-to-end test,
        disaster recovery test,
        continuity test,
        full failover,
        live test,
        tabletop,
        desk exercise,
        never tested,
        not been tested,
        postponed,
      ]
  recovery-test-left-system-out:
    ask: Was a critical system left out of the firm's latest recovery test?
    words:
      [
        out of scope,
        excluded,
        not tested,
        not included,
        test scope,
        all critical systems,
        recovery test,
        partial test,
        deferred,
      ]
  system-change-reversible:
    ask: Can the firm roll back a failed system change or migration?
    words:
      [
        rollback,
        roll back,
        back-out plan,
        revert,
        fallback,
        point of no return,
        fix forward,
        big bang,
        cutover,
        parallel run,
      ]
  system-change-tested-at-load:
    ask: Was the firm's new or changed system tested at full production load?
    words:
      [
        load test,
        performance test,
        volume test,
        peak load,
        production volumes,
        dress rehearsal,
        non-functional testing,
        test environment,
        go-live,
      ]
  system-change-open-defects:
    ask: Are serious defects still open in a system that the firm runs or is about to launch?
    words:
      [
        open defects,
        severity 1,
        critical defects,
        known issues,
        unresolved,
        go-live criteria,
        readiness,
        risk accepted,
        defects closed,
      ]
  emergency-access-separate:
    ask: Does the firm have emergency access to its systems that is separate from its main network?
    words:
      [
        out-of-band,
        break-glass,
        emergency access,
        console access,
        separate management network,
        satellite phones,
        alternative communications,
        remote access,
        offline runbooks,
      ]
  critical-roles-have-deputies:
    ask: Do the people who run the firm's critical systems and functions have trained deputies?
    words:
      [
        deputies,
        cross-training,
        succession plan,
        key person,
        key personnel,
        only one person,
        sole expert,
        cover for absence,
        single point of knowledge,
      ]
  operating-procedures-written:
    ask: Does the firm keep current written procedures for running and recovering its critical systems?
    words:
      [
        runbooks,
        recovery procedures,
        operating procedures,
        documented,
        undocumented,
        out of date,
        knowledge transfer,
        handover,
      ]
  critical-teams-short-staffed:
    ask: Does the firm have unfilled posts in its operations, technology or control teams?
    words:
      [
        vacancies,
        unfilled,
        staff shortage,
        understaffed,
        fully staffed,
        staff turnover,
        attrition,
        overtime,
        hiring freeze,
        resource constraints,
      ]
  staffing-cover-contracted:
    ask: Does the firm have a contract with an outside party to supply cover for its critical roles?
    words:
      [
        contractors,
        managed service,
        retainer,
        staff augmentation,
        vendor support,
        agency staff,
        call-off contract,
        interim staff,
        in-house only,
      ]
  critical-systems-bespoke:
    ask: Does the firm run a critical service on a bespoke or legacy system?
    words:
      [
        legacy system,
        bespoke,
        developed in-house,
        proprietary,
        mainframe,
        COBOL,
        customised,
        off-the-shelf,
        standard software,
      ]
  staff-absence-exercised:
    ask: Has the firm tested running its critical functions with key staff absent?
    words:
      [
        loss of staff,
        staff absence,
        pandemic exercise,
        strike,
        industrial action,
        mandatory leave,
        deputies,
        continuity exercise,
        not tested,
      ]
  second-check-can-be-waived:
    ask: May the second approval of a payment or system change be waived or overridden?
    words:
      [
        override,
        waiver,
        emergency change,
        single approver,
        self-approval,
        retrospective approval,
        four-eyes,
        dual control,
        system-enforced,
        exception,
      ]
  second-check-skipped-before:
    ask: Has a review found payments or system changes that bypassed the required second check?
    words:
      [
        segregation of duties,
        four-eyes,
        same person,
        unapproved changes,
        control failure,
        material weakness,
        audit finding,
        exceptions noted,
        operating effectively,
      ]
  binding-processing-deadlines:
    ask: Is the firm bound by law or scheme rules to send payments or reports by a fixed deadline?
    words:
      [
        cut-off time,
        execution time,
        same day,
        next business day,
        reporting deadline,
        scheme rules,
        statutory deadline,
        settlement deadline,
      ]
  payment-fallback-exists:
    ask: Does the firm have a manual or alternative way to send payments when its main system is down?
    words:
      [
        manual payment,
        manual processing,
        payment contingency,
        workaround,
        alternative channel,
        backup gateway,
        stand-in processing,
        contingency portal,
        no fallback,
      ]
  payment-fallback-exercised:
    ask: Has the firm tested its fallback for sending payments?
    words:
      [
        payment contingency test,
        manual processing,
        workaround,
        exercise,
        rehearsed,
        drill,
        never used,
        not tested,
        fallback,
      ]
  payments-use-one-gateway:
    ask: Do the firm's payments all pass through one processor, gateway or agent bank?
    words:
      [
        payment processor,
        payment gateway,
        service bureau,
        agent bank,
        sponsor bank,
        indirect participant,
        direct participant,
        sole,
        second connection,
        SWIFT,
      ]
  payment-cut-off-extendable:
    ask: Can the firm obtain an extension of the payment system's cut-off time?
    words:
      [
        cut-off time,
        extension,
        extended hours,
        settlement window,
        payment cycle,
        operating hours,
        '24/7',
        clearing house,
      ]
  telecom-carriers-diverse:
    ask: Are the firm's critical sites connected through two or more independent network carriers?
    words:
      [
        carrier,
        telecommunications provider,
        diverse routing,
        dual links,
        single link,
        leased line,
        network provider,
        same duct,
        internet connection,
      ]
  second-provider-contracted:
    ask: Does the firm have a second provider ready to take over the critical service?
    words:
      [
        alternative provider,
        alternative supplier,
        second provider,
        backup provider,
        multi-cloud,
        sole provider,
        single supplier,
        exclusive,
        substitutability,
        replacement,
      ]
  provider-exit-rehearsed:
    ask: Has the firm's plan for leaving its critical provider been tested?
    words:
      [
        exit plan,
        exit strategy,
        exit test,
        stressed exit,
        trial migration,
        transition plan,
        rehearsed,
        not tested,
        reviewed annually,
      ]
  provider-must-serve-transition:
    ask: Must the provider keep the service running for a transition period after the contract is terminated?
    words:
      [
        transition period,
        transition assistance,
        termination assistance,
        exit assistance,
        continue to provide,
        effect of termination,
        upon termination,
        cease,
        deconversion,
        wind-down,
      ]
  provider-may-stop-at-will:
    ask: May the provider suspend or end the service at its own discretion?
    words:
      [
        suspend,
        terminate for convenience,
        sole discretion,
        for any reason,
        immediate effect,
        without notice,
        discontinue,
        shall not suspend,
        only for material breach,
      ]
  provider-may-leave-on-firm-event:
    ask: May the provider terminate if the firm changes owner or falls into financial difficulty?
    words:
      [
        change of control,
        insolvency,
        bankruptcy,
        receivership,
        resolution,
        financial condition,
        material adverse change,
        may terminate,
      ]
  provider-insolvency-step-in:
    ask: Does the firm have escrow or step-in rights if the provider becomes insolvent?
    words:
      [
        escrow,
        step-in,
        source code,
        release event,
        insolvency,
        bankruptcy,
        administrator,
        ceases business,
        continuing licence,
      ]
  provider-must-return-data:
    ask: Must the provider return the firm's data when the service ends?
    words:
      [
        return of data,
        customer data,
        export,
        retrieve,
        machine-readable,
        data portability,
        upon termination,
        delete,
        no obligation to retain,
      ]
  provider-must-back-up:
    ask: Is the provider obliged to keep back-ups of the firm's data?
    words:
      [
        backup,
        back-up copies,
        responsible for backing up,
        loss of data,
        restore,
        replication,
        archive,
        customer is responsible,
      ]
  own-copy-outside-provider:
    ask: Does the firm hold its own copy of the data that its provider stores?
    words:
      [
        own copy,
        independent copy,
        local copy,
        data export,
        daily extract,
        data escrow,
        held by the provider,
        separate provider,
        backup,
      ]
  provider-must-keep-recovery-plan:
    ask: Is the provider obliged to maintain disaster recovery arrangements for the service?
    words:
      [
        disaster recovery plan,
        business continuity plan,
        recovery site,
        service levels,
        shall maintain,
        reasonable efforts,
        as is,
        as available,
        uninterrupted,
      ]
  provider-excused-by-disaster:
    ask: Does the contract excuse the provider from performing during a power cut, disaster or strike?
    words:
      [
        force majeure,
        beyond its reasonable control,
        act of God,
        power failure,
        utility failure,
        flood,
        strike,
        labour dispute,
        excused,
      ]
  subcontracting-needs-consent:
    ask: Does the provider need the firm's consent to subcontract the service?
    words:
      [
        subcontract,
        subcontractor,
        sub-outsourcing,
        sub-processor,
        prior written consent,
        may engage,
        delegate,
        right to object,
      ]
  provider-grants-audit-rights:
    ask: May the firm or its supervisor audit the provider?
    words:
      [
        right to audit,
        audit rights,
        inspection,
        access to premises,
        examination,
        competent authority,
        regulator access,
        books and records,
        SOC report,
      ]
  one-provider-runs-several-functions:
    ask: Does one provider run or host several of the firm's critical functions?
    words:
      [
        critical functions,
        supplier concentration,
        single point of failure,
        single provider,
        cloud hosting,
        core processing,
        hosted by,
        services include,
        rely on,
        different providers,
      ]
  providers-share-upstream-host:
    ask: Do several of the firm's providers depend on the same subcontractor, host or parent?
    words:
      [
        subcontractor,
        fourth party,
        same cloud,
        same data centre,
        ultimate parent,
        sub-outsourcing,
        underlying provider,
        hosted on,
        concentration,
      ]
  provider-sites-in-one-region:
    ask: Does the firm's critical provider deliver its service from a single site or region?
    words:
      [
        single region,
        one data centre,
        multi-region,
        availability zone,
        service location,
        hosted in,
        same region,
        geographically diverse,
      ]
  provider-may-stop-over-sanctions:
    ask: May the provider suspend or end the service because of sanctions or export controls?
    words:
      [
        sanctions,
        export controls,
        restricted party,
        designated person,
        OFAC,
        trade laws,
        unlawful to provide,
        suspend,
        terminate immediately,
      ]
  critical-service-run-abroad:
    ask: Is a critical service of the firm run from another country or by a foreign provider?
    words:
      [
        offshore,
        delivery centre,
        located in,
        incorporated in,
        headquartered in,
        foreign provider,
        third country,
        governing law,
        domestic,
        data location,
      ]
  shared-ai-model-in-operations:
    ask: Do several of the firm's critical functions rely on the same AI model or AI provider?
    words:
      [
        AI provider,
        foundation model,
        large language model,
        machine learning platform,
        model API,
        same model,
        generative AI,
        in production,
        pilot,
      ]
  service-runs-without-ai:
    ask: Does the firm have a rule-based or manual fallback for its AI systems?
    words:
      [
        fallback,
        rule-based,
        manual review,
        human agents,
        model unavailable,
        alternative model,
        kill switch,
        fully automated,
      ]
  records-replicated-continuously:
    ask: Are the firm's transaction records copied continuously to another site?
    words:
      [
        synchronous replication,
        real-time replication,
        mirrored,
        log shipping,
        continuous,
        nightly backup,
        daily backup,
        overnight,
        recovery point,
      ]
  backups-kept-off-site:
    ask: Does the firm keep back-ups at a different location from its main systems?
    words:
      [off-site, offsite, same site, same room, same data centre, remote copy, second location, vault, backup storage]
  resilience-findings-overdue:
    ask: Is the firm late in fixing an audit or supervisory finding about its systems or continuity?
    words:
      [
        overdue,
        past due,
        missed deadline,
        extended,
        remediation,
        open findings,
        audit finding,
        repeat finding,
        closed,
        on schedule,
      ]
  supervisor-criticised-resilience:
    ask: Has a supervisor raised findings about the firm's technology, outsourcing or continuity?
    words:
      [
        supervisory findings,
        examination findings,
        matters requiring attention,
        inspection,
        warning letter,
        deficiencies,
        skilled person,
        regulator,
        no findings,
      ]
  earlier-resilience-sanction:
    ask: Has the firm received an order or a fine over its systems or operational controls?
    words:
      [
        consent order,
        enforcement action,
        fine,
        civil money penalty,
        cease and desist,
        formal agreement,
        direction,
        final notice,
        reprimand,
      ]
  recent-major-outage:
    ask: Has the firm reported a major outage of a customer service?
    words:
      [
        major incident,
        outage,
        service disruption,
        unavailable,
        downtime,
        incident report,
        notified the regulator,
        service availability,
        no major incidents,
      ]
  site-has-generators:
    ask: Does the site that runs the firm's critical systems have a back-up generator?
    words:
      [
        generator,
        diesel,
        backup power,
        standby power,
        emergency power,
        uninterruptible power supply,
        UPS,
        batteries only,
      ]
  generator-load-test-passed:
    ask: Did the firm's generators carry the full load in their latest test?
    words:
      [
        generator test,
        load test,
        full load,
        load bank,
        black building test,
        transfer switch,
        failed to start,
        off load,
        overheated,
      ]
  generator-fuel-guaranteed:
    ask: Does the firm have a guaranteed or priority supply of generator fuel?
    words:
      [
        fuel contract,
        priority delivery,
        refuelling,
        resupply,
        fuel supplier,
        tanker,
        best efforts,
        guaranteed delivery,
        diesel,
      ]
  power-plant-exposed-to-water:
    ask: Are the firm's generators, fuel pumps or switchgear in a basement or a flood zone?
    words:
      [basement, below ground, ground floor, flood zone, flood level, raised, roof, fuel pumps, switchgear, generators]

figures:
  recovery_hours:
    name: Time to recover in the latest test
    ask: How long did it take to recover or restore a critical system in the firm's latest test or incident?
    words:
      [actual recovery time, recovery test, failover test, restore test, time to restore, restored in, recovery took]
    unit: hours
  rto_hours:
    name: Recovery time objective
    ask: What is the recovery time objective for the firm's critical system?
    words: [recovery time objective, RTO, target recovery time, recovery target, impact tolerance]
    unit: hours
  notice_days:
    name: Notice from the provider
    ask: How much notice must the provider give before it ends the service?
    words: [notice period, written notice, prior notice, notice of termination, termination for convenience]
    unit: days
  exit_days:
    name: Time to replace the provider
    ask: How long does the firm need to move the service to another provider?
    words: [time to replace, exit time, migration time, exit plan, time to migrate, replacement would take]
    unit: days
  workaround_endurance:
    name: Time that a workaround can be sustained
    ask: For how long can the firm keep its critical services going on its workaround or contingency arrangements?
    words:
      [
        workaround can be sustained,
        manual workaround,
        contingency arrangements,
        maximum tolerable period,
        alternative office,
      ]
    unit: days
  standby_capacity_share:
    name: Capacity of the standby site
    ask: What share of the normal workload can the standby site carry?
    words: [standby capacity, capacity of the recovery site, share of production load, secondary site capacity]
    unit: percent
  daily_payment_count:
    name: Payments on a normal day
    ask: How many payments does the firm send on a normal day?
    words: [payments a day, daily payment volume, payments per day, average daily transactions, outgoing payments]
    unit: payments a day
  fallback_payment_capacity:
    name: Capacity of the payment fallback
    ask: How many payments a day can the firm send by its manual or fallback process?
    words: [manual capacity, manual processing, contingency capacity, processed manually, fallback capacity]
    unit: payments a day
  tested_payment_capacity:
    name: Capacity of the payment system
    ask: How many payments a day has the firm's payment system been shown to handle?
    words: [payment system capacity, peak volume tested, maximum throughput, tested capacity, load test]
    unit: payments a day
  record_copy_interval:
    name: Time between copies of the records
    ask: How much time passes between one back-up or copy of the firm's transaction data and the next?
    words: [backup frequency, backup interval, replication lag, backed up every, snapshot interval]
    unit: hours
    from: [rpo_hours]
  rpo_hours:
    name: Recovery point objective
    ask: What is the recovery point objective for the firm's transaction data?
    words: [recovery point objective, RPO, maximum data loss]
    unit: hours
  data_retrieval_window:
    name: Time allowed to retrieve data
    ask: For how long after the service ends does the provider keep the firm's data available?
    words: [retrieval period, data retention after termination, days after termination, deletion of customer data]
    unit: days
  qualified_operators:
    name: People qualified to run the function
    ask: How many people are qualified to run the firm's critical system or function?
    words: [qualified staff, trained operators, specialists, engineers, key staff, administrators]
    unit: people
  authorised_approvers:
    name: People authorised to approve
    ask: How many people are authorised to approve the firm's payments or system changes?
    words: [authorised approvers, authorised signatories, approvers, payment releasers, checkers]
    unit: people
  planned_absence_share:
    name: Absence that the plan allows for
    ask: What share of staff does the firm's continuity plan assume to be absent?
    words: [absence rate, staff absence, absenteeism, staff unavailable, planning assumption]
    unit: percent
  key_staff_notice:
    name: Notice that key staff must give
    ask: How much notice must the firm's key staff give before they leave?
    words: [staff notice period, employee notice period, notice of resignation, handover period]
    unit: days
  generator_run_hours:
    name: Running time on stored fuel
    ask: For how long can the firm's back-up power run on the fuel held on site?
    words: [hours of fuel, fuel on site, generator run time, fuel autonomy, fuel reserve, fuel supply, backup power]
    unit: hours

comparisons:
  tested-recovery-passes-outage-limit:
    says: The latest recovery took more than [24] hours.
    holds_if: recovery_hours > [24] hours
    of: critical-service-outage
  diagnosis-and-recovery-pass-outage-limit:
    says: Finding the cause and then recovering takes more than [24] hours.
    holds_if: diagnosis + recovery_hours > [24] hours
    of: critical-service-outage
  unrehearsed-recovery-passes-outage-limit:
    says: The latest recovery, with half as long again for surprise, takes more than [24] hours.
    holds_if: recovery_hours * 1.5 > [24] hours
    of: critical-service-outage
  tested-recovery-doubles-objective:
    says: The latest recovery took more than twice the recovery time objective.
    holds_if: recovery_hours > 2 * rto_hours
  tested-recovery-misses-objective:
    says: The latest recovery took longer than the recovery time objective.
    holds_if: recovery_hours > rto_hours
  diagnosis-and-recovery-double-objective:
    says: Finding the cause and then recovering takes more than twice the recovery time objective.
    holds_if: diagnosis + recovery_hours > 2 * rto_hours
  equipment-wait-doubles-objective:
    says: The wait for new equipment is more than twice the recovery time objective.
    holds_if: equipment_wait > 2 * rto_hours
  closure-outlasts-workaround:
    says: The site stays closed for longer than the workaround can be sustained.
    holds_if: site_closed > workaround_endurance
  restrictions-outlast-workaround:
    says: The restrictions last longer than the workaround can be sustained.
    holds_if: restrictions > workaround_endurance
  standby-undersized:
    says: The standby site can carry less than three quarters of the normal workload.
    holds_if: standby_capacity_share < 75
  provider-exit-outlasts-notice:
    says: Replacing the provider takes longer than the notice that it must give.
    holds_if: exit_days > notice_days
  provider-warning-too-short:
    says: The warning is shorter than the wait for a new provider and the move together.
    holds_if: warning < onboarding + exit_days
  provider-notice-under-half-year:
    says: The provider's notice is under six months, which is little for moving a critical system.
    holds_if: notice_days < 180 days
  provider-wind-down-too-short:
    says: The time allowed to wind down is shorter than the time needed to replace the provider.
    holds_if: wind_down < exit_days
  data-gone-before-new-provider:
    says: The provider may delete the data before a new provider can start.
    holds_if: warning + data_retrieval_window < onboarding
  payment-fallback-too-small:
    says: A day's work on the fallback leaves more than [10]% of a normal day's payments unsent.
    holds_if: fallback_payment_capacity < daily_payment_count * (100 - [10]) / 100
    of: payment-backlog
  payment-peak-exceeds-capacity:
    says: The day's volume is above what the payment system has been shown to handle.
    holds_if: daily_payment_count * peak_volume / 100 > tested_payment_capacity
  record-copies-over-an-hour-apart:
    says: More than an hour passes between copies of the transaction records.
    holds_if: record_copy_interval > 1 hours
  absence-leaves-no-operator:
    says: The absence leaves less than one qualified person, on average.
    holds_if: qualified_operators * (100 - absent) / 100 < 1
  absence-leaves-no-second-approver:
    says: The absence leaves fewer than two authorised approvers, on average.
    holds_if: authorised_approvers * (100 - absent) / 100 < 2
  absence-exceeds-plan:
    says: More staff are absent than the continuity plan allows for.
    holds_if: absent > planned_absence_share
  rehiring-outlasts-staff-notice:
    says: Hiring and training a replacement takes longer than the notice that key staff give.
    holds_if: rehire > key_staff_notice
  blackout-outlasts-stored-fuel:
    says: The power cut lasts longer than the fuel held on site.
    holds_if: generator_run_hours < blackout
  fuel-ends-before-delivery-or-grid:
    says: The stored fuel runs out before either a delivery arrives or the grid returns.
    holds_if: generator_run_hours < min(blackout, fuel_wait)
  stored-fuel-under-two-days:
    says: The site holds fuel for less than two days.
    holds_if: generator_run_hours < 48 hours

assumptions:
  nobody-sheds-load-in-time: Staff trust the claim, and shed no load while the fuel lasts.
  workarounds-decay: Improvised workarounds cannot carry a critical service at full volume.
  weaknesses-line-up-in-recovery: A real incident exposes faults that lay dormant in the recovery arrangements.
  provider-uses-its-exit-rights: A provider under pressure uses its right to stop, and does no more than its contract requires.
  customers-queue-for-same-suppliers: Replacement supply is rationed, and the firm is not first in the queue.
  untried-plan-fails-first-use: A safeguard that has never been tried falls short the first time that it is needed.
  administrator-disregards-contract: An insolvent provider's promises of help are worth little unless the firm can act for itself.
  supervisor-escalates-after-incident: After a public incident, the supervisor moves from persuasion to formal powers.
  deadline-outranks-internal-check: Managers who cannot meet both put a legal deadline before an internal check.
  providers-overcomply-with-states: Providers obey the state that has power over them, and withdraw further than its law requires.
  peers-crowd-payment-contingency: When shared infrastructure fails, many firms need the same contingency channel at once.
  one-model-fails-everywhere: A fault in a shared model, or its withdrawal, reaches every process that uses it at once.
  weather-cuts-grid-and-roads: Severe weather cuts the grid and blocks deliveries to the site together.
