production-stoppage:
  - name: Stock runs out before a sole source is replaced
    strength: 0.95
    days: 21
    why: The gap between time to survive and time to recover is the stoppage, which must last two weeks.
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
          id: input-gap-above-threshold,
          usual: 0.45,
          why: 'Stocks last weeks; standard inputs are replaced in that time, and custom ones take months.',
        }
      - {
          id: input-single-sourced,
          holds_if: 'yes',
          role: contributing,
          usual: 0.5,
          why: 'Most manufacturers have some sole source, while retailers and service firms often have none.',
        }
      - {
          id: input-second-source-qualified,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Qualifying a second source is costly, and is often put off.',
        }
  - name: Two suppliers turn out to be one node
    strength: 0.75
    days: 30
    why: A second source on the same plant or port fails with the first, once stock is used.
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
          id: input-sources-converge,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Supply often narrows one tier down, where few buyers look.',
        }
      - { id: input-stock-thin, role: contributing, usual: 0.55, why: 'Lean operations hold a few weeks of stock.' }
      - {
          id: input-buyers-queue-together,
          role: contributing,
          usual: 0.8,
          why: "A supplier's failure hits all its customers on the same day.",
        }
      - {
          id: input-gap-above-threshold,
          role: contributing,
          usual: 0.45,
          why: 'Stock that outlasts the time to recover is a defence, though that time may assume the second supplier.',
        }

revenue-fall:
  - name: Lost production becomes lost sales
    strength: 0.75
    days: 90
    why: A stoppage of several weeks takes a large part of a quarter's deliveries.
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
          id: input-gap-above-threshold,
          usual: 0.45,
          why: 'Stocks last weeks; standard inputs are replaced in that time, and custom ones take months.',
        }
      - {
          id: input-single-sourced,
          holds_if: 'yes',
          role: contributing,
          usual: 0.5,
          why: 'Most manufacturers have some sole source, while retailers and service firms often have none.',
        }
      - {
          id: input-second-source-qualified,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'A qualified second source keeps some deliveries going, and qualifying one is often put off.',
        }
