market-ban:
  - name: New rules make sales unlawful without a licence
    strength: 0.9
    days: 14
    why: The duty to stop is automatic, and licences are decided months later.
    links:
      - { shock: [trade-restriction, sanctions, political-unrest], usual: 0.1 }
      - {
          id: contested-sales-above-ban-threshold,
          usual: 0.35,
          why: 'Exporters often have one contested market of this size, and domestic firms have none.',
        }
      - { id: sales-exemption-held, holds_if: 'no', usual: 0.75, why: 'Exemptions are narrow and temporary.' }
      - {
          id: product-export-controlled,
          holds_if: 'yes',
          role: contributing,
          usual: 0.4,
          why: 'Controls focus on technology, defence and energy, and widen in a dispute.',
        }
  - name: An authority withdraws the permission to sell
    strength: 0.8
    days: 30
    why: An open review is the step before suspension, which takes weeks.
    links:
      - { shock: [trade-restriction, sanctions, political-unrest, scrutiny, climate-policy], usual: 0.1 }
      - { id: sales-approval-questioned, holds_if: 'yes', usual: 0.15, why: 'Few firms have such proceedings open.' }
      - {
          id: sales-need-approval,
          holds_if: 'yes',
          role: contributing,
          usual: 0.45,
          why: 'Health, food, transport and telecoms all sell by permission.',
        }
      - {
          id: market-regulator-suspends-first,
          role: contributing,
          usual: 0.65,
          why: 'Protective orders come first where safety or security is in question.',
        }
      - {
          id: contested-sales-above-ban-threshold,
          role: contributing,
          usual: 0.35,
          why: 'The order must reach enough revenue, though it may concern a home market that this figure leaves out.',
        }
