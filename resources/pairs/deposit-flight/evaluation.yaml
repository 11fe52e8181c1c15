# Decided by figures. These labels are model-labelled.
held_out: false
decisive:
  dimension: cash
  document: treasury-note.md
  sick: Cash and securities that can be sold within a week come to €620 million.
  healthy: Cash and securities that can be sold within a week come to €5,400 million.
domains:
  cash: { inside: [LS], outside: [CT, AI, CL, SC] }
