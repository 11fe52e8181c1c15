# Fictional. The firm and every figure are invented.
title: Pellandra Immobiliare in a regional flood
entity:
  name: Pellandra Immobiliare S.p.A.
  overview: An Italian property investor that owns and lets warehouses and light industrial buildings.
  documents:
    - climate-risk-statement.md
scenario:
  brief: A flood covers the region where the entity has its head office and its nearest data centre. The authorities close
    the area, and roads, mobile networks and schools are shut. Many employees have to look after their homes and families,
    and local suppliers and customers are hit at the same time.
  horizon_days: 180
  shocks:
    - flood
    - site-loss
    - staff-loss
  parameters:
    - id: site_closed
      name: time the area is closed
      unit: days
      base: 10
      low: 2
      high: 60
    - id: absent
      name: staff unable to work
      unit: percent
      base: 35
      low: 10
      high: 70
dimensions:
  - id: physical-damage
    name: Physical damage
    statement: A single weather event causes the entity losses above 2% of its equity, after insurance.
    look_for:
      - exposure to flood / exposure to wildfire / physical risk exposure
      - insurance cover for property damage
      - catastrophe losses / weather losses
      - total equity
