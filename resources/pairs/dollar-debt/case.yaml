# The firm and its figures are fictional.
title: The home currency collapses
entity:
  name: Maravel Telecom
  overview: A mobile network that earns all its revenue in pesos.
  documents: [finance-report.md]
scenario:
  brief: The peso loses half its value against the dollar.
  horizon_days: 365
  shocks: [currency-fall]
dimensions:
  - id: debt
    name: Debt service
    statement: Maravel cannot pay the interest and principal on its bonds.
    pathways:
      - agent: EM
        name: Dollar debt doubles against peso income
        strength: 0.85
        days: 90
        why: Few borrowers can bear a doubling of their debt, and the strain shows at the next payment date.
        links:
          - &devaluation { id: devaluation, shock: currency-fall, usual: 0.05 }
          - &foreign-debt
            id: foreign-debt
            ask: Are the firm’s bonds payable in a foreign currency?
            words: [bonds, denominated, US dollars, pesos, foreign currency, local currency, notes]
            holds_if: 'yes'
            usual: 0.6
            why: Long-term money is often raised in dollars where the home market is shallow.
          - id: debt-hedged
            ask: Are the payments on the firm’s bonds hedged into pesos?
            words: [hedged, unhedged, cross-currency swap, forward, fixed exchange rate, swapped]
            holds_if: 'no'
            usual: 0.6
            why: Long hedges of a weak currency are dear, so many borrowers go without.
      - agent: EM
        name: The hedge ends while the debt remains
        strength: 0.6
        days: 180
        why: Cover can be renewed only at the new rate, but what has paid out buys some months.
        links:
          - *devaluation
          - *foreign-debt
          - id: hedge-lapses
            ask: Do the firm’s currency hedges end before its bonds are repaid?
            words: [hedge expires, swap matures, knock-out, rolled over, to maturity, cancel]
            holds_if: 'yes'
            usual: 0.2
            why: Some borrowers cheapen their cover with short or cancellable hedges.
