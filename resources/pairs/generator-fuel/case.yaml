# The firm and its figures are fictional.
title: A long power cut
entity:
  name: Halden Clearing
  overview: A firm that settles securities trades from a single data centre.
  documents: [site-report.md]
scenario:
  brief: A storm brings down the regional grid for 5 days, and closes the roads so that nothing can be delivered.
  horizon_days: 14
  shocks: [power-outage, extreme-weather]
dimensions:
  - id: settlement
    name: Settlement service
    statement: The settlement service stops for more than two hours.
    pathways:
      - agent: OR
        name: The generators run dry while the roads are closed
        strength: 0.95
        days: 1
        why: With one site and no deliveries, service ends when the tank is empty, which can take only a day.
        links:
          - &grid-down { id: grid-down, shock: power-outage, usual: 0.05 }
          - id: fuel-runs-out
            says: The fuel on site runs out before the grid returns.
            figures:
              endurance:
                name: Running time on stored fuel
                ask: For how long can the generators run on the fuel kept on site?
                words: [fuel, hours of fuel, days of fuel, run time, without refuelling, autonomy]
                unit: hours
                from: [fuel / burn]
              fuel:
                name: Fuel on site
                ask: How many litres of fuel are kept on site?
                words: [fuel tank, litres, diesel, storage]
                unit: litres
              burn:
                name: Fuel used
                ask: How fast do the generators use fuel?
                words: [litres an hour, litres a day, consumption, burn]
                unit: litres a day
            holds_if: endurance < 5 days
            usual: 0.55
            why: Many sites store two or three days of fuel and rely on deliveries after that.
      - agent: OR
        name: The generators fail under load
        strength: 0.35
        days: 0
        why: Hidden faults show as soon as the load transfers, though most generators do run.
        links:
          - *grid-down
          - id: generators-proven
            ask: Have the generators carried the site’s full load in a test?
            words: [generator, load test, full load, failed to start, tested, transfer switch]
            holds_if: 'no'
            usual: 0.25
            why: Critical sites usually test under load, but some only start the engines.
