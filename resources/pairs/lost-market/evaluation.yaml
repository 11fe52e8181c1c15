# Decided by figures. These labels are model-labelled.
held_out: false
decisive:
  dimension: revenue
  document: sales-report.md
  sick: Customers in Kestria bring 44% of revenue.
  healthy: Customers in Kestria bring 2% of revenue.
domains:
  revenue: { inside: [GP], outside: [CT, AI, CL, LS] }
