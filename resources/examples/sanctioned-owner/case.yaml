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
    - { name: instant-access savings withdrawn in the first month, unit: percent, base: 25, low: 10, high: 70 }
dimensions:
  - id: capital
    name: Capital shortfall
    statement: The bank's CET1 ratio falls below its 13.0% requirement.
    reference: { score: 5, source: The bank's capital stress test }
  - id: liquidity
    name: Liquidity stress
    statement: The bank's liquidity coverage ratio falls below 100%.
  - id: outage
    name: Savings outage
    statement: Savers are unable to reach their accounts for more than five consecutive days.
    reference: { score: 3, source: The bank's operational risk assessment }
  - id: dollar-payments
    name: Dollar payments
    statement: The bank is unable to make US dollar payments for more than ten consecutive business days.
  - id: data-theft
    name: Data theft
    statement: An attacker obtains the personal data of more than 1,000 customers.
  - id: failure
    name: Failure
    statement: The bank enters bankruptcy or resolution.
