# The firm and its figures are fictional.
title: The ledger must be restored
entity:
  name: Brenlow Building Society
  overview: A building society with 300,000 savers.
  documents: [recovery-report.md]
scenario:
  brief: A failed upgrade corrupts the ledger, which has to be restored from its back-up.
  horizon_days: 30
  shocks: [ict-failure]
dimensions:
  - id: access
    name: Access to accounts
    statement: Savers cannot reach their accounts for more than 12 hours.
    pathways:
      - agent: OR
        name: The restore outlasts the tolerance
        strength: 0.95
        days: 1
        why: A real restore is seldom quicker than a rehearsed one, and the limit passes on the first day.
        links:
          - &upgrade-fails { id: upgrade-fails, shock: ict-failure, usual: 0.05 }
          - id: restore-too-slow
            says: A restore of the ledger has taken more than 12 hours.
            figures:
              restore_time:
                name: Time to restore the ledger
                ask: How long did it take to restore the ledger in the latest test or incident?
                words: [restore test, recovery test, restored in, took, full restore]
                unit: hours
            holds_if: restore_time > 12 hours
            usual: 0.45
            why: Reloading and reconciling a whole ledger often overruns its objective.
          - &stand-in
            id: stand-in
            ask: Can savers use their accounts while the ledger is down?
            words: [stand-in, manual workaround, offline, branch withdrawals, unavailable, fallback]
            holds_if: 'no'
            role: contributing
            usual: 0.85
            why: Every channel normally depends on the ledger.
      - agent: OR
        name: The first full restore is attempted in the crisis
        strength: 0.6
        days: 1
        why: A first attempt usually meets faults that use up the day.
        links:
          - *upgrade-fails
          - id: restore-tested
            ask: Has the firm tested a full restore of the ledger?
            words: [restore test, full restore, recovery test, desk exercise, untested, postponed]
            holds_if: 'no'
            usual: 0.25
            why: Supervisors expect such tests, but some cover only part of the data.
          - *stand-in
