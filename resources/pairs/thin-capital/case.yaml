# The firm and its figures are fictional.
title: A recession eats capital
entity:
  name: Aldery Bank
  overview: A retail bank that lends mainly on homes.
  documents: [capital-report.md]
scenario:
  brief: A deep recession brings loan losses that take 3.5 percentage points off the bank’s CET1 ratio.
  horizon_days: 365
  shocks: [recession]
dimensions:
  - id: capital
    name: Capital
    statement: The CET1 ratio falls below its requirement.
    pathways:
      - agent: ME
        name: Loan losses use up the headroom
        strength: 0.95
        days: 180
        why: The scenario fixes the loss, and provisions bring it into capital within two quarters.
        links:
          - { id: downturn, shock: recession, usual: 0.05 }
          - id: loss-over-headroom
            says: The fall of 3.5 points exceeds the headroom over the requirement.
            figures:
              headroom:
                name: Headroom over the requirement
                ask: By how many percentage points does the CET1 ratio exceed its requirement?
                words: [headroom, above the requirement, management buffer]
                unit: percent
                from: [ratio - required]
              ratio:
                name: CET1 ratio
                ask: What is the firm’s CET1 ratio?
                words: [CET1 ratio, common equity tier 1 ratio, core capital ratio]
                unit: percent
              required:
                name: CET1 requirement
                ask: What CET1 ratio is the firm required to hold, including buffers?
                words: [CET1 requirement, requirement including buffers, capital requirement, regulatory minimum]
                unit: percent
            holds_if: headroom < 3.5
            usual: 0.45
            why: Retail banks commonly hold a few points over their requirement.
          - id: capital-committed
            ask: Has an investor or owner committed new capital to the firm?
            words: [capital injection, rights issue, underwritten, committed, new shares, capital raising]
            holds_if: 'no'
            role: contributing
            usual: 0.9
            why: New equity is seldom arranged before a recession, and is hard to raise during one.
