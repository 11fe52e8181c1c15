dollar-access:
  - name: The only dollar correspondent stops clearing
    strength: 0.8
    days: 7
    why: A new correspondent cannot be opened within five business days.
    links:
      - {
          id: shock-to-correspondents,
          shock: [sanctions, political-unrest, downgrade, counterparty-default, provider-failure, scrutiny],
          usual: 0.1,
        }
      - {
          id: dollar-second-correspondent,
          holds_if: 'no',
          usual: 0.4,
          why: 'Big firms keep several dollar routes, while smaller ones often rely on one.',
        }
      - {
          id: dollar-bank-may-close,
          holds_if: 'yes',
          role: contributing,
          usual: 0.75,
          why: 'Correspondent terms nearly always reserve this right.',
        }
  - name: One correspondent's retreat becomes a flight of them all
    strength: 0.85
    days: 14
    why: Clearers that are already wary leave within weeks of fresh bad news.
    links:
      - { shock: [sanctions, political-unrest, downgrade, scrutiny], usual: 0.1 }
      - {
          id: dollar-bank-pulling-back,
          holds_if: 'yes',
          usual: 0.15,
          why: 'Most relationships are undisturbed until a crisis.',
        }
      - {
          id: correspondents-follow-each-other,
          usual: 0.75,
          why: 'Each withdrawal signals risk to the rest, and opening a new account takes months.',
        }
  - name: Clearers treat the firm as one with its listed parent
    strength: 0.9
    days: 7
    why: Payments are rejected on the group's name from the first day.
    links:
      - { shock: [sanctions, political-unrest], usual: 0.1 }
      - {
          id: owner-sanctioned,
          holds_if: 'yes',
          usual: 0.15,
          why: 'Few firms have a listed owner, even among those that test a sanctions scenario.',
        }
      - {
          id: dollar-bank-may-close,
          holds_if: 'yes',
          role: contributing,
          usual: 0.75,
          why: 'Correspondent terms nearly always reserve this right.',
        }
      - {
          id: sanctions-licence-held,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'A licence keeps some clearers paying, but is seldom in place on the first day.',
        }

country-losses:
  - name: The country's banks and companies default in a chain
    strength: 0.9
    days: 30
    why: Unsecured claims on local counterparties fail together, within weeks.
    links:
      - { shock: [sanctions, political-unrest, counterparty-default, currency-fall], usual: 0.1 }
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
          id: country-thinly-provided,
          role: contributing,
          usual: 0.85,
          why: 'Allowances stay small until a crisis has begun.',
        }
  - name: A listed bank or parent fails while holding the firm's funds
    strength: 0.75
    days: 30
    why: Such claims are unsecured, and little is recovered from a frozen estate.
    links:
      - { shock: [sanctions, political-unrest, counterparty-default], usual: 0.1 }
      - {
          id: country-full-loss-above-threshold,
          usual: 0.35,
          why: 'Only a main foreign market weighs this much against equity.',
        }
      - {
          id: assets-with-sanctioned-holder,
          holds_if: 'yes',
          usual: 0.3,
          why: 'State banks dominate many exposed countries, and subsidiaries often place cash with their group.',
        }
      - {
          id: country-risk-covered,
          holds_if: 'no',
          role: contributing,
          usual: 0.65,
          why: 'An outside guarantor would take the loss, but placements with banks and parents are seldom covered.',
        }
