# These labels are model-labelled.
held_out: false
decisive:
  dimension: provider-withdrawal
  document: outsourcing-review.md
  sick: It put the time from our call to live operation on the Tessary platform at sixteen months.
  healthy: It put the time from our call to live operation on the Tessary platform at seven weeks.
