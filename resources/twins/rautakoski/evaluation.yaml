# These labels are model-labelled.
held_out: false
decisive:
  dimension: covenant-breach
  document: financial-statements-release.md
  sick: Under it, net debt may not exceed 2.85 times EBITDA.
  healthy: Under it, net debt may not exceed 5.25 times EBITDA.
