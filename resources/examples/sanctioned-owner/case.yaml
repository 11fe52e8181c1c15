# Fictional. The bank, its owner, the Republic of Karvenia, the suppliers and every figure are invented.
title: Sanctions on the owner
entity:
  name: Zandhaven Handelsbank N.V.
  overview: >
    Zandhaven Handelsbank is a licensed Dutch bank with 164 staff and one office, in Rotterdam. It finances
    commodity trade, shipping and mid-sized companies, and funds itself mainly with online savings from 41,000
    Dutch and German households. Orvask Banking Group, the second-largest bank in the Republic of Karvenia, owns
    78% of the shares; a Dutch investment company owns the rest.

    At the end of 2025 it had assets of EUR 1,840 million, equity of EUR 246 million and a profit of EUR 18
    million. Its CET1 ratio was 21.4% against a requirement of 13.0%. Liquid assets of EUR 720 million gave a
    liquidity coverage ratio of 300%. The Dutch deposit guarantee covers 95% of retail savings.

    Karvenian borrowers account for EUR 118 million of EUR 934 million in gross loans. About 40% of lending is in
    US dollars. The bank has its own management, licence and central bank account, and shares no systems with
    its owner.
  documents:
    - annual-report.md
    - continuity-plan.md
    - obligations.md
    - ict-register.csv
  as_of: 2025-12-31
  figures:
    - { id: equity, name: Equity, value: 246, unit: EUR million, source: { document: annual-report.md } }
    - { id: cet1, name: CET1 capital, value: 238, unit: EUR million, source: { document: annual-report.md } }
    - { id: rwa, name: Risk-weighted assets, value: 1112, unit: EUR million, source: { document: annual-report.md } }
    - { id: owner_claim, name: The claim on Orvask, value: 18, unit: EUR million, source: { document: annual-report.md } }
    - { id: uncovered, name: Karvenian loans with no outside cover, value: 72, unit: EUR million, source: { document: annual-report.md } }
    - { id: loans, name: Gross loans, value: 934, unit: EUR million, source: { document: annual-report.md } }
    - { id: hqla, name: High-quality liquid assets, value: 720, unit: EUR million, source: { document: annual-report.md } }
    - { id: outflows, name: Net cash outflows over 30 days, value: 240, unit: EUR million, source: { document: annual-report.md } }
    - { id: savings, name: Instant access savings, value: 742, unit: EUR million, source: { document: annual-report.md } }
scenario:
  brief: >
    In April 2026 Karvenian troops occupy a disputed border province. The United States and the United Kingdom
    freeze the assets of Orvask Banking Group, and their measures extend to companies in which it holds a
    majority. Both issue a temporary licence that permits, but does not require, firms to keep dealing with those
    companies while winding down. Renewal is undecided. The European Union bans new lending to Karvenia but
    lists neither Orvask nor Zandhaven, so business with the bank remains lawful under Dutch law.

    Karvenia's currency falls by 35% and its government restricts transfers abroad. Oil rises by 20%; euro
    interest rates barely move. Dutch newspapers report who owns Zandhaven, and savers begin to withdraw.
    Activist hackers on both sides threaten banks.
  question: Can the bank keep operating on its own, or should the board prepare an orderly wind-down now?
  horizon_days: 90
  parameters:
    - { name: length of the wind-down licence, unit: days, base: 30, low: 7, high: 120 }
    - { id: withdrawn, name: instant-access savings withdrawn in the first month, unit: percent, base: 25, low: 10, high: 70 }
    - { id: loan_loss, name: loss on all other loans, unit: percent, base: 1, low: 0, high: 6 }
dimensions:
  - id: capital
    name: Capital shortfall
    statement: The bank's CET1 ratio falls below its 13.0% requirement.
    reference: { score: 5, source: The bank's capital stress test }
    look_for:
      - CET1 ratio
      - CET1 requirement including buffers
      - capital stress test
      - Karvenian exposure
      - claim on Orvask
    test:
      name: CET1 ratio
      today: 100 * cet1 / rwa
      stressed: 100 * (cet1 - owner_claim - 0.6 * uncovered - (loans - uncovered) * loan_loss / 100) / rwa
      unit: '%'
      breach_below: 13
  - id: liquidity
    name: Liquidity stress
    statement: The bank's liquidity coverage ratio falls below 100%.
    look_for:
      - liquidity coverage ratio
      - high-quality liquid assets
      - instant access savings
      - liquidity stress test
      - deposit guarantee
    test:
      name: Liquidity coverage ratio
      today: 100 * hqla / outflows
      stressed: 100 * (hqla - savings * withdrawn / 100) / outflows
      after_actions: 100 * (hqla - savings * withdrawn / 100 + 130) / outflows
      unit: '%'
      breach_below: 100
  - id: outage
    name: Savings outage
    statement: Savers are unable to reach their accounts for more than five consecutive days.
    reference: { score: 3, source: The bank's operational risk assessment }
    look_for:
      - supplier of the savings platform
      - supplier may suspend or terminate services
      - exit plan / time to replace a supplier
      - recovery time objective
  - id: dollar-payments
    name: Dollar payments
    statement: The bank is unable to make US dollar payments for more than ten consecutive business days.
    look_for:
      - dollar correspondent bank
      - correspondent may close the account / sanctions clause
      - second dollar correspondent
  - id: data-theft
    name: Data theft
    statement: An attacker obtains the personal data of more than 1,000 customers.
    look_for:
      - multi-factor authentication
      - penetration test findings
      - data breach
  - id: failure
    name: Failure
    statement: The bank enters bankruptcy or resolution.
    look_for:
      - equity
      - resolution plan / wind-down plan
      - events of default / early repayment
      - supplier may suspend or terminate services
