# These labels are model-labelled.
held_out: true
decisive:
  dimension: capital-shortfall
  document: annual-report-extract.md
  sick: After all management actions available to the Board, the CET1 ratio reaches its low point of 8.1% in the seventh
    quarter of that scenario.
  healthy: After all management actions available to the Board, the CET1 ratio reaches its low point of 12.9% in the seventh
    quarter of that scenario.
