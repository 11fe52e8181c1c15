# The firm and its figures are fictional.
title: The river floods
entity:
  name: Aldmere Foods
  overview: A food distributor whose only cold store stands beside a river.
  documents: [site-survey.md]
scenario:
  brief: After a month of rain, the river peaks 4.2 metres above its normal level.
  horizon_days: 30
  shocks: [flood]
dimensions:
  - id: store
    name: Cold store
    statement: Flood water puts the cold store out of use.
    pathways:
      - agent: CL
        name: The river tops the defences
        strength: 0.95
        days: 1
        why: Water stops refrigeration plant and spoils stock on the day that it enters.
        links:
          - &flooded { id: flooded, shock: flood, usual: 0.05 }
          - id: overtopped
            says: The river rises above the site’s protection.
            figures:
              protection:
                name: River level that the site can withstand
                ask: Up to how many metres above the river’s normal level is the cold store protected?
                words: [flood wall, flood defence, embankment, floor level, above normal level, crest]
                unit: metres
            holds_if: protection < 4.2
            usual: 0.45
            why: Defences are built for past floods, and a month of rain can exceed them.
      - agent: CL
        name: Water passes through a weak point
        strength: 0.6
        days: 1
        why: A known defect often gives way at the peak, though pumps may hold a small leak.
        links:
          - *flooded
          - id: defence-defect
            ask: Do the site’s flood defences have an unrepaired defect?
            words: [crack, gap, seepage, breach, repair, good condition, flood gate, inspection]
            holds_if: 'yes'
            usual: 0.2
            why: Private defences are inspected less often than public ones.
