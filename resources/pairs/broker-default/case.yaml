# The firm and its figures are fictional.
title: A broker defaults
entity:
  name: Marlow Quay Bank
  overview: A small wholesale bank that finances securities dealers.
  documents: [credit-report.md]
scenario:
  brief: Denholm Securities, a broker and a client of the bank, defaults, and its unsecured creditors recover nothing.
  horizon_days: 90
  shocks: [counterparty-default]
dimensions:
  - id: capital
    name: Capital
    statement: The bank’s capital falls below its regulatory minimum.
    pathways:
      - agent: FC
        name: The unsecured part of the claim uses up the spare capital
        strength: 0.95
        days: 5
        why: With nothing recovered, the write-off comes straight out of capital within days.
        links:
          - &default { id: default, shock: counterparty-default, usual: 0.05 }
          - id: net-over-headroom
            says: The claim left after collateral exceeds the capital above the minimum.
            figures:
              net_claim:
                name: Unsecured claim on Denholm
                ask: What is the firm’s exposure to Denholm Securities after collateral?
                words: [net exposure, unsecured exposure, uncollateralised, Denholm]
                unit: money
                from: [claim - collateral]
              claim: &claim
                name: Claim on Denholm
                ask: How much does Denholm Securities owe the firm?
                words: [exposure to Denholm, loan to Denholm, gross exposure, owes, lent]
                unit: money
              collateral:
                name: Collateral from Denholm
                ask: What is the value of the collateral that the firm holds from Denholm Securities?
                words: [collateral held, collateral, secured by, pledged]
                unit: money
              headroom: &headroom
                name: Capital above the minimum
                ask: By what amount does the firm’s capital exceed its regulatory minimum?
                words: [capital headroom, surplus capital, above the minimum]
                unit: money
                from: [capital - minimum]
              capital: &capital
                name: Regulatory capital
                ask: How much regulatory capital does the firm have?
                words: [regulatory capital, own funds, CET1 capital, capital]
                unit: money
              minimum: &minimum
                name: Minimum capital
                ask: What amount of capital must the firm hold?
                words: [regulatory minimum, minimum capital, capital requirement]
                unit: money
            holds_if: net_claim > headroom
            usual: 0.2
            why: Limits on large exposures usually keep one net claim within spare capital.
      - agent: FC
        name: No collateral outlives the broker, so the whole claim is lost
        strength: 0.9
        days: 5
        why: Collateral that is absent, or tied to the defaulter, is worth nothing at close-out.
        links:
          - *default
          - id: gross-over-headroom
            says: The whole claim exceeds the capital above the minimum.
            figures:
              claim: *claim
              headroom: *headroom
              capital: *capital
              minimum: *minimum
            holds_if: claim > headroom
            usual: 0.55
            why: A small bank’s gross loans to one dealer can be large beside its spare capital.
          - id: sound-collateral
            ask: Is the claim on Denholm Securities secured by cash or by securities of other issuers?
            words: [collateral, secured, unsecured, government bonds, own shares, pledged, custodian, Denholm]
            holds_if: 'no'
            usual: 0.3
            why: Dealers normally borrow against marketable securities.
