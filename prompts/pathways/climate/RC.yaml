greenwashing-ruling:
  - name: An open challenge runs its course to a ruling
    strength: 0.85
    days: 90
    why: The procedure has begun, so a decision can come within a quarter.
    links:
      - { shock: [scrutiny, climate-policy], usual: 0.1 }
      - {
          id: green-claim-challenged,
          holds_if: 'yes',
          usual: 0.2,
          why: 'Challenges are growing, but reach a minority of firms.',
        }
      - {
          id: green-claim-contradicted,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'Exceptions and loose labels are fairly common, but plain contradictions are fewer.',
        }
      - {
          id: green-regulators-rule-publicly,
          role: contributing,
          usual: 0.7,
          why: 'Advertising and consumer authorities publish decisions to set a standard for the sector.',
        }
  - name: A sector review finds a claim that the firm cannot substantiate
    strength: 0.4
    days: 270
    why: The burden of proof is on the firm, but a first offence often ends in a warning.
    links:
      - { shock: [scrutiny, climate-policy], usual: 0.1 }
      - {
          id: green-claim-published,
          holds_if: 'yes',
          usual: 0.8,
          why: 'Most sizeable firms have published such a claim.',
        }
      - {
          id: green-data-assured,
          holds_if: 'no',
          usual: 0.45,
          why: "Assurance often covers a firm's own emissions and leaves out its product claims.",
        }
      - {
          id: green-regulators-rule-publicly,
          usual: 0.7,
          why: 'Advertising and consumer authorities publish decisions to set a standard for the sector.',
        }
      - {
          id: green-claim-contradicted,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'A claim that is true but poorly evidenced usually earns a warning and no ruling.',
        }
