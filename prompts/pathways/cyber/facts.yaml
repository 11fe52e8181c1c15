# Facts about attacks, back-ups, data theft and fraud.
questions:
  backup-offline-or-immutable:
    ask: Does the firm keep a back-up that is offline or immutable?
    words:
      [
        immutable,
        offline backup,
        air-gapped,
        write-once,
        tape,
        vault,
        isolated copy,
        online backup,
        network share,
        backups,
      ]
  production-admins-reach-backups:
    ask: Can the administrator accounts for production systems also change or delete the back-ups?
    words:
      [
        backup administrator,
        same credentials,
        same accounts,
        domain administrator,
        separate credentials,
        backup console,
        delete backups,
        same domain,
        backup access,
        Active Directory,
      ]
  backup-restore-proven:
    ask: Has the firm successfully restored a critical system from back-up in a test?
    words:
      [
        restore test,
        restoration test,
        test restore,
        restored from backup,
        rebuild,
        recovery exercise,
        restore failed,
        never tested,
        not been tested,
      ]
  backups-omit-critical-system:
    ask: Is any critical system left outside the firm's protected back-ups?
    words:
      [
        backup coverage,
        not backed up,
        excluded,
        not yet covered,
        all critical systems,
        backup failures,
        exception,
        rollout,
        immutable,
      ]
  network-is-segmented:
    ask: Is the firm's network divided into separate security zones?
    words:
      [
        network segmentation,
        segmented,
        flat network,
        security zones,
        lateral movement,
        internal firewalls,
        zero trust,
        isolated,
      ]
  privileged-access-needs-second-factor:
    ask: Does all administrator and remote access to the firm's systems need a second factor?
    words:
      [
        multi-factor authentication,
        MFA,
        two-factor,
        hardware token,
        password only,
        single factor,
        privileged access,
        remote access,
        VPN,
        exempt,
      ]
  serious-security-flaws-open:
    ask: Does the firm have serious security weaknesses that are still open?
    words:
      [
        unpatched,
        overdue patches,
        critical vulnerabilities,
        unsupported software,
        end of life,
        penetration test findings,
        high-risk findings,
        remediated,
        remain open,
      ]
  security-watched-all-hours:
    ask: Are the firm's systems monitored for attacks around the clock?
    words:
      [
        security operations centre,
        security operations center,
        '24/7',
        around the clock,
        endpoint detection,
        security monitoring,
        managed detection,
        business hours,
        weekends,
      ]
  customer-records-encrypted:
    ask: Is the customer data that the firm stores encrypted?
    words:
      [
        encrypted at rest,
        encryption,
        unencrypted,
        plain text,
        tokenised,
        masked,
        key management,
        customer database,
        personal data,
      ]
  bulk-data-export-controlled:
    ask: Does the firm block or detect bulk exports of customer data?
    words:
      [
        data loss prevention,
        DLP,
        bulk export,
        exfiltration,
        download limits,
        database activity monitoring,
        outbound traffic,
        removable media,
      ]
  security-review-contradicts-policy:
    ask: Has a test or audit found that one of the firm's security controls was ineffective?
    words:
      [
        penetration test,
        red team,
        audit finding,
        ineffective,
        testers gained access,
        control deficiency,
        material weakness,
        qualified opinion,
        no significant findings,
      ]
  earlier-cyber-breach:
    ask: Has the firm suffered a data breach or a successful cyber attack?
    words:
      [
        data breach,
        cybersecurity incident,
        unauthorised access,
        unauthorized access,
        compromised,
        ransomware attack,
        notified customers,
        have not experienced,
      ]
  supplier-holds-customer-records:
    ask: Does a supplier store or process the personal data of the firm's customers?
    words:
      [
        data processor,
        sub-processor,
        customer data,
        personal data,
        hosted by,
        third-party service providers,
        data processing agreement,
        outsourced,
      ]
  supplier-security-checked:
    ask: Is the security of the firm's critical suppliers independently assessed?
    words:
      [
        supplier security assessment,
        assurance report,
        SOC 2,
        ISAE 3402,
        ISO 27001,
        vendor risk,
        due diligence,
        right to audit,
        self-assessment,
        questionnaire,
      ]
  supplier-has-standing-admin-access:
    ask: Does a supplier have permanent administrator access to the firm's production systems?
    words:
      [
        supplier remote access,
        vendor accounts,
        privileged access,
        standing access,
        always-on,
        just-in-time,
        time-limited,
        managed service provider,
        remote support,
        shared accounts,
      ]
  supplier-updates-staged:
    ask: Does the firm check suppliers' software updates before they reach production?
    words:
      [
        software updates,
        automatic updates,
        vendor patches,
        staging,
        test environment,
        code signing,
        software supply chain,
        pushed directly,
      ]
  ai-assistant-reads-customer-records:
    ask: Does an AI assistant or agent have access to the firm's customer records?
    words:
      [
        chatbot,
        virtual assistant,
        AI agent,
        copilot,
        large language model,
        generative AI,
        customer records,
        account data,
        retrieval,
      ]
  ai-tested-against-manipulation:
    ask: Have the firm's AI systems been tested against deliberate manipulation?
    words:
      [
        prompt injection,
        adversarial testing,
        red teaming,
        jailbreak,
        guardrails,
        spoofing test,
        model validation,
        evasion,
      ]
  supplier-ai-acts-in-production:
    ask: Can a supplier's AI tool run commands or change code in the firm's production systems?
    words:
      [
        AI agent,
        coding assistant,
        autonomous,
        automated remediation,
        AIOps,
        tool access,
        production access,
        human approval,
        read-only,
      ]
  voice-or-face-alone-authorises:
    ask: Does the firm accept a voice, a video call or a face alone as authority for a payment or account change?
    words:
      [
        voice authentication,
        voice biometrics,
        voiceprint,
        video call,
        telephone instruction,
        facial recognition,
        selfie,
        verbal approval,
        one-time code,
        second factor,
      ]
  identity-checks-detect-synthetics:
    ask: Do the firm's identity checks include detection of synthetic voices, images or documents?
    words:
      [
        liveness detection,
        deepfake,
        synthetic identity,
        voice cloning,
        anti-spoofing,
        document verification,
        identity verification,
        remote onboarding,
        chip reading,
      ]
  payment-instructions-called-back:
    ask: Does the firm confirm new payees and unusual payment requests through a separate channel?
    words:
      [
        call-back,
        callback,
        known number,
        out-of-band,
        payment verification,
        confirmation of payee,
        change of bank details,
        independent confirmation,
        by e-mail,
      ]
  firm-bears-customer-fraud:
    ask: Does the firm reimburse customers who lose money to fraud?
    words:
      [
        reimburse,
        refund,
        authorised push payment,
        unauthorised transactions,
        liable,
        fraud guarantee,
        chargebacks,
        customer bears,
      ]
  crime-policy-covers-deception:
    ask: Does the firm's insurance cover losses from impersonation or social engineering?
    words:
      [
        crime insurance,
        social engineering,
        fidelity bond,
        cyber insurance,
        exclusion,
        sub-limit,
        voluntary parting,
        funds transfer fraud,
      ]
  one-person-can-release-payment:
    ask: Can one employee both enter and release a payment, or alter its details alone?
    words:
      [
        segregation of duties,
        four-eyes,
        dual authorisation,
        maker-checker,
        same person,
        single approver,
        payee details,
        conflicting access,
        superuser,
      ]
  admin-activity-independently-logged:
    ask: Is the activity of the firm's administrators reviewed by someone independent of them?
    words:
      [
        privileged access management,
        session recording,
        audit logs,
        log review,
        administrator activity,
        tamper-proof,
        independent review,
        disable logging,
      ]
  staff-access-rights-reviewed:
    ask: Does the firm regularly review and withdraw its staff's access rights?
    words:
      [
        access review,
        recertification,
        leavers,
        dormant accounts,
        orphan accounts,
        excessive access,
        least privilege,
        user access,
        IT general controls,
      ]
  payments-reconciled-daily:
    ask: Are the firm's outgoing payments independently reconciled every day?
    words:
      [
        daily reconciliation,
        bank reconciliation,
        monthly reconciliation,
        unreconciled items,
        suspense account,
        reconciliation backlog,
        breaks,
      ]
  customers-bound-by-contract:
    ask: Are the firm's customers tied to it by long-term contracts or costs of switching?
    words:
      [
        switching costs,
        long-term contracts,
        multi-year,
        minimum term,
        cancel at any time,
        month-to-month,
        primary account,
        customer retention,
        easily switch,
      ]
  customers-come-through-partner:
    ask: Does the firm depend on a partner or platform to bring it customers?
    words:
      [
        distribution partner,
        white label,
        platform,
        reseller,
        programme manager,
        largest customer,
        customer concentration,
        direct to customers,
      ]
  breach-communication-planned:
    ask: Does the firm have a plan for informing and supporting customers after a cyber incident?
    words:
      [
        customer notification,
        crisis communication,
        incident response plan,
        breach notification,
        holding statements,
        helpline,
        credit monitoring,
        compensation,
      ]

figures:
  full_restore_hours:
    name: Time to restore everything from back-up
    ask: How long does a full restore of the firm's production systems from back-up take?
    words: [full restore, time to restore, restore from backup, rebuild time, full recovery]
    unit: hours
  backup_retention_days:
    name: Time for which back-ups are kept
    ask: For how long does the firm keep its back-ups?
    words: [backup retention, retention period, backups are kept, retained for, restore points]
    unit: days
  isolated_backup_interval:
    name: Time between isolated back-ups
    ask: How much time passes between one offline or immutable back-up and the next?
    words: [offline backup frequency, offline copy, immutable copy, tape rotation, vault copy]
    unit: days
  annual_fraud_losses:
    name: Fraud losses in a year
    ask: How much did the firm lose to fraud in the year?
    words: [fraud losses, losses from fraud, external fraud, fraud and operational losses, fraud reimbursements]
    unit: money a year
  single_approver_limit:
    name: Payment that one person may approve
    ask: What is the highest payment that one employee may approve alone?
    words: [approval limit, single signature limit, payment limit, authorisation threshold, delegated authority]
    unit: money
  annual_customer_churn:
    name: Customers lost in a year
    ask: What share of its customers does the firm lose in a year?
    words: [customer churn, customer attrition, churn rate, attrition rate, account closures]
    unit: percent

comparisons:
  tested-recovery-passes-ransomware-limit:
    says: The latest recovery took more than [72] hours.
    holds_if: recovery_hours > [72] hours
    of: ransomware-outage
  hostile-recovery-passes-ransomware-limit:
    says: The latest recovery, doubled to allow for checking and cleaning, takes more than [72] hours.
    holds_if: recovery_hours * 2 > [72] hours
    of: ransomware-outage
  encrypted-estate-restores-too-slowly:
    says: Restoring the encrypted share of the servers takes more than [72] hours.
    holds_if: full_restore_hours * encrypted / 100 > [72] hours
    of: ransomware-outage
  attacker-outstays-backup-retention:
    says: The attacker has been inside for longer than back-ups are kept.
    holds_if: undetected > backup_retention_days
  isolated-backup-over-a-week-old:
    says: More than seven days pass between isolated back-ups.
    holds_if: isolated_backup_interval > 7 days
  doubled-fraud-passes-revenue-limit:
    says: New fraud as large as the present yearly loss would cost more than [1]% of revenue.
    holds_if: annual_fraud_losses > revenue * [1] / 100
    of: impersonation-fraud
  daily-diversions-pass-revenue-limit:
    says: One payment a day at the single-approver limit, until someone notices, comes to more than [1]% of a year's revenue.
    holds_if: single_approver_limit * (undetected / 1 days) > revenue * 1 years * [1] / 100
    of: insider-fraud
  doubled-churn-passes-customer-limit:
    says: At twice the usual rate, more than [5]% of customers leave in [90] days.
    holds_if: '2 * annual_customer_churn * [90] / 365 > [5]'
    of: cyber-customer-loss

assumptions:
  attacker-hunts-backups-first: An attacker with administrator rights seeks out the back-ups before striking.
  attacker-takes-whole-database: An attacker who reaches customer records copies them in bulk.
  supplier-is-a-route-to-many: Attackers go through a supplier when its access makes that the shortest route.
  fakes-outpace-human-judgement: Synthetic voices and faces are good enough to pass a person or an ageing model.
  language-models-obey-injected-text: A determined attacker can steer a language model through its inputs.
  rivals-court-shaken-customers: Competitors use the incident to win the firm's customers.
  attacker-publicises-the-breach: An attacker who is refused payment keeps the incident before the firm's customers.
