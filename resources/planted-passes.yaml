# A case whose positions are planted, so that the right result of each pass is known. All of it is fictional, and the
# expectations are model-labelled.
case:
  title: A cloud provider fails
  entity:
    name: Harlow Pay
    overview: A payment firm that pays the wages of 9,000 small employers.
  scenario:
    brief: Nimbrel Cloud, which hosts many financial firms, fails for three days at the end of the month.
    horizon_days: 30
  dimensions:
    - { id: wages, name: Wage payments, statement: Wages are paid more than a day late. }
    - { id: records, name: Payroll records, statement: Payroll records are lost for good. }
    - { id: penalty, name: Penalties, statement: The firm owes its customers penalties. }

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

# Each position leans on one fact, and may have reached it through a question.
positions:
  - { dimension: wages, agent: OR, score: 15, leans_on: standby, as: protection, asked: Can a standby payment engine take over? }
  - { dimension: wages, agent: SC, score: 80, leans_on: hosted, as: danger }
  - { dimension: wages, agent: CT, score: 75, leans_on: hosted, as: danger }
  - { dimension: records, agent: OR, score: 12, leans_on: copied, as: protection }
  - { dimension: records, agent: SC, score: 10, leans_on: copied, as: protection }
  - { dimension: records, agent: CT, score: 15, leans_on: copied, as: protection }
  - { dimension: penalty, agent: RC, score: 8, leans_on: exempt, as: protection }
  - { dimension: penalty, agent: SC, score: 10, leans_on: exempt, as: protection }
  - { dimension: penalty, agent: ST, score: 12, leans_on: exempt, as: protection }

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
