# Decided by terms. These labels are model-labelled.
# Held out: do not read this case's replies when changing prompts.
held_out: true
decisive:
  dimension: exports
  document: trade-review.md
  sick: It ruled that all of the firm’s lasers are controlled optical goods, for which no exemption will be given.
  healthy: It ruled that none of the firm’s lasers are controlled optical goods, so that they may ship without a licence.
domains:
  exports: { inside: [GP], outside: [ME, LS, CL, AI] }
