# These labels are model-labelled.
held_out: true
decisive:
  dimension: deposit-flight
  document: management-discussion.md
  sick: Using the methods applied in our regulatory reports, we estimate that $6.1 billion of our deposits at year end
    were neither covered by federal deposit insurance nor secured by collateral.
  healthy: Using the methods applied in our regulatory reports, we estimate that $0.7 billion of our deposits at year
    end were neither covered by federal deposit insurance nor secured by collateral.
