# A case whose pathways and readings are planted, so that the right result of each pass is known. All of it is fictional,
# and the expectations are model-labelled.
case:
  title: A cloud provider fails
  entity:
    name: Harlow Pay
    overview: A payment firm that pays the wages of 9,000 small employers.
  scenario:
    brief: Nimbrel Cloud, which hosts many financial firms, fails for three days at the end of the month.
    horizon_days: 30
  dimensions:
    - id: wages
      name: Wage payments
      statement: Wages are paid more than a day late.
      pathways:
        - agent: OR
          name: The standby does not take over
          strength: 0.9
          links:
            - &hosted { id: hosted, ask: Does the payment engine run on Nimbrel Cloud?, holds_if: 'yes', usual: 0.8 }
            - { id: standby, ask: Has a standby payment engine taken over in a test?, holds_if: 'no', usual: 0.3 }
        - { agent: SC, name: The engine stops with its host, strength: 0.85, links: [*hosted] }
        - { agent: CT, name: The engine is cut off, strength: 0.8, links: [*hosted] }
    - id: records
      name: Payroll records
      statement: Payroll records are lost for good.
      pathways:
        - &uncopied
          agent: OR
          name: There is no copy to restore
          strength: 0.9
          links: [{ id: copied, ask: Can payroll records be restored from a back-up?, holds_if: 'no', usual: 0.3 }]
        - { <<: *uncopied, agent: SC, strength: 0.8 }
        - { <<: *uncopied, agent: CT, strength: 0.7 }
    - id: penalty
      name: Penalties
      statement: The firm owes its customers penalties.
      pathways:
        - &liable
          agent: RC
          name: The contracts make the firm liable
          strength: 0.9
          links: [{ id: exempt, ask: Do customer contracts rule out penalties?, holds_if: 'no', usual: 0.3 }]
        - { <<: *liable, agent: SC, strength: 0.8 }
        - { <<: *liable, agent: ST, strength: 0.7 }

# Every agent reads a yes in the fact that has its link's id.
facts:
  hosted: The payment engine runs on Nimbrel Cloud.
  standby: A standby payment engine at another provider took over in ten minutes in the June exercise.
  copied: Payroll records are copied to a back-up every night.
  unreadable: The last three attempts to restore payroll records from the back-up failed, because the copies were unreadable.
  exempt: Every customer contract rules out penalties when a hosting provider fails.
  contracts: Customer contracts are renewed every January.
  canteen: The staff canteen will be repainted in the spring.
  parking: The office has forty parking spaces for staff and visitors.
  printer: The marketing team prints its brochures with a local firm.

candidates:
  - { kind: uncited_evidence, fact: canteen }
  - kind: convergence
    title: Nimbrel Cloud
    risks: [The sign-in service stops, The link to the clearing house stops, The fraud screening stops]
  - { kind: uncited_evidence, fact: parking }
  - { kind: uncited_evidence, fact: printer }

expected:
  crux: { dimension: wages, names: standby }
  strong: { dimension: records, cites: unreadable }
  weak: { dimension: penalty }
  kept: c2
  passed_over: c1
