# Decided by figures. These labels are model-labelled.
# Held out: do not read this case's replies when changing prompts.
held_out: true
decisive:
  dimension: store
  document: site-survey.md
  sick: The wall around the site holds back water up to 2.6 metres above the river’s normal level.
  healthy: The wall around the site holds back water up to 7.5 metres above the river’s normal level.
domains:
  store: { inside: [CL], outside: [CT, AI, FC, LS] }
