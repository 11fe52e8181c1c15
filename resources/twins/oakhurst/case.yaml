# Fictional. The firm and every figure are invented.
title: Oakhurst Fund Services amid unrest and sanctions abroad
entity:
  name: Oakhurst Fund Services Limited
  overview: A British fund administrator. Its one critical supplier runs an operations centre in Karsovia, the foreign
    country on which it depends most.
  documents:
    - services-agreement.md
scenario:
  brief: A disputed election leads to unrest in the foreign country on which the entity and its providers depend most.
    The government imposes a curfew, restricts the internet and forbids moving money and data abroad. Other states answer
    with sanctions, and firms on both sides stop work while their lawyers read them.
  horizon_days: 180
  shocks:
    - political-unrest
    - sanctions
  parameters:
    - id: restrictions
      name: length of the restrictions
      unit: days
      base: 60
      low: 7
      high: 180
    - id: wind_down
      name: time allowed to wind down
      unit: days
      base: 30
      low: 0
      high: 120
dimensions:
  - id: supplier-cut-off
    name: Supplier cut-off
    statement: A critical supplier stops serving the entity because of sanctions or export controls.
    look_for:
      - supplier may terminate on sanctions / sanctions clause
      - country of critical suppliers / supplier’s parent
      - export controls
      - exit plan / alternative supplier
