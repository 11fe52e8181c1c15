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
          role: contributing,
          usual: 0.5,
          why: 'Other suppliers may keep part of the line running, and about half of firms have a sole source.',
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
      - {
          id: input-second-source-qualified,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'A qualified second source is a workaround that is ready, and qualifying one is often put off.',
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
      - {
          id: input-stock-thin,
          role: contributing,
          usual: 0.55,
          why: 'Stock bridges lost deliveries but not lost utilities, and lean plants hold a few weeks of it.',
        }
      - {
          id: input-loss-rehearsed,
          holds_if: 'no',
          role: contributing,
          usual: 0.7,
          why: 'Continuity tests mostly cover sites and systems.',
        }
      - {
          id: input-gap-above-threshold,
          role: contributing,
          usual: 0.45,
          why: 'A plant that is resupplied before its stock ends stops only if the site itself is lost.',
        }
