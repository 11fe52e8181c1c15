# Ready sets of dimensions. Each statement is one adverse event with a threshold; the scenario supplies the horizon.
# The thresholds are starting points to edit for the entity. Using a set shows compliance with no regulation.
# Each line of look_for is one fact, and a " / " parts its wordings. The search also knows the usual equivalents of a
# term under US and international accounting, such as "provision for credit losses" and "credit impairment charge".

- id: bank-solvency-liquidity
  name: Bank solvency and liquidity
  description: Whether a bank keeps its capital, its funding and its licence through a financial shock.
  dimensions:
    - id: capital-shortfall
      name: Capital shortfall
      statement: The bank's CET1 ratio falls below its regulatory requirement including buffers.
      look_for:
        - CET1 capital ratio
        - CET1 capital ratio requirement / CET1 requirement including buffers / overall capital requirement / MDA threshold / SREP requirement for CET1
        - CET1 capital
        - risk-weighted assets
        - CET1 ratio in a stress test / stress capital buffer
    - id: liquidity-coverage
      name: Liquidity coverage
      statement: The bank's liquidity coverage ratio falls below 100%.
      look_for:
        - liquidity coverage ratio
        - high-quality liquid assets
        - net cash outflows
        - net stable funding ratio
        - unencumbered assets / borrowing capacity at the central bank
    - id: deposit-flight
      name: Deposit flight
      statement: Customer deposits fall by more than 15% within any 30 days.
      look_for:
        - total deposits / customer deposits
        - uninsured deposits / deposits covered by a deposit guarantee
        - noninterest-bearing deposits / demand deposits / current accounts / instant access savings
        - largest depositors / deposit concentration
        - deposit outflows / deposit attrition
    - id: credit-losses
      name: Credit losses
      statement: Loan impairment charges in one quarter exceed 0.5% of gross loans.
      look_for:
        - provision for credit losses
        - total loans / loans to customers / gross loans
        - allowance for credit losses
        - non-performing loans
        - net charge-offs / write-offs of loans
    - id: forced-asset-sale
      name: Forced asset sale
      statement: The bank realises losses above 5% of its CET1 capital on assets sold to raise cash.
      look_for:
        - unrealized losses on held-to-maturity securities / fair value of securities held to maturity / fair value of debt securities at amortised cost / carrying amount and fair value of securities
        - unrealized losses on available-for-sale securities / FVOCI reserve
        - CET1 capital
        - high-quality liquid assets
    - id: interest-income-squeeze
      name: Interest income squeeze
      statement: Net interest income in one quarter is more than 20% below the same quarter a year earlier.
      look_for:
        - net interest income
        - 100 bps shift in rates / net interest income sensitivity to a parallel shift / parallel up / net interest income sensitivity in basis points / effect on net interest income of a one percentage point rise
        - net interest margin
        - rate paid on interest-bearing deposits / deposit beta / cost of deposits
    - id: bank-failure
      name: Failure
      statement: The bank enters resolution or insolvency proceedings.
      look_for:
        - CET1 capital ratio
        - liquidity coverage ratio
        - total equity
        - net income
        - MREL
        - credit rating downgrade / going concern

- id: operational-resilience
  name: Operational resilience and ICT third parties
  description: Whether critical services keep running when a system, a site or a technology provider is lost.
  dimensions:
    - id: critical-service-outage
      name: Critical service outage
      statement: A critical customer service is unavailable for more than 24 consecutive hours.
      look_for:
        - recovery time objective / impact tolerance
        - result of the continuity test / disaster recovery test / failover test
        - service availability / outages and incidents
        - second data centre / recovery site
        - supplier may suspend or terminate services
    - id: payment-backlog
      name: Payment backlog
      statement: More than 10% of one day's outgoing payments are still unsent at the end of the next business day.
      look_for:
        - payments a day / daily payment volume
        - payment system capacity / peak volume tested
        - manual payment processing / payment contingency
        - payment cut-off times
    - id: provider-withdrawal
      name: Provider withdrawal
      statement: A provider of a critical ICT service ends that service before a replacement is working.
      look_for:
        - supplier may suspend or terminate services / termination rights
        - notice period
        - exit plan / exit strategy
        - time to replace the supplier / alternative supplier / substitutability
        - change of control / insolvency of the supplier
    - id: common-point-failure
      name: Common point of failure
      statement: One provider's failure stops three or more critical functions at the same time.
      look_for:
        - critical functions by supplier / critical suppliers
        - cloud hosting
        - subcontractors
        - supplier concentration / single point of failure
    - id: failed-recovery
      name: Failed recovery
      statement: Restoring a critical system after an incident takes more than twice its recovery time objective.
      look_for:
        - recovery time objective
        - result of the recovery test / disaster recovery test / failover test
        - not tested / never tested / out of scope of the test
        - restore from backup
    - id: permanent-data-loss
      name: Permanent data loss
      statement: More than one hour of customer transaction records is permanently lost.
      look_for:
        - recovery point objective
        - backup frequency / data replication
        - immutable backup / offline backup
        - restore test
    - id: resilience-enforcement
      name: Supervisory order
      statement: A supervisor issues a binding order against the entity over its operational resilience.
      look_for:
        - supervisory findings / examination findings / matters requiring attention
        - overdue remediation / open audit findings
        - consent order / enforcement action / fine
        - major incidents reported

- id: sanctions-geopolitics
  name: Sanctions and geopolitics
  description: How a conflict or a sanctions programme reaches an organisation through its owners, banks, suppliers and markets.
  dimensions:
    - id: sanctions-designation
      name: Sanctions designation
      statement: The entity becomes subject to a US, UK or EU asset freeze, whether by name or through its owners.
      look_for:
        - controlling shareholder / ultimate parent / beneficial owner
        - state ownership
        - existing sanctions / asset freeze
        - general licence / wind-down licence
    - id: dollar-access
      name: Dollar access
      statement: The entity is unable to make US dollar payments for more than five consecutive business days.
      look_for:
        - dollar correspondent bank / dollar clearing
        - correspondent may close the account / sanctions clause
        - share of business in US dollars / dollar funding
    - id: trapped-assets
      name: Trapped assets
      statement: Assets worth more than 10% of the entity's equity are out of its reach for over 30 days because of a government measure.
      look_for:
        - assets by country / country exposure
        - capital controls / transfer restrictions / transfer risk
        - cash held by foreign subsidiaries / nostro balances
        - total equity
    - id: supplier-cut-off
      name: Supplier cut-off
      statement: A critical supplier stops serving the entity because of sanctions or export controls.
      look_for:
        - supplier may terminate on sanctions / sanctions clause
        - country of critical suppliers / supplier’s parent
        - export controls
        - exit plan / alternative supplier
    - id: country-losses
      name: Country losses
      statement: Losses on exposures to the countries in the scenario exceed 10% of the entity's equity.
      look_for:
        - country exposure / exposure by country
        - political risk insurance / export credit guarantee
        - allowance for credit losses
        - total equity
    - id: sanctions-enforcement
      name: Sanctions enforcement
      statement: An authority opens a formal investigation of the entity for a breach of sanctions.
      look_for:
        - sanctions screening
        - sanctions breach / voluntary self-disclosure / sanctions investigation
        - customers in high-risk countries
        - compliance findings / alert backlog

- id: cyber
  name: Cyber attack
  description: What a deliberate attack costs in service, data, money and customers.
  dimensions:
    - id: ransomware-outage
      name: Destructive attack
      statement: Ransomware or other destructive software stops a critical service for more than 72 consecutive hours.
      look_for:
        - immutable backup / offline backup
        - network segmentation
        - time to restore / recovery test
        - endpoint detection / security monitoring
        - unpatched systems / unsupported software / overdue patches
    - id: customer-data-theft
      name: Data theft
      statement: An attacker obtains the personal data of more than 5% of the entity's customers.
      look_for:
        - number of customers
        - encryption of customer data
        - multi-factor authentication
        - penetration test findings
        - data breach
    - id: supplier-intrusion
      name: Intrusion through a supplier
      statement: An attacker gains administrator access to a production system through a supplier's product or account.
      look_for:
        - supplier remote access / supplier privileged access
        - supplier security assessment / assurance report
        - software updates from suppliers
        - multi-factor authentication
    - id: backup-compromise
      name: Backup compromise
      statement: An attack leaves a critical system with no usable backup less than seven days old.
      look_for:
        - immutable backup / offline backup
        - backup administrator credentials / backup access
        - restore test
        - backup retention
    - id: impersonation-fraud
      name: Impersonation fraud
      statement: Fraud using synthetic voice, video or documents costs the entity more than 1% of its annual revenue.
      look_for:
        - fraud losses
        - call-back before payment / payment verification
        - identity verification / voice authentication
        - total revenue
    - id: cyber-customer-loss
      name: Customer loss
      statement: More than 5% of customers leave within 90 days of a cyber incident becoming public.
      look_for:
        - number of customers
        - customer attrition / customer churn / customer retention
        - data breach / past cyber incidents
        - customer notification / crisis communication

- id: climate
  name: Climate
  description: Physical damage, transition costs and liability for a lender or investor. Most of these events need a horizon of years.
  dimensions:
    - id: physical-damage
      name: Physical damage
      statement: A single weather event causes the entity losses above 2% of its equity, after insurance.
      look_for:
        - exposure to flood / exposure to wildfire / physical risk exposure
        - insurance cover for property damage
        - catastrophe losses / weather losses
        - total equity
    - id: weather-outage
      name: Weather outage
      statement: Extreme weather stops a critical service for more than 48 consecutive hours.
      look_for:
        - location of data centres
        - flood zone / storm damage to sites
        - backup power / generators
        - recovery site / remote working
    - id: transition-defaults
      name: Transition defaults
      statement: More than 10% of the entity's exposure to carbon-intensive sectors is in default at a reporting date.
      look_for:
        - exposure to carbon-intensive sectors / oil and gas exposure
        - financed emissions
        - climate stress test losses / climate scenario analysis
        - non-performing loans by industry
    - id: collateral-repricing
      name: Collateral repricing
      statement: The entity's property collateral in flood or wildfire zones is revalued downward by more than 15%.
      look_for:
        - mortgages in flood zones / collateral exposed to physical risk
        - loan-to-value
        - residential mortgages
        - energy performance certificates / energy labels
    - id: insurance-retreat
      name: Insurance retreat
      statement: More than 10% of the entity's property collateral, by value, loses its cover against natural hazards.
      look_for:
        - flood insurance / hazard insurance on collateral
        - uninsured properties / insurance protection gap
        - mortgages in flood zones / collateral exposed to physical risk
    - id: greenwashing-ruling
      name: Misleading claims
      statement: A court or regulator rules that one of the entity's environmental claims was misleading.
      look_for:
        - net zero commitment / emissions target
        - sustainable finance target / green products
        - assurance of sustainability data
        - greenwashing complaint / climate litigation

- id: non-financial-company
  name: Non-financial company
  description: Whether a manufacturer, retailer or service company keeps its supplies, its margin and its lenders.
  dimensions:
    - id: production-stoppage
      name: Production stoppage
      statement: A missing input halves the output of a main product or service for more than 14 consecutive days.
      look_for:
        - single-source suppliers / sole supplier / dependence on suppliers
        - inventory
        - lead times / alternative suppliers
        - manufacturing sites / production facilities
    - id: revenue-fall
      name: Revenue fall
      statement: Revenue in one quarter is more than 15% below the same quarter a year earlier.
      look_for:
        - total revenue
        - largest customers / customer concentration / major customers
        - backlog / order book / remaining performance obligations
        - revenue by region / revenue by geography
    - id: margin-squeeze
      name: Margin squeeze
      statement: Gross margin in one quarter is more than 5 percentage points below the same quarter a year earlier.
      look_for:
        - gross profit
        - cost of sales
        - raw material prices / commodity prices / input costs
        - price increases / fixed-price contracts
    - id: currency-loss
      name: Currency loss
      statement: Exchange rate losses after hedging exceed 10% of the previous year's operating profit.
      look_for:
        - foreign exchange sensitivity / hypothetical change in exchange rates
        - foreign exchange hedges / forward contracts
        - foreign exchange gains and losses
        - operating profit
    - id: covenant-breach
      name: Covenant breach
      statement: The company breaches a financial covenant on its borrowing, whether or not lenders waive it.
      look_for:
        - financial covenants / maximum leverage ratio
        - total borrowings / net debt
        - EBITDA
        - interest cover / interest expense
        - covenant waiver / compliance with covenants
    - id: cash-shortfall
      name: Cash shortfall
      statement: Cash plus available committed credit falls below 30 days of operating payments.
      look_for:
        - cash and cash equivalents
        - undrawn credit facility / available under the credit facility
        - cash from operating activities
        - debt maturities / current portion of borrowings
        - operating expenses
    - id: market-ban
      name: Loss of a market
      statement: A government measure bars sales that made up more than 10% of the previous year's revenue.
      look_for:
        - revenue by country / revenue by geography
        - licences needed to sell / regulatory approvals
        - export controls / tariffs
        - total revenue
