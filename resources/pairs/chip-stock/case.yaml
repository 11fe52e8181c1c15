# The firm and its figures are fictional.
title: A fire at the chip plant
entity:
  name: Wexmoor Meters
  overview: A maker of electricity meters, each of which needs one particular chip.
  documents: [operations-review.md]
scenario:
  brief: A fire closes the only plant that makes the chip, and deliveries stop for 16 weeks.
  horizon_days: 180
  shocks: [supply-disruption]
dimensions:
  - id: production
    name: Production
    statement: Meter production stops for lack of chips.
    pathways:
      - agent: SC
        name: The stock runs out before the plant recovers
        strength: 0.95
        days: 14
        why: Every meter needs the chip, so the line stops when a few weeks’ stock has gone.
        links:
          - { id: supply-cut, shock: supply-disruption, usual: 0.05 }
          - id: stock-runs-out
            says: The stock of chips runs out before deliveries resume.
            figures:
              cover:
                name: Time that the stock of chips lasts
                ask: For how long would the firm’s stock of chips keep production going?
                words: [weeks of stock, stock of chips, inventory cover, safety stock, weeks of production]
                unit: days
                from: [stock / usage]
              stock:
                name: Chips in stock
                ask: How many chips does the firm hold in stock?
                words: [chips in stock, inventory, on hand, warehouse]
                unit: chips
              usage:
                name: Chips used
                ask: How many chips does production use in a given period?
                words: [chips a week, consumption, usage, meters a week]
                unit: chips a day
            holds_if: cover < 16 weeks
            usual: 0.55
            why: Makers hold lean stocks, though some build a reserve of a sole-source part.
          - id: substitute-ready
            ask: Has the firm approved a substitute chip for its meters?
            words: [second source, substitute, alternative chip, qualified, redesign, sole source, certification]
            holds_if: 'no'
            usual: 0.85
            why: A substitute needs a redesign and fresh approval of the meter.
