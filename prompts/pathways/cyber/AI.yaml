impersonation-fraud:
  - name: A cloned voice or face is accepted as authority
    strength: 0.9
    days: 7
    why: A working fake can be reused on many accounts or staff within a week.
    links:
      - { shock: [fraud, intrusion], usual: 0.1 }
      - {
          id: voice-or-face-alone-authorises,
          holds_if: 'yes',
          usual: 0.3,
          why: 'Most firms add a device or a code, but telephone and executive channels lag.',
        }
      - {
          id: identity-checks-detect-synthetics,
          holds_if: 'no',
          role: contributing,
          usual: 0.45,
          why: 'Many identity checks were bought before convincing fakes became cheap.',
        }
      - {
          id: fakes-outpace-human-judgement,
          role: contributing,
          usual: 0.8,
          why: 'Generators improve between one review of a control and the next.',
        }
      - {
          id: payment-instructions-called-back,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'A separate channel defeats even a perfect fake, but firms that trust a voice often use none.',
        }
  - name: Synthetic identities pass automated checks at volume
    strength: 0.5
    days: 60
    why: Attackers probe a model until it passes them, but losses take months to show and must be the firm's own.
    links:
      - { shock: [fraud], usual: 0.1 }
      - {
          id: identity-checks-detect-synthetics,
          holds_if: 'no',
          role: contributing,
          usual: 0.45,
          why: 'A detector ages as generators improve, and many checks have none at all.',
        }
      - {
          id: firm-bears-customer-fraud,
          holds_if: 'yes',
          role: contributing,
          usual: 0.5,
          why: 'Payment firms often must refund victims, while other firms bear only their own losses.',
        }
      - {
          id: doubled-fraud-passes-revenue-limit,
          usual: 0.15,
          why: 'Fraud is a small share of revenue outside payments and consumer credit.',
        }

customer-data-theft:
  - name: An assistant is talked into handing over customer records
    strength: 0.7
    days: 7
    why: Injected instructions use the assistant's own rights, and need some days to draw records out in bulk.
    links:
      - { shock: [insider, intrusion], usual: 0.1 }
      - {
          id: ai-assistant-reads-customer-records,
          holds_if: 'yes',
          usual: 0.2,
          why: 'Assistants are spreading, but most are still kept from customer systems.',
        }
      - {
          id: ai-tested-against-manipulation,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Validation usually measures accuracy on honest inputs alone.',
        }
      - {
          id: language-models-obey-injected-text,
          role: contributing,
          usual: 0.7,
          why: 'A model cannot reliably tell the text that it reads from its instructions.',
        }
      - {
          id: bulk-data-export-controlled,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: "A limit outside the model holds when the model is fooled, but an assistant's queries often escape it.",
        }

supplier-intrusion:
  - name: A supplier's AI agent follows an attacker's instructions
    strength: 0.8
    days: 2
    why: An agent that reads outside text and acts alone lends its rights to the writer within days.
    links:
      - { shock: [intrusion], usual: 0.1 }
      - {
          id: supplier-ai-acts-in-production,
          holds_if: 'yes',
          usual: 0.15,
          why: 'Few firms yet let an outside agent change production by itself.',
        }
      - {
          id: ai-tested-against-manipulation,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Validation usually measures accuracy on honest inputs alone.',
        }
      - {
          id: language-models-obey-injected-text,
          role: contributing,
          usual: 0.7,
          why: 'A model cannot reliably tell the text that it reads from its instructions.',
        }
