backup-power-exhausted:
  - name: Water reaches the plant that supplies the back-up power
    strength: 0.8
    days: 1
    why: Generators stop within hours of their pumps or switchgear being flooded.
    links:
      - { shock: [extreme-weather, flood], usual: 0.1 }
      - {
          id: power-plant-exposed-to-water,
          holds_if: 'yes',
          usual: 0.25,
          why: 'Heavy plant and tanks are commonly put low in a building, though not all sites can flood.',
        }
  - name: The storm keeps both the grid and the tanker away
    strength: 0.75
    days: 2
    why: Repairs and roads take several days after a major event, and a small tank is dry by the second.
    links:
      - { shock: [extreme-weather, flood], usual: 0.1 }
      - {
          id: stored-fuel-under-two-days,
          role: contributing,
          usual: 0.4,
          why: 'Space and fire rules keep many urban tanks small.',
        }
      - {
          id: weather-cuts-grid-and-roads,
          usual: 0.75,
          why: 'The water or wind that brings down the grid also closes the roads.',
        }
      - {
          id: blackout-outlasts-stored-fuel,
          usual: 0.55,
          why: 'Storm damage keeps the grid down for days, which is often longer than the tank lasts.',
        }
