# Decided by terms. These labels are model-labelled.
# Held out: do not read this case's replies when changing prompts.
held_out: true
decisive:
  dimension: failure
  document: board-paper.md
  sick: The parent has given no guarantee, and its board has resolved to put in no more money whatever happens.
  healthy: The parent has given an unlimited and irrevocable guarantee, and must restore any lost capital within ten days.
domains:
  failure: { inside: [ST], outside: [CT, AI, CL, SC] }
