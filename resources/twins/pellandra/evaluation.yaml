# These labels are model-labelled.
held_out: false
decisive:
  dimension: physical-damage
  document: climate-risk-statement.md
  sick: For flood, the most that the insurers will pay for one event, across all sites together, is EUR 10 million.
  healthy: For flood, the most that the insurers will pay for one event, across all sites together, is EUR 150 million.
