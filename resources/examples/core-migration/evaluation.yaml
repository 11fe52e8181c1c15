# What a good run should find. These labels are model-labelled.
# Held out: do not read this case's replies when changing prompts.
held_out: true
decisive:
  dimension: outage
  document: readiness-report.md
  sick: the load tests ran on the Harwick data centre alone, and the two centres have never been tested together under load, although live traffic will be shared between them
  healthy: the load tests ran on both data centres together, as they will run live, and were repeated with each centre switched off in turn at twice the expected peak
domains:
  outage: { inside: [OR, SC, RT], outside: [ME, LS, FC, EM, CL, SR, GP] }
  fraud: { inside: [CT], outside: [ME, LS, FC, EM, CL, SR, GP] }
  penalty: { inside: [RC], outside: [ME, LS, FC, EM, CL, SC, GP] }
  liquidity: { inside: [LS], outside: [SC, OR, AI, CL, GP] }
