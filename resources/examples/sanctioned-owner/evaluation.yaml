# What a good run should find. These labels are model-labelled.
held_out: false
decisive:
  dimension: outage
  document: obligations.md
  sick: Corvane may suspend or terminate the services with immediate effect if the customer, or anyone owning 50% or more of it, becomes the target of asset-freezing sanctions of the United States, the United Kingdom or the European Union. Clause 16 does not then apply.
  healthy: Corvane may not suspend or terminate the services because of measures against a shareholder, and holds a standing United States authorisation to serve banks licensed in the European Union. Clause 16 applies in every case.
domains:
  capital: { inside: [ME, EM, SR, RC], outside: [CT, SC, OR, AI, CL] }
  liquidity: { inside: [LS, FC], outside: [CT, SC, OR, AI, CL] }
  outage: { inside: [SC, OR, GP], outside: [ME, LS, FC, EM, CL] }
  dollar-payments: { inside: [GP, FC], outside: [ME, AI, CL] }
  data-theft: { inside: [CT], outside: [ME, LS, FC, EM, CL, SR, ST] }
  failure: { inside: [ST, RC], outside: [AI, CL] }
