# The firm and its figures are fictional.
title: A long power cut
entity:
  name: Halden Clearing
  overview: A firm that settles securities trades from a single data centre.
  documents: [site-report.md]
scenario:
  brief: A storm brings down the regional grid for 5 days, and closes the roads so that nothing can be delivered.
  horizon_days: 14
dimensions:
  - id: settlement
    name: Settlement service
    statement: The settlement service stops for more than two hours.
