weather-outage:
  - name: Recovery at another site is unproven or too slow
    strength: 0.8
    days: 3
    why: A first real switchover in a disaster often overruns two days.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: weather-failover-proven,
          holds_if: 'no',
          usual: 0.4,
          why: 'Many firms test only parts of a switchover, or only on paper.',
        }
      - {
          id: weather-recovery-beyond-threshold,
          role: contributing,
          usual: 0.15,
          why: 'Most recoveries that are tested finish within two days.',
        }
      - {
          id: site-in-hazard-zone,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'A switchover is needed less often where the main site stands clear of the hazard.',
        }
  - name: The switchover works, but takes longer than the service can wait
    strength: 0.8
    days: 3
    why: A test that succeeded in more than two days proves a recovery outside the tolerance.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: weather-recovery-beyond-threshold,
          usual: 0.15,
          why: 'Most recoveries that are tested finish within two days.',
        }
      - {
          id: weather-closure-outlasts-threshold,
          role: contributing,
          usual: 0.75,
          why: 'The main site may reopen first, though a flood usually shuts it for days.',
        }
  - name: The recovery site is lost along with the main one
    strength: 0.85
    days: 3
    why: A plan for losing one site has no answer to losing both for over two days.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: standby-shares-site-hazard,
          holds_if: 'yes',
          usual: 0.35,
          why: 'Sites are often paired closely so that data can be mirrored.',
        }
      - {
          id: weather-failover-proven,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Many firms test only parts of a switchover, or only on paper.',
        }
      - {
          id: site-in-hazard-zone,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'Sites outside the hazard zone lose only access and power, which return sooner.',
        }
  - name: The systems survive, but the people who run them cannot get in
    strength: 0.65
    days: 3
    why: A service returns only with its slowest resource, though a skeleton crew may cope.
    links:
      - { shock: [flood, extreme-weather], usual: 0.1 }
      - {
          id: weather-staff-work-elsewhere,
          holds_if: 'no',
          usual: 0.25,
          why: 'Remote work is widespread, but some operations need people on site.',
        }
      - {
          id: weather-absence-beyond-plans,
          role: contributing,
          usual: 0.4,
          why: 'A regional disaster keeps many at home, and rotas can absorb only a minority.',
        }
      - {
          id: weather-closure-outlasts-threshold,
          role: contributing,
          usual: 0.75,
          why: 'People return when the area reopens, which after a flood usually takes days.',
        }
