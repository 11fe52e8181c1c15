weather-outage:
  - name: Fuel deliveries cannot reach the generators
    strength: 0.85
    days: 4
    why: Time to survive is the fuel in the tank, and a nearby standby waits for the same lorries.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: standby-shares-site-hazard,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Sites are often paired closely so that data can be mirrored.',
        }
      - {
          id: weather-fuel-runs-out,
          usual: 0.55,
          why: 'Tanks hold a few days of fuel, and closures often last longer.',
        }
  - name: A local supplier is knocked out by the same weather
    strength: 0.75
    days: 3
    why: Clustered suppliers fail with the firm, and owe it no priority for days afterwards.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: weather-supplier-same-area,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Hosting, telecoms and logistics are often bought nearby.',
        }
      - {
          id: provider-excused-by-disaster,
          holds_if: 'yes',
          role: contributing,
          usual: 0.8,
          why: 'Force majeure clauses nearly always name severe weather.',
        }
      - {
          id: weather-closure-outlasts-threshold,
          role: contributing,
          usual: 0.75,
          why: 'Flooded districts stay shut for days while water and power are made safe.',
        }
      - {
          id: weather-failover-proven,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'A proven site elsewhere can route round a local node, unless it uses the same supplier.',
        }
