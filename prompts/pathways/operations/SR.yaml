payment-backlog:
  - name: Shared payment infrastructure fails, and the firm is on its periphery
    strength: 0.55
    days: 2
    why: Hubs are restored first and indirect members wait past the next day, but only if the shock is sector-wide.
    links:
      - { shock: [ict-failure, power-outage, provider-failure, ransomware], usual: 0.1 }
      - {
          id: payments-use-one-gateway,
          holds_if: 'yes',
          usual: 0.5,
          why: 'A second connection is costly, so many firms reach the payment systems through one party.',
        }
      - {
          id: peers-crowd-payment-contingency,
          usual: 0.7,
          why: "Contingency channels are sized for one member's failure at a time.",
        }
      - {
          id: payment-cut-off-extendable,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: 'Operators extend hours for a general incident more readily than for one small member.',
        }
      - {
          id: payment-fallback-too-small,
          role: contributing,
          usual: 0.7,
          why: 'A full-sized fallback helps, though it still ends at the crowded hub, and few peripheral members have one.',
        }
