# Decided by terms. These labels are model-labelled.
held_out: false
decisive:
  dimension: records
  document: security-review.md
  sick: Every copy of those back-ups sits on a server in the same domain, where administrators can overwrite it.
  healthy: One copy of those back-ups goes each day to an offline vault that no domain account can reach, and was restored in full in May.
domains:
  records: { inside: [CT], outside: [ME, LS, CL, FC] }
