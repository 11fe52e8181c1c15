production-stoppage:
  - name: A state withholds an input that it controls
    strength: 0.92
    days: 30
    why: An export ban stops every supplier in that country, and bites when stock ends.
    links:
      - { shock: [trade-restriction, sanctions, political-unrest, supply-disruption], usual: 0.1 }
      - {
          id: input-from-contested-country,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Several materials and components come mainly from rival states.',
        }
      - {
          id: input-gap-above-threshold,
          usual: 0.6,
          why: 'A chokepoint coerces only if stock ends before another source starts, as is usual for inputs that a state controls.',
        }
      - {
          id: state-squeezes-chokepoint,
          role: contributing,
          usual: 0.8,
          why: 'A measure taken for security is costly to withdraw without a concession.',
        }
      - {
          id: input-second-source-qualified,
          holds_if: 'no',
          role: contributing,
          usual: 0.6,
          why: 'A qualified second source blunts the ban, unless the same state reaches it.',
        }

market-ban:
  - name: Export controls close a main market
    strength: 0.95
    days: 7
    why: Controls on listed goods take effect within days of publication.
    links:
      - { shock: [trade-restriction, sanctions, political-unrest], usual: 0.1 }
      - {
          id: contested-sales-above-ban-threshold,
          usual: 0.35,
          why: 'Exporters often have one contested market of this size, and domestic firms have none.',
        }
      - {
          id: product-export-controlled,
          holds_if: 'yes',
          usual: 0.4,
          why: 'Controls focus on technology, defence and energy, and widen in a dispute.',
        }
      - {
          id: sales-exemption-held,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'Exemptions are narrow and temporary.',
        }
  - name: The other state shuts the firm out in retaliation
    strength: 0.6
    days: 30
    why: Countermeasures follow within weeks, but pick only some foreign firms.
    links:
      - { shock: [trade-restriction, sanctions, political-unrest], usual: 0.1 }
      - {
          id: contested-sales-above-ban-threshold,
          usual: 0.35,
          why: 'Exporters often have one contested market of this size, and domestic firms have none.',
        }
      - {
          id: state-squeezes-chokepoint,
          role: contributing,
          usual: 0.8,
          why: 'A measure taken for security is costly to withdraw without a concession.',
        }
