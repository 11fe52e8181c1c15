revenue-fall:
  - name: The relationship on which the business rests ends
    strength: 0.8
    days: 90
    why: One customer's exit takes the whole threshold within a quarter.
    links:
      - {
          id: shock-to-sales,
          shock:
            [
              recession,
              counterparty-default,
              trade-restriction,
              sanctions,
              political-unrest,
              supply-disruption,
              price-spike,
              rate-rise,
            ],
          usual: 0.1,
        }
      - {
          id: top-customer-above-threshold,
          usual: 0.3,
          why: 'Suppliers to industry often have such a customer, and consumer businesses seldom do.',
        }
      - {
          id: customer-may-walk,
          holds_if: 'yes',
          role: contributing,
          usual: 0.6,
          why: 'Most sales rest on orders with no committed volume.',
        }
      - {
          id: lost-sales-replaced-slowly,
          role: contributing,
          usual: 0.8,
          why: 'A successor business needs time and money before it pays its way.',
        }
  - name: The shock speeds a decline that has already begun
    strength: 0.65
    days: 120
    why: A fading business has no growth to absorb a bad quarter.
    links:
      - {
          id: shock-to-sales,
          shock:
            [
              recession,
              counterparty-default,
              trade-restriction,
              sanctions,
              political-unrest,
              supply-disruption,
              price-spike,
              rate-rise,
            ],
          usual: 0.1,
        }
      - { id: orders-falling, holds_if: 'yes', usual: 0.25, why: 'Most firms are growing before a shock.' }
      - {
          id: price-competition-reported,
          holds_if: 'yes',
          role: contributing,
          usual: 0.35,
          why: 'All firms name competition as a risk, and fewer report actual harm.',
        }
      - {
          id: sales-fall-above-threshold,
          role: contributing,
          usual: 0.4,
          why: 'A mild shock leaves the decline to supply the rest, and fading businesses tend to be hit harder.',
        }
  - name: A main market closes before another is built
    strength: 0.85
    days: 90
    why: Sales stop within a quarter, and new markets take years.
    links:
      - { shock: [trade-restriction, sanctions, political-unrest], usual: 0.1 }
      - {
          id: contested-sales-above-fall-threshold,
          usual: 0.25,
          why: 'Few firms lean so heavily on one contested market.',
        }
      - {
          id: lost-sales-replaced-slowly,
          role: contributing,
          usual: 0.8,
          why: 'A successor business needs time and money before it pays its way.',
        }

margin-squeeze:
  - name: A business with no pricing power pays for the shock itself
    strength: 0.85
    days: 90
    why: Customers keep the old price in most futures, and redesign takes longer than a quarter.
    links:
      - { shock: [price-spike, supply-disruption, trade-restriction, currency-fall, climate-policy], usual: 0.1 }
      - {
          id: costs-passed-through,
          holds_if: 'no',
          usual: 0.4,
          why: 'Many firms can reprice in time, but contracts and strong buyers hold others back.',
        }
      - {
          id: tenth-on-costs-above-margin-threshold,
          role: contributing,
          usual: 0.65,
          why: 'Cost of sales is over half of revenue for most makers and sellers of goods.',
        }
      - {
          id: cost-rise-above-margin-threshold,
          role: contributing,
          usual: 0.45,
          why: 'With ordinary margins it takes a rise of about a tenth in all costs.',
        }
      - {
          id: input-prices-locked,
          holds_if: 'no',
          role: contributing,
          usual: 0.55,
          why: 'Fixed input prices buy time to redesign or reprice, but firms usually fix only part.',
        }
  - name: Rivals cut prices to fill their capacity
    strength: 0.45
    days: 180
    why: A price war erodes an undistinguished offer over several quarters.
    links:
      - {
          id: shock-to-costs-or-demand,
          shock: [price-spike, supply-disruption, trade-restriction, currency-fall, climate-policy, recession],
          usual: 0.1,
        }
      - {
          id: price-competition-reported,
          holds_if: 'yes',
          usual: 0.35,
          why: 'All firms name competition as a risk, and fewer report actual harm.',
        }
      - {
          id: orders-falling,
          holds_if: 'yes',
          role: contributing,
          usual: 0.25,
          why: 'Most firms are growing before a shock.',
        }

covenant-breach:
  - name: Costs that customers refuse to share erode the earnings behind the debt
    strength: 0.92
    days: 90
    why: Without pricing power, the rise shows in EBITDA at the next quarterly test.
    links:
      - { shock: [price-spike, supply-disruption, trade-restriction, currency-fall], usual: 0.1 }
      - {
          id: cost-rise-breaks-leverage,
          usual: 0.2,
          why: 'Costs are many times EBITDA, but most borrowers start with room.',
        }
      - {
          id: costs-passed-through,
          holds_if: 'no',
          role: contributing,
          usual: 0.4,
          why: 'Many firms can reprice in time, but contracts and strong buyers hold others back.',
        }
      - {
          id: loan-has-financial-covenant,
          holds_if: 'yes',
          role: contributing,
          usual: 0.75,
          why: 'A firm whose limit is not tested regularly has time to change course.',
        }
  - name: A fading business carries debt sized for its better days
    strength: 0.8
    days: 180
    why: Disposals and new equity take longer than two test dates.
    links:
      - {
          id: shock-to-earnings,
          shock:
            [
              recession,
              price-spike,
              supply-disruption,
              trade-restriction,
              sanctions,
              political-unrest,
              counterparty-default,
              currency-fall,
              rate-rise,
            ],
          usual: 0.1,
        }
      - {
          id: leverage-past-usual-limit,
          usual: 0.25,
          why: 'Most firms stay below the level at which bank covenants are commonly set.',
        }
      - {
          id: loan-has-financial-covenant,
          holds_if: 'yes',
          usual: 0.75,
          why: "Bank loans usually do, while bonds and the strongest borrowers' lines often have none.",
        }
      - {
          id: leverage-headroom-thin,
          role: contributing,
          usual: 0.3,
          why: 'Lenders who allowed for high debt have left time for disposals.',
        }
  - name: The loss of a key customer removes the earnings that lenders counted on
    strength: 0.8
    days: 180
    why: Trailing earnings take two quarters to show the loss.
    links:
      - {
          id: shock-to-earnings,
          shock:
            [
              recession,
              price-spike,
              supply-disruption,
              trade-restriction,
              sanctions,
              political-unrest,
              counterparty-default,
              currency-fall,
              rate-rise,
            ],
          usual: 0.1,
        }
      - { id: leverage-headroom-thin, usual: 0.3, why: 'Covenants are usually set with somewhat more room than this.' }
      - {
          id: top-customer-above-threshold,
          role: contributing,
          usual: 0.3,
          why: 'Suppliers to industry often have such a customer, and consumer businesses seldom do.',
        }
      - {
          id: loan-has-financial-covenant,
          holds_if: 'yes',
          role: contributing,
          usual: 0.75,
          why: 'A firm whose limit is not tested regularly has time to replace the customer.',
        }

market-ban:
  - name: The business depends on access that a government can end
    strength: 0.85
    days: 30
    why: In most futures the blocs keep parting, and local production cannot be built in time.
    links:
      - { shock: [trade-restriction, sanctions, political-unrest], usual: 0.1 }
      - {
          id: contested-sales-above-ban-threshold,
          usual: 0.35,
          why: 'Exporters often have one contested market of this size, and domestic firms have none.',
        }
      - {
          id: sales-exemption-held,
          holds_if: 'no',
          role: contributing,
          usual: 0.75,
          why: 'Exemptions are narrow and temporary.',
        }
      - {
          id: product-export-controlled,
          holds_if: 'yes',
          role: contributing,
          usual: 0.4,
          why: 'Controls focus on technology, defence and energy, and widen in a dispute.',
        }
  - name: The licence on which the business idea rests is lost
    strength: 0.65
    days: 90
    why: A firm that sells by permission has no quick second product.
    links:
      - { shock: [trade-restriction, sanctions, political-unrest, scrutiny, climate-policy], usual: 0.1 }
      - { id: sales-approval-questioned, holds_if: 'yes', usual: 0.15, why: 'Few firms have such proceedings open.' }
      - {
          id: sales-need-approval,
          holds_if: 'yes',
          usual: 0.45,
          why: 'Health, food, transport and telecoms all sell by permission.',
        }
      - {
          id: contested-sales-above-ban-threshold,
          role: contributing,
          usual: 0.35,
          why: 'Losing a minor market leaves the business whole, though the licence may cover the home market too.',
        }
