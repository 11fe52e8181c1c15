supplier-cut-off:
  - name: A supplier with reason to leave uses its sanctions clause
    strength: 0.9
    days: 3
    why: Special termination rights override ordinary notice, and an exposed owner supplies the motive.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction], usual: 0.1 }
      - {
          id: provider-may-stop-over-sanctions,
          holds_if: 'yes',
          usual: 0.55,
          why: 'International contracts commonly carry such a clause, and local ones often omit it.',
        }
      - {
          id: owner-state-linked,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Most firms are privately or widely held, but those that fear sanctions often have such an owner.',
        }
  - name: A node in the affected country closes before the work can move
    strength: 0.92
    days: 14
    why: Suppliers that rest on one country stop together when the wind-down ends.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction], usual: 0.1 }
      - {
          id: supplier-in-exposed-country,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Most critical suppliers are in stable countries, but their parents and subcontractors may be elsewhere.',
        }
      - {
          id: wind-down-shorter-than-exit,
          role: contributing,
          usual: 0.75,
          why: 'Wind-down periods run for weeks, and replacing a critical supplier takes months.',
        }
      - {
          id: provider-may-stop-over-sanctions,
          holds_if: 'yes',
          role: contributing,
          usual: 0.55,
          why: 'A supplier that must carry on has to reroute the work, while one with a clause can simply stop.',
        }
  - name: A supplier invokes its clause as a precaution
    strength: 0.3
    days: 7
    why: A right to terminate without a clear motive is used only now and then.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction], usual: 0.1 }
      - {
          id: provider-may-stop-over-sanctions,
          holds_if: 'yes',
          usual: 0.55,
          why: 'International contracts commonly carry such a clause, and local ones often omit it.',
        }
      - {
          id: provider-uses-its-exit-rights,
          role: contributing,
          usual: 0.75,
          why: 'A supplier at legal risk does no more than its contract requires, whether or not the firm has a second source.',
        }
