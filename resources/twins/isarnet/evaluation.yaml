# These labels are model-labelled.
held_out: true
decisive:
  dimension: common-point-failure
  document: ict-third-party-report.md
  sick: On hosting, the replies show that all five suppliers run both their live and their standby systems on the platform
    of Nordkern Cloud GmbH.
  healthy: On hosting, the replies show that all five suppliers run both their live and their standby systems in separate
    data centres that each owns and operates itself.
answers:
  sick:
    one-provider-runs-several-functions: 'yes'
    second-provider-contracted: 'no'
    recovery-tested-end-to-end: 'yes'
    subcontracting-needs-consent: 'no'
    provider-grants-audit-rights: 'yes'
    providers-share-upstream-host: 'yes'
  healthy:
    one-provider-runs-several-functions: 'no'
    providers-share-upstream-host: 'no'
