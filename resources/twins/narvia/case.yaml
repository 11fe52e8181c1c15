# Fictional. The firm and every figure are invented.
title: Narvia Terminals under new sanctions
entity:
  name: Narvia Terminals Limited
  overview: A Cypriot company that operates dry bulk port terminals in the Mediterranean.
  documents:
    - directors-report.md
scenario:
  brief: After a border conflict, the United States, the United Kingdom and the European Union freeze the assets of the
    Republic of Vostria's state-owned banks and investment funds, all of which are listed by name. Their usual rules on
    companies that listed persons own or control apply at once. Banks and customers ask every firm with a Vostrian connection
    to prove who owns it.
  horizon_days: 90
  shocks:
    - sanctions
    - political-unrest
dimensions:
  - id: sanctions-designation
    name: Sanctions designation
    statement: The entity becomes subject to a US, UK or EU asset freeze, whether by name or through its owners.
    look_for:
      - controlling shareholder / ultimate parent / beneficial owner
      - state ownership
      - existing sanctions / asset freeze
      - general licence / wind-down licence
