cyber-customer-loss:
  - name: Customers who are free to leave lose their reason to stay
    strength: 0.75
    days: 60
    why: Where customers already move often, lost trust speeds them up over a couple of billing cycles.
    links:
      - { shock: [insider, intrusion, ransomware], usual: 0.1 }
      - {
          id: doubled-churn-passes-customer-limit,
          usual: 0.3,
          why: 'Churn is low where accounts are hard to move, and high in subscriptions.',
        }
      - {
          id: customers-bound-by-contract,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: 'Business customers often sign for years, and consumers seldom do.',
        }
      - {
          id: rivals-court-shaken-customers,
          role: contributing,
          usual: 0.6,
          why: 'Inertia keeps most customers, unless a competitor makes leaving easy.',
        }
  - name: A partner takes its customers elsewhere
    strength: 0.5
    days: 60
    why: One partner's decision moves many customers at once, but moving them takes months.
    links:
      - { shock: [insider, intrusion, ransomware], usual: 0.1 }
      - {
          id: customers-come-through-partner,
          holds_if: 'yes',
          usual: 0.2,
          why: 'Most firms own their customer relationships.',
        }
      - {
          id: earlier-cyber-breach,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'Attempts are universal, but a minority of firms report a successful one.',
        }
      - {
          id: customers-bound-by-contract,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: 'A long contract delays even a partner that wants to go, and about half have one.',
        }
