# Fictional. The firm and every figure are invented.
title: Aldermoor Bank in a severe recession
entity:
  name: Aldermoor Bank plc
  overview: A British bank that lends to households and small businesses and is funded mainly by retail savings.
  documents:
    - annual-report-extract.md
scenario:
  brief: The home economy contracts for six quarters. Unemployment climbs, company failures spread from construction and
    retail to their suppliers, and share prices fall by two fifths. The central bank cuts rates to near zero, and new
    capital can be raised only at a deep discount.
  horizon_days: 730
  shocks:
    - recession
    - market-fall
  parameters:
    - id: output_fall
      name: fall in output
      unit: percent
      base: 6
      low: 2
      high: 10
    - id: unemployment_rise
      name: rise in unemployment
      unit: percentage points
      base: 5
      low: 2
      high: 9
dimensions:
  - id: capital-shortfall
    name: Capital shortfall
    statement: The bank's CET1 ratio falls below its regulatory requirement including buffers.
    look_for:
      - CET1 capital ratio
      - CET1 capital ratio requirement / CET1 requirement including buffers / overall capital requirement / MDA threshold
        / SREP requirement for CET1
      - CET1 capital
      - risk-weighted assets
      - CET1 ratio in a stress test / stress capital buffer
