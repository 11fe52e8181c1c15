customer-data-theft:
  - name: The records are taken from a supplier that holds them
    strength: 0.55
    days: 3
    why: A supplier's copy is as complete as the firm's and can go in days, but the attack must reach that tier.
    links:
      - { shock: [insider, intrusion, ransomware], usual: 0.1 }
      - {
          id: supplier-holds-customer-records,
          holds_if: 'yes',
          usual: 0.6,
          why: 'Hosting, mailing and support suppliers commonly hold whole customer files.',
        }
      - {
          id: supplier-security-checked,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'An assessment makes a supplier harder to breach but leaves the copy there, and checks often lapse.',
        }
      - {
          id: customer-records-encrypted,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Main databases are usually encrypted, and their copies and archives less often.',
        }

supplier-intrusion:
  - name: A supplier with the keys to production is the critical node
    strength: 0.85
    days: 2
    why: Whoever takes the supplier has its access within days.
    links:
      - { shock: [intrusion, ransomware], usual: 0.1 }
      - {
          id: supplier-has-standing-admin-access,
          holds_if: 'yes',
          usual: 0.4,
          why: 'Support contracts are easier to meet with accounts that are always on.',
        }
      - {
          id: supplier-security-checked,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: 'Checks are usual at signing, and often lapse or rest on a questionnaire.',
        }
      - {
          id: privileged-access-needs-second-factor,
          holds_if: 'no',
          role: contributing,
          usual: 0.35,
          why: "A second factor stops a stolen login though not a captured supplier, and suppliers' accounts are often exempt.",
        }
  - name: The access passes down to a subcontractor that nobody approved
    strength: 0.3
    days: 14
    why: A lower tier is less guarded, but the route has more steps and takes weeks.
    links:
      - { shock: [intrusion, ransomware], usual: 0.1 }
      - {
          id: subcontracting-needs-consent,
          holds_if: 'no',
          usual: 0.5,
          why: "Providers resist a customer's veto, and often concede only notice.",
        }
      - {
          id: provider-grants-audit-rights,
          holds_if: 'no',
          role: contributing,
          usual: 0.3,
          why: 'Regulated customers must ask for these rights, but older and standard contracts lack them.',
        }
      - {
          id: supplier-has-standing-admin-access,
          holds_if: 'yes',
          usual: 0.4,
          why: 'A supplier can pass down only the access that it holds, and many hold it permanently.',
        }
