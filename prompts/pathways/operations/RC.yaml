resilience-enforcement:
  - name: A warned firm fails again, and the supervisor climbs a rung
    strength: 0.95
    days: 14
    why: Persuasion has been tried, and a protective order can be made in a fortnight.
    links:
      - { shock: [ict-failure, power-outage, provider-failure, ransomware, scrutiny, site-loss], usual: 0.1 }
      - {
          id: supervisor-criticised-resilience,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Technology findings are common, but formal criticism reaches a minority.',
        }
      - {
          id: resilience-findings-overdue,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'Fixes to technology often slip behind commercial projects.',
        }
      - {
          id: supervisor-escalates-after-incident,
          role: contributing,
          usual: 0.7,
          why: 'A visible failure at a firm that was already warned makes forbearance hard to defend.',
        }
  - name: A repeat offender gets no informal stage
    strength: 0.7
    days: 14
    why: An earlier sanction puts the firm high on the pyramid, and an existing order is quickly widened.
    links:
      - { shock: [ict-failure, power-outage, provider-failure, ransomware, scrutiny, site-loss], usual: 0.1 }
      - {
          id: earlier-resilience-sanction,
          holds_if: 'yes',
          usual: 0.15,
          why: 'Few firms have been formally sanctioned over their operations.',
        }
      - {
          id: supervisor-escalates-after-incident,
          role: contributing,
          usual: 0.7,
          why: 'A visible failure at a firm that was already warned makes forbearance hard to defend.',
        }
  - name: The outsourcing contract lacks terms that the rules require
    strength: 0.4
    days: 60
    why: Missing audit and exit terms are a plain breach, but take months to establish and are often settled informally.
    links:
      - { shock: [provider-failure, scrutiny], usual: 0.1 }
      - {
          id: provider-grants-audit-rights,
          holds_if: 'no',
          usual: 0.3,
          why: 'Regulated customers must ask for these rights, but older and standard contracts lack them.',
        }
      - {
          id: provider-must-serve-transition,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Negotiated outsourcing contracts have a transition period, and standard terms seldom do.',
        }
      - {
          id: supervisor-criticised-resilience,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'A first finding on a contract usually brings a letter, and an order follows an earlier warning.',
        }

control-bypassed:
  - name: A legal deadline forces work through with one signature
    strength: 0.85
    days: 3
    why: The duty to pay or report on time falls due within days, and the override is the only way to meet it.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: second-check-can-be-waived,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Many procedures keep an emergency override so that deadlines can be met.',
        }
      - {
          id: binding-processing-deadlines,
          holds_if: 'yes',
          usual: 0.7,
          why: 'Payment and reporting rules commonly set deadlines that a staff shortage does not move.',
        }
      - {
          id: deadline-outranks-internal-check,
          role: contributing,
          usual: 0.65,
          why: 'A missed legal deadline is reported at once, while a skipped check surfaces only at audit.',
        }
      - {
          id: absence-leaves-no-second-approver,
          role: contributing,
          usual: 0.3,
          why: 'A waiver is hard to justify while two authorised people are present, as they usually are.',
        }
  - name: A breach that drew no penalty is repeated to meet a deadline
    strength: 0.7
    days: 7
    why: A firm that has put deadlines first before does so again within a week.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: second-check-skipped-before,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Audits find skipped approvals at a minority of firms, and the habit returns under pressure.',
        }
      - {
          id: binding-processing-deadlines,
          holds_if: 'yes',
          role: contributing,
          usual: 0.7,
          why: 'Payment and reporting rules commonly set deadlines that a staff shortage does not move.',
        }
  - name: The duty to pay and the duty to check cannot both be met
    strength: 0.75
    days: 3
    why: With one approver left, one rule must give way when the first deadline falls.
    links:
      - { shock: [staff-loss], usual: 0.1 }
      - {
          id: absence-leaves-no-second-approver,
          usual: 0.3,
          why: 'Mandates usually name enough signatories to survive an absence.',
        }
      - {
          id: binding-processing-deadlines,
          holds_if: 'yes',
          role: contributing,
          usual: 0.7,
          why: 'Without a legal deadline the work can lawfully wait, but most payments and reports have one.',
        }
