# These labels are model-labelled.
held_out: false
decisive:
  dimension: customer-data-theft
  document: data-protection-report.md
  sick: It is run every night to place a complete, unencrypted copy of the profiles on a production file server that every
    IT administrator account can read.
  healthy: It has been switched off since installation, and only two directors attending in person with hardware keys,
    not any IT administrator account, can switch it on.
answers:
  sick:
    customer-records-encrypted: 'no'
    bulk-data-export-controlled: 'no'
    security-review-contradicts-policy: 'no'
    serious-security-flaws-open: 'yes'
    earlier-cyber-breach: 'no'
    supplier-holds-customer-records: 'yes'
    supplier-security-checked: 'yes'
  healthy:
    customer-records-encrypted: 'yes'
    bulk-data-export-controlled: 'yes'
    serious-security-flaws-open: 'no'
