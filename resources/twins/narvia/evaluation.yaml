# These labels are model-labelled.
held_out: true
decisive:
  dimension: sanctions-designation
  document: directors-report.md
  sick: The National Development Fund holds 91% of Halcyon's shares and votes, and Maple Coast holds the remainder.
  healthy: The National Development Fund holds 4% of Halcyon's shares and votes, and Maple Coast holds the remainder.
answers:
  sick:
    owner-state-linked: 'yes'
    firm-already-restricted: 'no'
    owner-sanctioned: 'no'
    exposed_owner_stake: 52.8%
    exposed-owner-directs-firm: 'yes'
    deals-with-sanctioned-markets: 'no'
    sanctions-licence-held: 'no'
  healthy:
    owner-state-linked: 'no'
    exposed_owner_stake: 2.3%
    exposed-owner-directs-firm: 'no'
