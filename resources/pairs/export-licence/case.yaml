# The firm and its figures are fictional.
title: Export controls on a market
entity:
  name: Lindqvar Instruments
  overview: A maker of laboratory lasers that earns most of its revenue in one foreign country.
  documents: [trade-review.md]
scenario:
  brief: The home government bans exports of controlled optical goods to that country, from next month.
  horizon_days: 180
  shocks: [trade-restriction]
dimensions:
  - id: exports
    name: Sales to the main market
    statement: The government’s ban stops the firm’s sales to its main market.
    pathways:
      - agent: GP
        name: The ban covers the lasers and nothing exempts them
        strength: 0.95
        days: 30
        why: The measure is already decided and binds the exporter from next month.
        links:
          - { id: ban, shock: trade-restriction, usual: 0.05 }
          - id: goods-controlled
            ask: Are the firm’s lasers classed as controlled goods for export?
            words: [control list, controlled, dual-use, classification, threshold, export controls, outside the scope]
            holds_if: 'yes'
            usual: 0.65
            why: Many laboratory lasers are listed as dual-use, depending on power and wavelength.
          - id: exempt
            ask: Does the firm hold a licence or exemption that stays valid under a ban?
            words: [licence, exemption, exempt, general licence, revoked, remains valid, waiver, grandfathered]
            holds_if: 'no'
            usual: 0.7
            why: A new ban usually overrides existing licences, with narrow exceptions.
