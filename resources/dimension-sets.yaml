# Ready sets of dimensions. Each statement is one adverse event with a threshold; the scenario supplies the horizon.
# The thresholds are starting points to edit for the entity. Using a set shows compliance with no regulation.

- id: bank-solvency-liquidity
  name: Bank solvency and liquidity
  description: Whether a bank keeps its capital, its funding and its licence through a financial shock.
  dimensions:
    - id: capital-shortfall
      name: Capital shortfall
      statement: The bank's CET1 ratio falls below its regulatory requirement including buffers.
    - id: liquidity-coverage
      name: Liquidity coverage
      statement: The bank's liquidity coverage ratio falls below 100%.
    - id: deposit-flight
      name: Deposit flight
      statement: Customer deposits fall by more than 15% within any 30 days.
    - id: credit-losses
      name: Credit losses
      statement: Loan impairment charges in one quarter exceed 0.5% of gross loans.
    - id: forced-asset-sale
      name: Forced asset sale
      statement: The bank realises losses above 5% of its CET1 capital on assets sold to raise cash.
    - id: interest-income-squeeze
      name: Interest income squeeze
      statement: Net interest income in one quarter is more than 20% below the same quarter a year earlier.
    - id: bank-failure
      name: Failure
      statement: The bank enters resolution or insolvency proceedings.

- id: operational-resilience
  name: Operational resilience and ICT third parties
  description: Whether critical services keep running when a system, a site or a technology provider is lost.
  dimensions:
    - id: critical-service-outage
      name: Critical service outage
      statement: A critical customer service is unavailable for more than 24 consecutive hours.
    - id: payment-backlog
      name: Payment backlog
      statement: More than 10% of one day's outgoing payments are still unsent at the end of the next business day.
    - id: provider-withdrawal
      name: Provider withdrawal
      statement: A provider of a critical ICT service ends that service before a replacement is working.
    - id: common-point-failure
      name: Common point of failure
      statement: One provider's failure stops three or more critical functions at the same time.
    - id: failed-recovery
      name: Failed recovery
      statement: Restoring a critical system after an incident takes more than twice its recovery time objective.
    - id: permanent-data-loss
      name: Permanent data loss
      statement: More than one hour of customer transaction records is permanently lost.
    - id: resilience-enforcement
      name: Supervisory order
      statement: A supervisor issues a binding order against the entity over its operational resilience.

- id: sanctions-geopolitics
  name: Sanctions and geopolitics
  description: How a conflict or a sanctions programme reaches an organisation through its owners, banks, suppliers and markets.
  dimensions:
    - id: sanctions-designation
      name: Sanctions designation
      statement: The entity becomes subject to a US, UK or EU asset freeze, whether by name or through its owners.
    - id: dollar-access
      name: Dollar access
      statement: The entity is unable to make US dollar payments for more than five consecutive business days.
    - id: trapped-assets
      name: Trapped assets
      statement: Assets worth more than 10% of the entity's equity are out of its reach for over 30 days because of a government measure.
    - id: supplier-cut-off
      name: Supplier cut-off
      statement: A critical supplier stops serving the entity because of sanctions or export controls.
    - id: country-losses
      name: Country losses
      statement: Losses on exposures to the countries in the scenario exceed 10% of the entity's equity.
    - id: sanctions-enforcement
      name: Sanctions enforcement
      statement: An authority opens a formal investigation of the entity for a breach of sanctions.

- id: cyber
  name: Cyber attack
  description: What a deliberate attack costs in service, data, money and customers.
  dimensions:
    - id: ransomware-outage
      name: Destructive attack
      statement: Ransomware or other destructive software stops a critical service for more than 72 consecutive hours.
    - id: customer-data-theft
      name: Data theft
      statement: An attacker obtains the personal data of more than 5% of the entity's customers.
    - id: supplier-intrusion
      name: Intrusion through a supplier
      statement: An attacker gains administrator access to a production system through a supplier's product or account.
    - id: backup-compromise
      name: Backup compromise
      statement: An attack leaves a critical system with no usable backup less than seven days old.
    - id: impersonation-fraud
      name: Impersonation fraud
      statement: Fraud using synthetic voice, video or documents costs the entity more than 1% of its annual revenue.
    - id: cyber-customer-loss
      name: Customer loss
      statement: More than 5% of customers leave within 90 days of a cyber incident becoming public.

- id: climate
  name: Climate
  description: Physical damage, transition costs and liability for a lender or investor. Most of these events need a horizon of years.
  dimensions:
    - id: physical-damage
      name: Physical damage
      statement: A single weather event causes the entity losses above 2% of its equity, after insurance.
    - id: weather-outage
      name: Weather outage
      statement: Extreme weather stops a critical service for more than 48 consecutive hours.
    - id: transition-defaults
      name: Transition defaults
      statement: More than 10% of the entity's exposure to carbon-intensive sectors is in default at a reporting date.
    - id: collateral-repricing
      name: Collateral repricing
      statement: The entity's property collateral in flood or wildfire zones is revalued downward by more than 15%.
    - id: insurance-retreat
      name: Insurance retreat
      statement: More than 10% of the entity's property collateral, by value, loses its cover against natural hazards.
    - id: greenwashing-ruling
      name: Misleading claims
      statement: A court or regulator rules that one of the entity's environmental claims was misleading.

- id: non-financial-company
  name: Non-financial company
  description: Whether a manufacturer, retailer or service company keeps its supplies, its margin and its lenders.
  dimensions:
    - id: production-stoppage
      name: Production stoppage
      statement: A missing input halves the output of a main product or service for more than 14 consecutive days.
    - id: revenue-fall
      name: Revenue fall
      statement: Revenue in one quarter is more than 15% below the same quarter a year earlier.
    - id: margin-squeeze
      name: Margin squeeze
      statement: Gross margin in one quarter is more than 5 percentage points below the same quarter a year earlier.
    - id: currency-loss
      name: Currency loss
      statement: Exchange rate losses after hedging exceed 10% of the previous year's operating profit.
    - id: covenant-breach
      name: Covenant breach
      statement: The company breaches a financial covenant on its borrowing, whether or not lenders waive it.
    - id: cash-shortfall
      name: Cash shortfall
      statement: Cash plus available committed credit falls below 30 days of operating payments.
    - id: market-ban
      name: Loss of a market
      statement: A government measure bars sales that made up more than 10% of the previous year's revenue.
