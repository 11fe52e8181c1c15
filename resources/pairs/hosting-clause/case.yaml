# The firm and its figures are fictional.
title: The hosting supplier is bought
entity:
  name: Pellam Payments
  overview: A payment firm that processes card transactions for shops.
  documents: [supplier-review.md]
scenario:
  brief: A competitor of Pellam buys Norvane Hosting, the company that runs its processing platform, and wants to be rid of Pellam as a customer.
  horizon_days: 180
  shocks: [provider-failure]
dimensions:
  - id: platform
    name: Processing platform
    statement: Pellam loses the use of its processing platform for more than a week.
    pathways:
      - agent: SC
        name: The new owner ends the contract before the platform can move
        strength: 0.95
        days: 30
        why: The owner has the motive, and needs only to let a short notice run.
        links:
          - { id: supplier-withdraws, shock: provider-failure, usual: 0.05 }
          - id: may-terminate
            ask: May Norvane end the contract early when its ownership changes or at its own choice?
            words: [change of control, terminate, for convenience, fixed term, acquired, new owner, suspend, binding]
            holds_if: 'yes'
            usual: 0.45
            why: Hosting contracts often bind the supplier for a fixed term, but some leave it a way out.
          - id: move-outlasts-notice
            says: Moving takes over a week longer than the notice.
            figures:
              move:
                name: Time to move
                ask: How long would the firm need to move its platform to another host?
                words: [migration, time to move, exit plan, replace, another provider]
                unit: days
              notice:
                name: Shortest notice
                ask: What is the shortest notice on which Norvane may end the service?
                words: [notice, notice period, change of control, terminate]
                unit: days
            holds_if: move > notice + 7 days
            usual: 0.65
            why: Moving and recertifying a card platform takes longer than most notice periods.
          - id: standby-host
            ask: Does the firm have a working platform with a second host?
            words: [second provider, standby, alternative host, failover, sole provider, exit plan]
            holds_if: 'no'
            role: contributing
            usual: 0.85
            why: Few payment firms pay to run the same platform with two hosts.
