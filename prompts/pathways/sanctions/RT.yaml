sanctions-designation:
  - name: The claim that the owner has stepped back fails inspection
    strength: 0.85
    days: 14
    why: A stake parked with an associate is soon treated as still the owner's.
    links:
      - { shock: [sanctions, political-unrest, scrutiny], usual: 0.1 }
      - {
          id: exposed-owner-stake-parked,
          holds_if: 'yes',
          usual: 0.1,
          why: 'Such transfers are rare, and cluster just before a listing.',
        }
  - name: The claim of independence is contradicted by who owns and directs the firm
    strength: 0.8
    days: 7
    why: Local incorporation and local management are no defence when an owner is listed.
    links:
      - { shock: [sanctions, political-unrest, scrutiny], usual: 0.1 }
      - {
          id: owner-state-linked,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Most firms are privately or widely held, but those that fear sanctions often have such an owner.',
        }
      - {
          id: exposed-owner-directs-firm,
          holds_if: 'yes',
          role: contributing,
          usual: 0.15,
          why: 'It needs both an exposed shareholder and rights of control.',
        }
      - {
          id: exposed-owners-hold-half,
          role: contributing,
          usual: 0.65,
          why: 'The share register is the hardest evidence against the claim, and such owners usually hold a majority.',
        }

trapped-assets:
  - name: Assets reported as available turn out to lie behind the border
    strength: 0.9
    days: 31
    why: Group totals hide where assets are held, which shows once a month has passed with no transfer.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction, currency-fall], usual: 0.1 }
      - {
          id: country-assets-above-threshold,
          usual: 0.35,
          why: 'Only a main foreign market weighs this much against equity.',
        }
      - {
          id: assets-held-in-exposed-country,
          holds_if: 'yes',
          role: contributing,
          usual: 0.5,
          why: 'Exposure to a country is about as often held inside it as booked from abroad.',
        }
      - {
          id: country-limits-assume-exit,
          role: contributing,
          usual: 0.75,
          why: 'Controls work only by surprise, so they are imposed overnight.',
        }
      - {
          id: restrictions-outlast-threshold,
          usual: 0.8,
          why: 'The claim of availability survives a short closure, but measures called temporary are usually extended.',
        }

supplier-cut-off:
  - name: The notice period on which the plan relies is overridden by a sanctions clause
    strength: 0.6
    days: 3
    why: Plans quote ordinary notice, while the clause allows a stop within days.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction], usual: 0.1 }
      - {
          id: provider-may-stop-over-sanctions,
          holds_if: 'yes',
          usual: 0.55,
          why: 'International contracts commonly carry such a clause, and local ones often omit it.',
        }
      - {
          id: deals-with-sanctioned-markets,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'Many international firms keep some such business, while domestic ones have none.',
        }
  - name: A supplier recorded as local depends on the affected country
    strength: 0.6
    days: 14
    why: Registers name the contracting company, and the link shows only when work stops.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction], usual: 0.1 }
      - {
          id: supplier-in-exposed-country,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Most critical suppliers are in stable countries, but their parents and subcontractors may be elsewhere.',
        }
      - {
          id: provider-may-stop-over-sanctions,
          holds_if: 'yes',
          role: contributing,
          usual: 0.55,
          why: 'A duty to carry on makes the supplier look for another way, but many contracts excuse it.',
        }

country-losses:
  - name: The cover behind the reported net exposure does not pay
    strength: 0.85
    days: 90
    why: An exclusion turns the net figure back into the gross one when the claim is refused.
    links:
      - { shock: [sanctions, political-unrest, currency-fall, counterparty-default], usual: 0.1 }
      - {
          id: country-full-loss-above-threshold,
          usual: 0.35,
          why: 'Only a main foreign market weighs this much against equity.',
        }
      - {
          id: country-cover-excludes-event,
          holds_if: 'yes',
          usual: 0.4,
          why: 'Sanctions clauses are standard where cover exists at all.',
        }
  - name: Allowances set in calm times fall far short
    strength: 0.6
    days: 60
    why: The next reporting date tests them, though management can defer part of the loss.
    links:
      - { shock: [sanctions, political-unrest, currency-fall, counterparty-default], usual: 0.1 }
      - {
          id: country-half-loss-above-threshold,
          usual: 0.3,
          why: 'Country limits usually keep one risky market below this size.',
        }
      - {
          id: country-thinly-provided,
          role: contributing,
          usual: 0.85,
          why: 'A larger allowance absorbs only part of such a loss, and most stay small until a crisis.',
        }
      - {
          id: country-risk-covered,
          holds_if: 'no',
          role: contributing,
          usual: 0.65,
          why: 'Outside cover would justify a small allowance, but most exposures have none.',
        }
      - {
          id: country-limits-assume-exit,
          role: contributing,
          usual: 0.75,
          why: 'A small allowance assumes that the exposure can be cut in time, and crises give no such warning.',
        }

sanctions-enforcement:
  - name: The claim of full screening is contradicted by unworked alerts
    strength: 0.75
    days: 60
    why: New listings swamp a queue that is already behind, and another bank reports the missed payment.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction, scrutiny], usual: 0.1 }
      - {
          id: sanctions-alerts-backlogged,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Backlogs build where compliance staffing lags behind volume.',
        }
      - {
          id: deals-with-sanctioned-markets,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'Many international firms keep some such business, while domestic ones have none.',
        }
  - name: Screening passes its tests but misses firms that listed persons own
    strength: 0.6
    days: 90
    why: Such firms appear on no list, so the breach surfaces only months later.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction, scrutiny], usual: 0.1 }
      - {
          id: sanctions-screening-covers-owners,
          holds_if: 'no',
          usual: 0.25,
          why: 'Most programmes screen owners, but older files and intermediaries are often left out.',
        }
      - {
          id: deals-with-sanctioned-markets,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'Many international firms keep some such business, while domestic ones have none.',
        }
  - name: A breach described as isolated proves to be a pattern
    strength: 0.8
    days: 45
    why: A look-back soon finds more where the control itself was at fault.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction, scrutiny], usual: 0.1 }
      - {
          id: sanctions-breach-found,
          holds_if: 'yes',
          usual: 0.2,
          why: 'Known breaches are a minority, though reviews of past payments often find some.',
        }
      - {
          id: sanctions-screening-faulted,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'Screening is often tested, and findings on lists or matching are common.',
        }
