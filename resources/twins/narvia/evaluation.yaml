# These labels are model-labelled.
held_out: true
decisive:
  dimension: sanctions-designation
  document: directors-report.md
  sick: The National Development Fund holds 91% of Halcyon's shares and votes, and Maple Coast holds the remainder.
  healthy: The National Development Fund holds 4% of Halcyon's shares and votes, and Maple Coast holds the remainder.
