# The firm and its figures are fictional.
title: Export controls on a market
entity:
  name: Lindqvar Instruments
  overview: A maker of laboratory lasers that earns most of its revenue in one foreign country.
  documents: [trade-review.md]
scenario:
  brief: The home government bans exports of controlled optical goods to that country, from next month.
  horizon_days: 180
dimensions:
  - id: exports
    name: Sales to the main market
    statement: The government’s ban stops the firm’s sales to its main market.
