# These labels are model-labelled.
held_out: true
decisive:
  dimension: interest-income-squeeze
  document: annual-report-risk-notes.md
  sick: Under the Bank's standard terms, which govern virtually all of its loans, the borrower's rate is fixed for the
    first fifteen years.
  healthy: Under the Bank's standard terms, which govern virtually all of its loans, the borrower's rate is reset to the
    interbank rate plus a margin every three months.
answers:
  sick:
    uninsured: DKK 3,024 million
    nii: DKK 150 million a quarter
    deposits: DKK 25,200 million
    uninsured_share: 12%
    insured_deposits: DKK 22,176 million
    nii_year: DKK 600 million a year
    insured_share: 88%
    deposits-already-leaving: 'no'
    short_wholesale: DKK 0 million
    floating_loans: DKK 0 million
    loans: DKK 26,000 million
    floating_share: 0%
    fixed_share: 100%
    bank-income-hedge-running: 'no'
    bank-narrow-franchise: 'yes'
  healthy:
    floating_loans: DKK 26,000 million
    floating_share: 100%
    fixed_share: 0%
