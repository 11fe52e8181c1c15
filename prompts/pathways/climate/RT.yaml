physical-damage:
  - name: The claim to be insured fails on the policy's limit
    strength: 0.95
    days: 30
    why: The firm's own estimate contradicts its cover, as the adjuster's first report shows.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - { id: hazard-loss-beyond-cover, usual: 0.2, why: 'Limits are usually set with the modelled loss in view.' }
  - name: The peril that matters is the one that the policy restricts
    strength: 0.7
    days: 30
    why: Summaries quote the overall limit, while the claim is settled on the exclusions.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: weather-cover-restricted,
          holds_if: 'yes',
          usual: 0.4,
          why: 'Insurers commonly cap natural perils at exposed sites.',
        }
      - {
          id: site-in-hazard-zone,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'Many sites stand near rivers or coasts, though data centres are usually placed with care.',
        }
      - {
          id: hazard-loss-above-threshold,
          usual: 0.4,
          why: 'No exclusion can make a small loss large, and insurers restrict cover where losses are larger.',
        }
      - {
          id: hazard-loss-beyond-cover,
          role: contributing,
          usual: 0.2,
          why: 'A limit that meets the loss leaves only the exclusions to challenge.',
        }

weather-outage:
  - name: Two sites that are called independent share one hazard
    strength: 0.85
    days: 3
    why: The plan's premise fails in the first hours, and nothing else restores service in two days.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: standby-shares-site-hazard,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Sites are often paired closely so that data can be mirrored.',
        }
      - {
          id: site-in-hazard-zone,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'Many sites stand near rivers or coasts, though data centres are usually placed with care.',
        }
  - name: The firm's own test contradicts its recovery promise
    strength: 0.85
    days: 3
    why: A recovery that took over two days in calm conditions is no quicker in a storm.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: weather-recovery-beyond-threshold,
          usual: 0.15,
          why: 'Most recoveries that are tested finish within two days.',
        }
      - {
          id: site-in-hazard-zone,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'A slow recovery is put to the test less often where the site is clear of the hazard.',
        }

transition-defaults:
  - name: The firm's own stress test contradicts its calm summary
    strength: 0.85
    days: 270
    why: An abrupt shock delivers within a year what the test spread over many.
    links:
      - { shock: [climate-policy, price-spike, recession], usual: 0.1 }
      - {
          id: carbon-stress-above-threshold,
          usual: 0.25,
          why: "Firms' own tests tend to spread the shock over many years.",
        }
  - name: The forecast assumes a transition that borrowers have yet to fund
    strength: 0.45
    days: 365
    why: The premise is weak, but failure also needs owners to refuse new money.
    links:
      - { shock: [climate-policy, price-spike, recession], usual: 0.1 }
      - {
          id: carbon-borrowers-have-plans,
          holds_if: 'no',
          usual: 0.6,
          why: 'Targets are common among heavy emitters, and committed spending is rarer.',
        }
      - {
          id: carbon-defaults-halfway,
          role: contributing,
          usual: 0.2,
          why: 'Outside an energy slump, few of these loans are in default.',
        }
      - {
          id: carbon-stress-above-threshold,
          role: contributing,
          usual: 0.25,
          why: 'A test that stays below the threshold is some answer, though it may share the premise.',
        }

insurance-retreat:
  - name: Cover that the loan terms require lapses unseen
    strength: 0.8
    days: 180
    why: A duty to insure that nobody checks does not survive a jump in renewal premiums.
    links:
      - { shock: [flood, extreme-weather, climate-policy], usual: 0.1 }
      - {
          id: hazard-share-above-threshold,
          usual: 0.35,
          why: 'National books mostly fall below this, and coastal or river lenders above it.',
        }
      - {
          id: hazard-cover-monitored,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Many lenders check cover only when the loan is made.',
        }
      - {
          id: hazard-insurers-withdrawing,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'Retreat is so far confined to the worst-hit regions.',
        }
      - {
          id: hazard-public-scheme,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'A public scheme keeps cover on offer, though owners can still let it lapse.',
        }

greenwashing-ruling:
  - name: The detail in the firm's records contradicts its headline
    strength: 0.85
    days: 120
    why: A challenger needs only to set two documents side by side, and wait for the decision.
    links:
      - { shock: [scrutiny, climate-policy], usual: 0.1 }
      - {
          id: green-claim-contradicted,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Exceptions and loose labels are fairly common, but plain contradictions are fewer.',
        }
      - {
          id: green-data-assured,
          holds_if: 'no',
          role: contributing,
          usual: 0.45,
          why: "Assurance often covers a firm's own emissions and leaves out its product claims.",
        }
      - {
          id: green-claim-challenged,
          holds_if: 'yes',
          role: contributing,
          usual: 0.2,
          why: 'A contradiction brings a ruling only once someone takes it up, and few have yet.',
        }
  - name: An unchecked figure behind the claim collapses under challenge
    strength: 0.6
    days: 180
    why: The first independent test comes in the proceedings, which take months.
    links:
      - { shock: [scrutiny, climate-policy], usual: 0.1 }
      - {
          id: green-claim-challenged,
          holds_if: 'yes',
          usual: 0.2,
          why: 'Challenges are growing, but reach a minority of firms.',
        }
      - {
          id: green-data-assured,
          holds_if: 'no',
          usual: 0.45,
          why: "Assurance often covers a firm's own emissions and leaves out its product claims.",
        }
      - {
          id: green-claim-contradicted,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: "An unchecked figure may still be right where the firm's conduct agrees with it.",
        }
