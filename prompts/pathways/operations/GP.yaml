critical-service-outage:
  - name: A state cuts off the country from which the service runs
    strength: 0.7
    days: 2
    why: Curfews and network shutdowns act within days, though governments often spare essential business.
    links:
      - { shock: [political-unrest], usual: 0.1 }
      - {
          id: critical-service-run-abroad,
          holds_if: 'yes',
          usual: 0.4,
          why: 'Hosting and support are commonly bought from another jurisdiction.',
        }
      - {
          id: restrictions-outlast-workaround,
          role: contributing,
          usual: 0.75,
          why: 'Government restrictions tend to last far longer than a workaround.',
        }
      - {
          id: second-provider-contracted,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'Running two providers for one service is costly and uncommon.',
        }
  - name: Sanctions bar the provider from serving the firm
    strength: 0.9
    days: 2
    why: The cut-off follows within days from a measure already taken, and the law overrides any duty to serve a transition.
    links:
      - { shock: [sanctions, trade-restriction], usual: 0.1 }
      - {
          id: provider-may-stop-over-sanctions,
          holds_if: 'yes',
          usual: 0.45,
          why: 'International providers routinely reserve the right to stop when sanctions apply.',
        }
      - {
          id: providers-overcomply-with-states,
          usual: 0.8,
          why: "One customer's fees are small beside the cost of defying a government.",
        }
      - {
          id: provider-wind-down-too-short,
          role: contributing,
          usual: 0.75,
          why: 'Wind-down periods are set for closing trades, and are short for moving systems.',
        }

provider-withdrawal:
  - name: The provider invokes its sanctions clause
    strength: 0.9
    days: 1
    why: Such clauses act at once, and a replacement fears the same law.
    links:
      - { shock: [sanctions, trade-restriction], usual: 0.1 }
      - {
          id: provider-may-stop-over-sanctions,
          holds_if: 'yes',
          usual: 0.45,
          why: 'International providers routinely reserve the right to stop when sanctions apply.',
        }
      - {
          id: providers-overcomply-with-states,
          usual: 0.8,
          why: "One customer's fees are small beside the cost of defying a government.",
        }
      - {
          id: provider-wind-down-too-short,
          role: contributing,
          usual: 0.75,
          why: 'Wind-down periods are set for closing trades, and are short for moving systems.',
        }
  - name: The provider's own government orders it out
    strength: 0.55
    days: 14
    why: Law overrides the contract after a short wind-down, unless a licence is granted.
    links:
      - { shock: [political-unrest, sanctions, trade-restriction], usual: 0.1 }
      - {
          id: critical-service-run-abroad,
          holds_if: 'yes',
          usual: 0.4,
          why: 'Hosting and support are commonly bought from another jurisdiction.',
        }
      - {
          id: second-provider-contracted,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'A second provider may answer to the same government, and few firms have one.',
        }
      - {
          id: provider-wind-down-too-short,
          usual: 0.75,
          why: 'Wind-down periods are set for closing trades, and are short for moving systems.',
        }
