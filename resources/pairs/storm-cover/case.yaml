# The firm and its figures are fictional.
title: A hurricane floods the plant
entity:
  name: Delmar Foods
  overview: A food processor with one plant on the coast.
  documents: [insurance-report.md]
scenario:
  brief: A hurricane’s storm surge floods the plant, which has to be rebuilt.
  horizon_days: 365
  shocks: [extreme-weather, flood]
dimensions:
  - id: loss
    name: Storm losses
    statement: Delmar has to pay for the rebuilding itself.
    pathways:
      - agent: CL
        name: The policy leaves out storm surge
        strength: 0.95
        days: 30
        why: An excluded claim is refused within weeks, and public aid seldom rebuilds a private plant.
        links:
          - &surge { id: surge, shock: [extreme-weather, flood], usual: 0.05 }
          - id: surge-covered
            ask: Does the firm’s insurance cover damage from storm surge or flood?
            words: [storm surge, flood, exclusion, excluded, covered, named storm, perils, sea water, policy]
            holds_if: 'no'
            usual: 0.4
            why: Property policies often cover wind and leave flood to be bought separately.
      - agent: CL
        name: The cover stops far short of the cost
        strength: 0.8
        days: 60
        why: Once the loss is assessed, the firm bears everything above the limit.
        links:
          - *surge
          - id: underinsured
            says: The cover pays for less than half of the rebuilding.
            figures:
              limit:
                name: Limit of flood cover
                ask: What is the most that the insurer pays for flood or storm surge?
                words: [flood limit, sub-limit, limit, sum insured]
                unit: money
              rebuild:
                name: Cost of rebuilding
                ask: What would it cost to rebuild the plant?
                words: [rebuilding cost, replacement cost, reinstatement value, rebuild]
                unit: money
            holds_if: limit < rebuild / 2
            usual: 0.25
            why: Insurers often cap flood claims on the coast well below the sum insured.
