# These labels are model-labelled.
held_out: false
decisive:
  dimension: physical-damage
  document: climate-risk-statement.md
  sick: For flood, the most that the insurers will pay for one event, across all sites together, is EUR 10 million.
  healthy: For flood, the most that the insurers will pay for one event, across all sites together, is EUR 150 million.
answers:
  sick:
    hazard_exposure: EUR 470 million
    equity: EUR 680 million
    weather-damage-insured: 'yes'
    hazard_modelled_loss: EUR 62 million
    weather-cover-restricted: 'yes'
    site-in-hazard-zone: 'yes'
    hazard_cover_limit: EUR 10 million
  healthy:
    hazard_cover_limit: EUR 150 million
