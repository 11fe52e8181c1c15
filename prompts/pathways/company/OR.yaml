production-stoppage:
  - name: The line stops for want of one input, with no proven workaround
    strength: 0.85
    days: 21
    why: Output returns only with its slowest resource, and an improvised substitute takes weeks.
    links:
      - {
          id: shock-to-supply,
          shock:
            [
              supply-disruption,
              provider-failure,
              trade-restriction,
              sanctions,
              political-unrest,
              flood,
              extreme-weather,
            ],
          usual: 0.1,
        }
      - {
          id: input-single-sourced,
          holds_if: 'yes',
          usual: 0.5,
          why: 'Most manufacturers have some sole source, while retailers and service firms often have none.',
        }
      - {
          id: input-gap-above-threshold,
          usual: 0.45,
          why: 'Stocks last weeks; standard inputs are replaced in that time, and custom ones take months.',
        }
      - {
          id: input-loss-rehearsed,
          holds_if: 'no',
          role: contributing,
          usual: 0.7,
          why: 'Continuity tests mostly cover sites and systems.',
        }
  - name: The only plant is cut off, and production cannot move
    strength: 0.6
    days: 15
    why: With no second site, two weeks without deliveries or utilities is two weeks without output.
    links:
      - {
          id: shock-to-supply-or-site,
          shock:
            [
              supply-disruption,
              provider-failure,
              trade-restriction,
              sanctions,
              political-unrest,
              flood,
              extreme-weather,
              site-loss,
              power-outage,
            ],
          usual: 0.1,
        }
      - {
          id: production-on-one-site,
          holds_if: 'yes',
          usual: 0.45,
          why: 'Plants specialise by product, even in groups that have many.',
        }
      - { id: input-stock-thin, usual: 0.55, why: 'Lean operations hold a few weeks of stock.' }
      - {
          id: input-loss-rehearsed,
          holds_if: 'no',
          role: contributing,
          usual: 0.7,
          why: 'Continuity tests mostly cover sites and systems.',
        }
