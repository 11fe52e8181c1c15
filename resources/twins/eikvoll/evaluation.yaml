# These labels are model-labelled.
held_out: true
decisive:
  dimension: interest-income-squeeze
  document: annual-report-risk-notes.md
  sick: Under the Bank's standard terms, which govern virtually all of its loans, the borrower's rate is fixed for the
    first fifteen years.
  healthy: Under the Bank's standard terms, which govern virtually all of its loans, the borrower's rate is reset to the
    interbank rate plus a margin every three months.
