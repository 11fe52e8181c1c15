sanctions-designation:
  - name: The next round of listings reaches the firm through a state-linked owner
    strength: 0.9
    days: 7
    why: Subsidiaries are caught with their owners, and rounds of listings follow within days.
    links:
      - { shock: [sanctions, political-unrest], usual: 0.1 }
      - {
          id: owner-state-linked,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Most firms are privately or widely held, but those that fear sanctions often have such an owner.',
        }
      - {
          id: allies-list-state-linked-firms,
          usual: 0.75,
          why: 'Public commitments make retreat costly, and such firms are the next step of escalation.',
        }
      - {
          id: exposed-owners-hold-half,
          role: contributing,
          usual: 0.65,
          why: 'A majority stake carries a listing down by itself, and states usually hold one where they invest.',
        }
  - name: Measures already in force are extended to a full freeze
    strength: 0.8
    days: 7
    why: A firm already under lesser measures is a ready next step that needs no new evidence.
    links:
      - { shock: [sanctions, political-unrest], usual: 0.1 }
      - { id: firm-already-restricted, holds_if: 'yes', usual: 0.1, why: 'Few firms are already named in any measure.' }
  - name: A listed owner's freeze passes down to the firm
    strength: 0.95
    days: 1
    why: The harm follows at once from a measure already taken.
    links:
      - { shock: [sanctions, political-unrest], usual: 0.1 }
      - {
          id: owner-sanctioned,
          holds_if: 'yes',
          usual: 0.15,
          why: 'Few firms have a listed owner, even among those that test a sanctions scenario.',
        }
      - {
          id: exposed-owners-hold-half,
          role: contributing,
          usual: 0.65,
          why: 'Where there is a listed owner, it usually holds a majority.',
        }

dollar-access:
  - name: The United States shuts the firm out of dollar clearing along with its owner
    strength: 0.95
    days: 7
    why: US law binds every dollar clearer at once, so a second bank does not help; five business days make a week.
    links:
      - { shock: [sanctions, political-unrest], usual: 0.1 }
      - {
          id: owner-state-linked,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Most firms are privately or widely held, but those that fear sanctions often have such an owner.',
        }
      - {
          id: sanctions-licence-held,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'Licences are narrow, and seldom in place before new measures arrive.',
        }
      - {
          id: exposed-owners-hold-half,
          role: contributing,
          usual: 0.65,
          why: 'Blocking follows a majority stake by itself, and a minority one needs a further political decision.',
        }
  - name: The threat of secondary sanctions drives the only clearer away
    strength: 0.75
    days: 14
    why: A clearer gives up a client before it risks its own access, after a short review.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction], usual: 0.1 }
      - {
          id: deals-with-sanctioned-markets,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Many international firms keep some such business, while domestic ones have none.',
        }
      - {
          id: dollar-second-correspondent,
          holds_if: 'no',
          usual: 0.4,
          why: 'Big firms keep several dollar routes, while smaller ones often rely on one.',
        }
      - {
          id: private-firms-overcomply,
          usual: 0.85,
          why: "One client's fees are small beside the penalty for a breach.",
        }
      - {
          id: dollar-bank-may-close,
          holds_if: 'yes',
          role: contributing,
          usual: 0.75,
          why: 'A clearer under pressure leaves fastest where its terms allow it, as they nearly always do.',
        }

trapped-assets:
  - name: The country blocks foreign-owned assets as a countermeasure
    strength: 0.95
    days: 31
    why: A decree takes effect at once, and must then stand for over a month.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction], usual: 0.1 }
      - {
          id: country-assets-above-threshold,
          usual: 0.35,
          why: 'Only a main foreign market weighs this much against equity.',
        }
      - {
          id: restrictions-outlast-threshold,
          usual: 0.8,
          why: 'Emergency controls are usually extended, and are lifted in stages.',
        }
      - {
          id: target-state-retaliates,
          role: contributing,
          usual: 0.8,
          why: 'Foreign assets are among the few levers that a sanctioned state holds.',
        }
  - name: A freeze on the firm's owner locks its assets abroad
    strength: 0.85
    days: 31
    why: A freeze reaches everything under the sanctioning state's law, and is seldom lifted within a month.
    links:
      - { shock: [sanctions], usual: 0.1 }
      - {
          id: owner-sanctioned,
          holds_if: 'yes',
          usual: 0.15,
          why: 'Few firms have a listed owner, even among those that test a sanctions scenario.',
        }
      - {
          id: sanctions-licence-held,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'Licences are narrow, and seldom in place before new measures arrive.',
        }

supplier-cut-off:
  - name: Vendors under Western law drop a state-linked customer
    strength: 0.92
    days: 3
    why: Technology vendors are hubs, and suspend within days of a listing.
    links:
      - { shock: [sanctions, political-unrest], usual: 0.1 }
      - {
          id: owner-state-linked,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Most firms are privately or widely held, but those that fear sanctions often have such an owner.',
        }
      - {
          id: supplier-under-sanctioning-law,
          holds_if: 'yes',
          usual: 0.8,
          why: 'Western vendors dominate cloud, software and payment services.',
        }
      - {
          id: private-firms-overcomply,
          role: contributing,
          usual: 0.85,
          why: "One client's fees are small beside the penalty for a breach.",
        }
      - {
          id: provider-may-stop-over-sanctions,
          holds_if: 'yes',
          role: contributing,
          usual: 0.65,
          why: 'A vendor that is bound to carry on waits for an order, but Western vendors mostly reserve the right to stop.',
        }
  - name: Measures and countermeasures bar a supplier in the other country
    strength: 0.8
    days: 14
    why: Either government can forbid the trade, usually after a brief wind-down.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction], usual: 0.1 }
      - {
          id: supplier-in-exposed-country,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Most critical suppliers are in stable countries, but their parents and subcontractors may be elsewhere.',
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
          usual: 0.65,
          why: 'A state can override a duty to carry on, but a clause lets the supplier go before it is made to.',
        }
  - name: A state uses a controlled technology as a chokepoint
    strength: 0.55
    days: 14
    why: Controls are tightened within weeks, but aim at chosen buyers.
    links:
      - { shock: [sanctions, trade-restriction], usual: 0.1 }
      - {
          id: supply-export-controlled,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Controls cover a narrow range of technology and materials.',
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
          usual: 0.65,
          why: 'Sellers of controlled technology mostly reserve the right to stop at the first sign of new controls.',
        }
  - name: A supplier takes its own government's side before it is told to
    strength: 0.55
    days: 7
    why: A clause lets a supplier follow political pressure within days, though many wait to see who is targeted.
    links:
      - { shock: [political-unrest, sanctions, trade-restriction], usual: 0.1 }
      - {
          id: provider-may-stop-over-sanctions,
          holds_if: 'yes',
          usual: 0.65,
          why: 'Suppliers that trade across blocs mostly reserve the right to stop.',
        }
      - {
          id: supplier-under-sanctioning-law,
          holds_if: 'yes',
          role: contributing,
          usual: 0.8,
          why: 'Western vendors dominate cloud, software and payment services.',
        }
      - {
          id: private-firms-overcomply,
          role: contributing,
          usual: 0.85,
          why: "One client's fees are small beside the penalty for a breach.",
        }

country-losses:
  - name: Seizure or a forced exit wipes out the investment
    strength: 0.8
    days: 60
    why: States allow exit only at a token price, and the write-off follows at the next reporting date.
    links:
      - { shock: [sanctions, political-unrest], usual: 0.1 }
      - {
          id: country-full-loss-above-threshold,
          usual: 0.35,
          why: 'Only a main foreign market weighs this much against equity.',
        }
      - {
          id: country-risk-covered,
          holds_if: 'no',
          role: contributing,
          usual: 0.65,
          why: 'Outside cover is usual only for trade and project finance.',
        }
      - {
          id: assets-held-in-exposed-country,
          holds_if: 'yes',
          role: contributing,
          usual: 0.5,
          why: 'Exposure to a country is about as often held inside it as booked from abroad.',
        }
  - name: Sanctions and countermeasures stop debtors from paying
    strength: 0.7
    days: 90
    why: Blocked payments turn into defaults after about a quarter.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction], usual: 0.1 }
      - {
          id: country-half-loss-above-threshold,
          usual: 0.3,
          why: 'Country limits usually keep one risky market below this size.',
        }
      - {
          id: country-risk-covered,
          holds_if: 'no',
          role: contributing,
          usual: 0.65,
          why: 'Outside cover is usual only for trade and project finance.',
        }
      - {
          id: target-state-retaliates,
          role: contributing,
          usual: 0.8,
          why: 'Foreign assets are among the few levers that a sanctioned state holds.',
        }

sanctions-enforcement:
  - name: Governments hunting evasion trace flows through the firm
    strength: 0.6
    days: 90
    why: Clearing and customs data show the route, and take months to follow.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction, scrutiny], usual: 0.1 }
      - {
          id: deals-with-sanctioned-markets,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Many international firms keep some such business, while domestic ones have none.',
        }
      - {
          id: sanctions-screening-faulted,
          holds_if: 'yes',
          role: contributing,
          usual: 0.3,
          why: 'Screening is often tested, and findings on lists or matching are common.',
        }
      - { id: enforcers-make-examples, usual: 0.75, why: "A programme's credibility depends on visible enforcement." }
  - name: A past breach becomes a useful example
    strength: 0.8
    days: 45
    why: A case that is already documented is the quickest to bring, above all against a state-linked firm.
    links:
      - { shock: [sanctions, political-unrest, trade-restriction, scrutiny], usual: 0.1 }
      - {
          id: sanctions-breach-found,
          holds_if: 'yes',
          usual: 0.2,
          why: 'Known breaches are a minority, though reviews of past payments often find some.',
        }
      - {
          id: owner-state-linked,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'Most firms are privately or widely held, but those that fear sanctions often have such an owner.',
        }
