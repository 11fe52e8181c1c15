# Fictional. The firm and every figure are invented.
title: Quillon Asset Management under a review of green claims
entity:
  name: Quillon Asset Management (Pty) Ltd
  overview: A South African manager of unit trusts for private investors and retirement funds.
  documents:
    - product-governance-review.md
scenario:
  brief: The financial regulator examines the environmental claims of every retail fund manager, the entity among them.
    It compares advertisements and fund documents with actual holdings and internal records, and has said that it will
    publish a formal ruling wherever they differ materially. Campaign groups file complaints of their own, and the press
    follows each case.
  horizon_days: 730
  shocks:
    - scrutiny
dimensions:
  - id: greenwashing-ruling
    name: Misleading claims
    statement: A court or regulator rules that one of the entity's environmental claims was misleading.
    look_for:
      - net zero commitment / emissions target
      - sustainable finance target / green products
      - assurance of sustainability data
      - greenwashing complaint / climate litigation
