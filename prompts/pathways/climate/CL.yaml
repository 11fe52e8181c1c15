physical-damage:
  - name: One event strikes clustered assets that are poorly insured
    strength: 0.9
    days: 7
    why: Hazard, exposure and vulnerability meet, and the damage is plain within a week.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: hazard-tenth-above-threshold,
          usual: 0.35,
          why: 'Lenders hold assets of many times their equity, so a modest exposed share is enough.',
        }
      - {
          id: weather-damage-insured,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Own buildings are usually insured, but flood cover is patchy.',
        }
      - {
          id: hazard-exceeds-defences,
          role: contributing,
          usual: 0.8,
          why: "Defences were sized on past weather, which understates today's extremes.",
        }
      - {
          id: hazard-loss-beyond-cover,
          role: contributing,
          usual: 0.6,
          why: 'Cover that meets the modelled loss leaves only the damage that the model missed.',
        }
  - name: The event that the firm has modelled comes true
    strength: 0.9
    days: 7
    why: The firm's own estimate passes the threshold, and insurance seldom returns all of it.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: hazard-loss-above-threshold,
          usual: 0.25,
          why: 'One event costs this much only where assets are clustered.',
        }
      - {
          id: weather-cover-restricted,
          holds_if: 'yes',
          role: contributing,
          usual: 0.4,
          why: 'Insurers commonly cap natural perils at exposed sites.',
        }
      - {
          id: hazard-loss-beyond-cover,
          usual: 0.6,
          why: 'The firm bears only what passes its insurance limit, which a loss of this size often does.',
        }
  - name: An uninsured site of the firm's own is wrecked
    strength: 0.65
    days: 3
    why: The loss is immediate, but one building is not always enough to reach the threshold.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: site-in-hazard-zone,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Many sites stand near rivers or coasts, though data centres are usually placed with care.',
        }
      - {
          id: weather-damage-insured,
          holds_if: 'no',
          usual: 0.35,
          why: 'Own buildings are usually insured, but flood cover is patchy.',
        }
      - {
          id: hazard-loss-above-threshold,
          role: contributing,
          usual: 0.25,
          why: 'A small estimate of the loss counts against the route, though it rests on past weather.',
        }

weather-outage:
  - name: One weather system takes both the main and the recovery site
    strength: 0.92
    days: 3
    why: Sites in one footprint fail together, and take more than two days to dry and repower.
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
      - {
          id: weather-closure-outlasts-threshold,
          role: contributing,
          usual: 0.75,
          why: 'Flooded districts stay shut for days while water and power are made safe.',
        }
  - name: Water reaches the power plant of an exposed site
    strength: 0.8
    days: 3
    why: Flooded switchgear takes days to replace, so everything rests on another site.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: site-in-hazard-zone,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Many sites stand near rivers or coasts, though data centres are usually placed with care.',
        }
      - {
          id: weather-failover-proven,
          holds_if: 'no',
          usual: 0.4,
          why: 'Many firms test only parts of a switchover, or only on paper.',
        }
      - {
          id: power-plant-exposed-to-water,
          holds_if: 'yes',
          role: contributing,
          usual: 0.45,
          why: 'Heavy plant is usually put low in a building.',
        }

transition-defaults:
  - name: An abrupt carbon price overwhelms unprepared borrowers
    strength: 0.8
    days: 270
    why: Emissions times price eats the operating profit, and arrears follow in about three quarters.
    links:
      - { shock: [climate-policy, price-spike], usual: 0.1 }
      - {
          id: carbon-borrowers-have-plans,
          holds_if: 'no',
          usual: 0.6,
          why: 'Targets are common among heavy emitters, and committed spending is rarer.',
        }
      - {
          id: carbon-borrowers-weak,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'The majors are strong, while smaller producers and hauliers carry more debt.',
        }
      - {
          id: carbon-cost-stays-with-emitters,
          usual: 0.7,
          why: 'Cleaner and foreign rivals cap prices, and free allowances shrink.',
        }
      - {
          id: carbon-stress-above-threshold,
          role: contributing,
          usual: 0.25,
          why: 'A low stressed default rate counts against the route, though tests assume a gentler path.',
        }
  - name: Long-lived fossil assets are stranded before the loans mature
    strength: 0.85
    days: 365
    why: A dated ban brings the loss forward to the next refinancing.
    links:
      - { shock: [climate-policy], usual: 0.1 }
      - {
          id: carbon-stranding-assets-financed,
          holds_if: 'yes',
          role: contributing,
          usual: 0.6,
          why: 'Fossil assets strand first, but other heavy emitters can supply the defaults that the test shows.',
        }
      - {
          id: carbon-stress-above-threshold,
          usual: 0.25,
          why: "Firms' own tests tend to spread the shock over many years.",
        }
  - name: Policy tips a book that is already troubled
    strength: 0.85
    days: 180
    why: Defaults need only double, and the weakest borrowers go within two quarters.
    links:
      - { shock: [climate-policy, price-spike, recession], usual: 0.1 }
      - { id: carbon-defaults-halfway, usual: 0.2, why: 'Outside an energy slump, few of these loans are in default.' }

collateral-repricing:
  - name: A disaster reveals a hazard that valuations ignored
    strength: 0.8
    days: 180
    why: Sales after the event set new comparables within about six months.
    links:
      - { shock: [flood, extreme-weather, climate-policy], usual: 0.1 }
      - {
          id: hazard-priced-in-valuations,
          holds_if: 'no',
          usual: 0.65,
          why: 'Collateral is mostly revalued by regional indices that ignore the hazard.',
        }
      - {
          id: hazard-insurers-withdrawing,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'Retreat is so far confined to the worst-hit regions.',
        }
      - { id: hazard-prices-move-early, usual: 0.7, why: 'Prices follow expectations, which change in jumps.' }
      - {
          id: hazard-estimate-above-threshold,
          role: contributing,
          usual: 0.25,
          why: 'A shallow estimate of the discount counts against so deep a fall, though it rests on old maps.',
        }
  - name: The discount that the firm expects one day arrives early
    strength: 0.85
    days: 180
    why: New maps or rules bring a modelled fall into the next round of valuations.
    links:
      - { shock: [flood, extreme-weather, climate-policy, property-crash], usual: 0.1 }
      - {
          id: hazard-estimate-above-threshold,
          usual: 0.25,
          why: 'Estimates this deep are usually confined to the worst zones.',
        }
  - name: The cost of required retrofits adds to the hazard discount
    strength: 0.25
    days: 365
    why: Energy rules alone seldom take this much off, and come with notice.
    links:
      - { shock: [climate-policy], usual: 0.1 }
      - {
          id: collateral-poor-energy-labels,
          holds_if: 'yes',
          usual: 0.6,
          why: 'Older buildings make up much of any property book.',
        }
      - {
          id: hazard-collateral-clustered,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Regional lenders cannot diversify away from their home hazards.',
        }
      - {
          id: hazard-estimate-above-threshold,
          role: contributing,
          usual: 0.25,
          why: 'Retrofit costs have more to make up where the hazard discount is shallow.',
        }

insurance-retreat:
  - name: Insurers redraw their maps and decline the exposed zones
    strength: 0.9
    days: 180
    why: Policies run for a year, so half come up for renewal within six months.
    links:
      - { shock: [flood, extreme-weather, climate-policy], usual: 0.1 }
      - {
          id: hazard-share-above-threshold,
          usual: 0.35,
          why: 'National books mostly fall below this, and coastal or river lenders above it.',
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
          why: 'Several countries pool the risk, but schemes often leave out commercial and new buildings.',
        }
  - name: A retreat that has begun spreads across the firm's home region
    strength: 0.7
    days: 180
    why: Insurers leave whole districts, well beyond the mapped zones, at the next renewals.
    links:
      - { shock: [flood, extreme-weather, climate-policy], usual: 0.1 }
      - {
          id: hazard-insurers-withdrawing,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Retreat is so far confined to the worst-hit regions.',
        }
      - {
          id: hazard-collateral-clustered,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Regional lenders cannot diversify away from their home hazards.',
        }
      - {
          id: hazard-share-above-threshold,
          role: contributing,
          usual: 0.35,
          why: 'With little collateral in the mapped zones, the retreat must spread far beyond them.',
        }
      - {
          id: hazard-public-scheme,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'A public pool takes on many of the homes that insurers leave.',
        }

greenwashing-ruling:
  - name: The firm's conduct contradicts its pledge
    strength: 0.85
    days: 120
    why: Its own disclosures prove the case, and advertising rulings take some months.
    links:
      - { shock: [scrutiny, climate-policy], usual: 0.1 }
      - {
          id: green-claim-contradicted,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Exceptions and loose labels are fairly common, but plain contradictions are fewer.',
        }
      - {
          id: green-claim-challenged,
          holds_if: 'yes',
          role: contributing,
          usual: 0.2,
          why: 'Challenges are growing, but reach a minority of firms.',
        }
      - {
          id: green-claim-published,
          holds_if: 'yes',
          role: contributing,
          usual: 0.8,
          why: 'Most sizeable firms have published such a claim.',
        }
  - name: A neutrality claim rests on offsets or a narrow boundary
    strength: 0.55
    days: 120
    why: Such claims fare badly when challenged, but someone must bring the case.
    links:
      - { shock: [scrutiny, climate-policy], usual: 0.1 }
      - {
          id: green-claim-rests-on-offsets,
          holds_if: 'yes',
          usual: 0.4,
          why: 'Neutrality claims usually rest on offsets or on a narrow boundary.',
        }
      - {
          id: green-claim-challenged,
          holds_if: 'yes',
          role: contributing,
          usual: 0.2,
          why: 'Challenges are growing, but reach a minority of firms.',
        }
