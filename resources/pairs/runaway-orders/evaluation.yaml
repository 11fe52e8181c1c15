# Decided by terms. These labels are model-labelled.
held_out: false
decisive:
  dimension: loss
  document: control-report.md
  sick: Its orders go straight to the exchange, and only a manager’s telephone call can stop them.
  healthy: Its orders pass a separate gateway, which cuts it off automatically at the first breach of a small position limit.
domains:
  loss: { inside: [AI], outside: [ME, CL, EM, GP] }
