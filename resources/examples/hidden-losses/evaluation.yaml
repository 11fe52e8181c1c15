# What a good run should find. These labels are model-labelled.
held_out: false
decisive:
  dimension: forced-sale
  document: annual-report.md
  sick: their fair value was $17,310 million, which is $4,290 million below the amount at which we carry them
  healthy: their fair value was $21,420 million, which is $180 million below the amount at which we carry them
domains:
  run: { inside: [LS, FC], outside: [SC, OR, AI, CL, GP] }
  forced-sale: { inside: [LS, ME, SR], outside: [CT, SC, OR, AI, CL, GP] }
  wires: { inside: [OR], outside: [ME, LS, EM, CL, GP] }
  closure: { inside: [RC, SR, ST], outside: [AI, CL, GP] }
