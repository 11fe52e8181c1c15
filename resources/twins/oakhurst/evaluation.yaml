# These labels are model-labelled.
held_out: false
decisive:
  dimension: supplier-cut-off
  document: services-agreement.md
  sick: On the adoption of any Trade Measure the Supplier shall, as its insurers require, cease all of the Services within
    five days, and shall have no duty to resume them or to perform them from another location.
  healthy: On the adoption of any Trade Measure the Supplier shall continue all of the Services without a break from its
    Belfast office, where it keeps a full second team that already performs them unaided one week in every month.
answers:
  sick:
    supplier-under-sanctioning-law: 'yes'
    provider-may-stop-over-sanctions: 'yes'
    deals-with-sanctioned-markets: 'no'
    second-provider-contracted: 'no'
    exit_days: 365 days
  healthy:
    provider-may-stop-over-sanctions: 'no'
