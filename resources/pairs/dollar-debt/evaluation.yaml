# Decided by terms. These labels are model-labelled.
held_out: false
decisive:
  dimension: debt
  document: finance-report.md
  sick: It holds no currency hedges on any payment under the bonds.
  healthy: Every payment under the bonds is swapped into pesos at a fixed rate until maturity.
domains:
  debt: { inside: [EM], outside: [CT, AI, CL, OR] }
