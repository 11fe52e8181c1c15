# The firm and its figures are fictional.
title: A downgrade calls for collateral
entity:
  name: Ferrow Energy Trading
  overview: A trader of gas and power contracts.
  documents: [treasury-report.md]
scenario:
  brief: Rating agencies cut the firm’s credit rating by two notches.
  horizon_days: 30
  shocks: [downgrade]
dimensions:
  - id: cash
    name: Liquidity
    statement: The firm cannot meet its collateral calls.
    pathways:
      - agent: LS
        name: The call is larger than the cash to meet it
        strength: 0.95
        days: 2
        why: Collateral falls due within days, before new money can be raised.
        links:
          - &downgraded { id: downgraded, shock: downgrade, usual: 0.05 }
          - id: call-over-cash
            says: The collateral due exceeds the cash and credit available.
            figures:
              call:
                name: Collateral due on a downgrade
                ask: How much more collateral must the firm post after a downgrade of two notches?
                words: [additional collateral, two notches, two-notch downgrade, collateral call, rating trigger]
                unit: money
              available:
                name: Available liquidity
                ask: How much does the firm have in cash and undrawn committed credit lines together?
                words: [available liquidity, total liquidity, liquidity headroom]
                unit: money
                from: [cash + undrawn, cash]
              cash:
                name: Cash
                ask: How much unrestricted cash does the firm hold?
                words: [unrestricted cash, cash and cash equivalents, cash]
                unit: money
              undrawn:
                name: Undrawn committed lines
                ask: How much can the firm still draw on its committed credit lines?
                words: [undrawn, committed facility, revolving credit facility, credit line]
                unit: money
            holds_if: call > available
            usual: 0.3
            why: Traders usually size their liquidity for a downgrade, but positions can outgrow it.
      - agent: LS
        name: The downgrade that calls collateral also closes the credit lines
        strength: 0.65
        days: 2
        why: Only cash in hand is left for a call due in days, and traders lean on their lines.
        links:
          - *downgraded
          - id: rating-trigger
            ask: Do the firm’s contracts require more collateral if its rating is cut?
            words: [rating trigger, downgrade, collateral, investment grade, threshold, credit support annex]
            holds_if: 'yes'
            usual: 0.75
            why: Rating triggers are common in energy trading agreements.
          - id: lines-fall-away
            ask: May the firm’s lenders cancel its credit lines after a downgrade?
            words: [cancel, uncommitted, committed, material adverse change, rating condition, drawstop, facility]
            holds_if: 'yes'
            usual: 0.25
            why: Committed lines usually reprice on a downgrade and stay open.
