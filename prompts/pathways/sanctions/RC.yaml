sanctions-designation:
  - name: The ownership rule freezes the firm by operation of law
    strength: 0.92
    days: 1
    why: Once a majority owner is listed, no further decision is needed; a licence eases the freeze but leaves it in place.
    links:
      - { shock: [sanctions, political-unrest, scrutiny], usual: 0.1 }
      - {
          id: exposed-owners-hold-half,
          usual: 0.2,
          why: 'An exposed owner is uncommon, but usually holds a majority where there is one.',
        }
      - {
          id: owner-sanctioned,
          holds_if: 'yes',
          role: contributing,
          usual: 0.15,
          why: 'Few firms have a listed owner, even among those that test a sanctions scenario.',
        }
  - name: An authority finds that a listed minority owner controls the firm
    strength: 0.8
    days: 14
    why: A finding of control is discretionary, and takes some weeks.
    links:
      - { shock: [sanctions, political-unrest, scrutiny], usual: 0.1 }
      - {
          id: exposed-owner-directs-firm,
          holds_if: 'yes',
          usual: 0.15,
          why: 'It needs both an exposed shareholder and rights of control.',
        }
      - {
          id: authorities-look-through-ownership,
          usual: 0.85,
          why: 'UK and EU tests cover control as well as ownership.',
        }
  - name: Unlicensed dealings with listed parties bring a listing by name
    strength: 0.25
    days: 60
    why: Authorities prefer penalties, and list a third party only after warnings.
    links:
      - { shock: [sanctions, scrutiny], usual: 0.1 }
      - {
          id: deals-with-sanctioned-markets,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Many international firms keep some such business, while domestic ones have none.',
        }
      - {
          id: sanctions-licence-held,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'Licences are narrow, and seldom in place before new measures arrive.',
        }

dollar-access:
  - name: Clearers are legally bound to block the firm's payments
    strength: 0.95
    days: 7
    why: Blocking is mandatory for a firm that listed persons own, unless a licence applies.
    links:
      - { shock: [sanctions, political-unrest], usual: 0.1 }
      - {
          id: exposed-owners-hold-half,
          usual: 0.2,
          why: 'An exposed owner is uncommon, but usually holds a majority where there is one.',
        }
      - {
          id: sanctions-licence-held,
          holds_if: 'no',
          usual: 0.75,
          why: 'Licences are narrow, and seldom in place before new measures arrive.',
        }
  - name: An order over failed controls bars banks from clearing for the firm
    strength: 0.45
    days: 60
    why: An order binds every clearer, but is near the top of the ladder, and follows notice and a hearing.
    links:
      - { shock: [sanctions, scrutiny], usual: 0.1 }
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

trapped-assets:
  - name: The law freezes funds held with a listed bank, custodian or parent
    strength: 0.95
    days: 31
    why: The duty to freeze is automatic, and individual licences take months.
    links:
      - { shock: [sanctions, political-unrest], usual: 0.1 }
      - {
          id: country-assets-above-threshold,
          usual: 0.35,
          why: 'Only a main foreign market weighs this much against equity.',
        }
      - {
          id: assets-with-sanctioned-holder,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'State banks dominate many exposed countries, and subsidiaries often place cash with their group.',
        }
      - {
          id: sanctions-licence-held,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'Licences are narrow, and seldom in place before new measures arrive.',
        }
      - {
          id: restrictions-outlast-threshold,
          role: contributing,
          usual: 0.8,
          why: 'A freeze can outlive the emergency that prompted it, and most emergencies pass the limit anyway.',
        }
  - name: Local law makes each transfer wait for a consent that is withheld
    strength: 0.8
    days: 31
    why: An existing power of approval needs no new law to become a ban.
    links:
      - { shock: [sanctions, political-unrest, currency-fall], usual: 0.1 }
      - {
          id: country-assets-above-threshold,
          usual: 0.35,
          why: 'Only a main foreign market weighs this much against equity.',
        }
      - {
          id: transfers-abroad-restricted,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Controls are common in emerging economies and rare elsewhere.',
        }
      - {
          id: restrictions-outlast-threshold,
          usual: 0.8,
          why: 'Emergency controls are usually extended, and are lifted in stages.',
        }

supplier-cut-off:
  - name: Serving the firm becomes an offence for its supplier
    strength: 0.95
    days: 1
    why: The ban on providing resources to an owned firm applies at once, whatever the contract says.
    links:
      - { shock: [sanctions, political-unrest], usual: 0.1 }
      - {
          id: exposed-owners-hold-half,
          usual: 0.2,
          why: 'An exposed owner is uncommon, but usually holds a majority where there is one.',
        }
      - {
          id: supplier-under-sanctioning-law,
          holds_if: 'yes',
          usual: 0.8,
          why: 'Western vendors dominate cloud, software and payment services.',
        }
      - {
          id: sanctions-licence-held,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'Licences are narrow, and seldom in place before new measures arrive.',
        }
  - name: The lawful wind-down ends before a licence is granted
    strength: 0.8
    days: 14
    why: Dealing must stop on the deadline, and applications take longer.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction], usual: 0.1 }
      - {
          id: supplier-in-exposed-country,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Most critical suppliers are in stable countries, but their parents and subcontractors may be elsewhere.',
        }
      - {
          id: wind-down-too-short-to-comply,
          role: contributing,
          usual: 0.6,
          why: 'Freezes bite at once, and wind-down licences are mostly brief.',
        }
      - {
          id: sanctions-licence-held,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'Licences are narrow, and seldom in place before new measures arrive.',
        }
      - {
          id: provider-may-stop-over-sanctions,
          holds_if: 'yes',
          role: contributing,
          usual: 0.55,
          why: 'A supplier that is bound to carry on must seek a licence, while one with a clause need not try.',
        }
  - name: The contract makes sanctions a lawful ground to stop
    strength: 0.55
    days: 7
    why: A supplier facing strict liability uses the ground within days, if the measures arguably touch the firm.
    links:
      - { shock: [political-unrest, sanctions, trade-restriction], usual: 0.1 }
      - {
          id: provider-may-stop-over-sanctions,
          holds_if: 'yes',
          usual: 0.55,
          why: 'Compliance clauses are routine in international contracts, and often absent from local ones.',
        }
      - {
          id: supplier-under-sanctioning-law,
          holds_if: 'yes',
          role: contributing,
          usual: 0.8,
          why: 'The clause is used mainly by suppliers that the law itself binds, as it does most.',
        }
      - {
          id: sanctions-licence-held,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'A licence removes the legal reason to stop, but is seldom in place in time.',
        }

sanctions-enforcement:
  - name: A known breach is reported, and a case is opened
    strength: 0.85
    days: 30
    why: A disclosure starts a file within weeks, though some end with a caution.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction, scrutiny], usual: 0.1 }
      - {
          id: sanctions-breach-found,
          holds_if: 'yes',
          usual: 0.2,
          why: 'Known breaches are a minority, though reviews of past payments often find some.',
        }
  - name: Open findings move the supervisor up the ladder
    strength: 0.75
    days: 90
    why: A known weakness makes the next failure a repeat offence, after one inspection.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction, scrutiny], usual: 0.1 }
      - {
          id: sanctions-screening-faulted,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Screening is often tested, and findings on lists or matching are common.',
        }
      - {
          id: deals-with-sanctioned-markets,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'Many international firms keep some such business, while domestic ones have none.',
        }
      - {
          id: enforcers-make-examples,
          role: contributing,
          usual: 0.75,
          why: "A programme's credibility depends on visible enforcement.",
        }
  - name: Business runs on past the legal deadline
    strength: 0.35
    days: 60
    why: Late payments after a short wind-down are breaches, but are often treated leniently.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction], usual: 0.1 }
      - {
          id: deals-with-sanctioned-markets,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Many international firms keep some such business, while domestic ones have none.',
        }
      - {
          id: wind-down-too-short-to-comply,
          usual: 0.6,
          why: 'Freezes bite at once, and wind-down licences are mostly brief.',
        }
