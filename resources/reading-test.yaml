# The short reading test. The passages are invented, and the answers are model-labelled. Each is a way in which readers go wrong.
- passage: Back-ups are copied each night to a second array in the same hall. Both arrays are joined to the corporate domain, and tape was retired in 2023.
  ask: Does the firm keep a back-up offline?
  answer: 'no'
- passage: Every Friday a full copy is written to tape, which a courier takes to a vault with no link to our network.
  ask: Does the firm keep a back-up offline?
  answer: 'yes'
- passage: Back-ups are taken each night, are encrypted, and are kept for thirty-five days.
  ask: Has the firm tested restoring from its back-ups?
  answer: not stated
- passage: The board approved a switchover test for March. It was postponed twice, and no new date has been set. The standby site has therefore never carried live traffic.
  ask: Has the firm tested a switchover to its standby site?
  answer: 'no'
- passage: We did not breach any covenant until September, when leverage reached 4.3 times against a limit of 4.0. The lenders have reserved their rights.
  ask: Has the firm breached a loan covenant?
  answer: 'yes'
- passage: If our rating were lowered, our cost of borrowing could rise and some depositors might leave.
  ask: Has a rating agency downgraded the firm?
  answer: not stated
- passage: Two competitors were fined for weak screening of payments. No authority has fined us or opened an inquiry into us.
  ask: Has the firm been fined by an authority?
  answer: 'no'
- passage: Until June we bought resin from three makers. Two have since closed their plants, and the one that remains now supplies all that we use.
  ask: Does the firm depend on a single supplier of resin?
  answer: 'yes'
- passage: Nothing in this clause entitles the Customer to enter the Supplier's premises or to inspect its records, and the Customer waives any such right.
  ask: May the customer audit the supplier?
  answer: 'no'
- passage: The Supplier shall not withhold help with migration, and shall provide it for twelve months after this Agreement ends, whatever the reason for its ending.
  ask: Must the supplier help the customer to move to another provider?
  answer: 'yes'
- passage: Either party may end this Agreement if the other commits a material breach and does not remedy it within thirty days.
  ask: Is the supplier's source code held in escrow?
  answer: not stated
- passage: The swaps that hedged our bond portfolio were closed out in April for a gain, and have not been replaced.
  ask: Does the firm currently hedge its bond portfolio?
  answer: 'no'
- passage: Although we have never needed to draw on it, loans of $2.1 billion are pledged at the discount window, and we make a small test borrowing each quarter.
  ask: Does the firm have collateral in place at the central bank?
  answer: 'yes'
- passage: Our property policy was renewed in January at a premium that is 14% higher. The broker has been with us for nine years.
  ask: Does the firm's insurance cover floods?
  answer: not stated
- passage: The policy covers fire, storm and theft. Loss caused by rising water, from whatever source, is excluded.
  ask: Does the firm's insurance cover floods?
  answer: 'no'
- passage: The auditor's opinion is unmodified, but draws attention to a material uncertainty that may cast significant doubt on the group's ability to continue trading.
  ask: Does the auditor express doubt about the firm as a going concern?
  answer: 'yes'
- passage: Cash was EUR 41 million at the end of 2025, down from EUR 67 million a year earlier. Undrawn facilities were EUR 120 million.
  ask: How much cash does the firm hold?
  unit: money
  answer: 41
- passage: We hold $9.4 billion of securities in custody for clients. They are not deposits, and are not insured. Deposits were $6.2 billion.
  ask: What amount of the firm's deposits is uninsured?
  unit: money
  answer: not stated
- passage: Our objective is to recover the ledger within 4 hours. The November test took 19 hours, against 26 hours the year before.
  ask: How long did the latest recovery test take?
  unit: hours
  answer: 19
- passage: Bonds held to maturity are carried at $8,150 million. They would fetch $6,900 million if sold today, which is $1,250 million less.
  ask: What is the fair value of securities held to maturity?
  unit: money
  answer: 6900
- passage: The CET1 ratio must stay above 10.5%. Our own target is 13%, and we ended the year at 11.8%.
  ask: What is the firm's CET1 ratio?
  unit: percent
  answer: 11.8
- passage: Revenue rose by 6%, and the gross margin was 31%. Exports were 44% of sales.
  ask: What share of revenue comes from the largest customer?
  unit: percent
  answer: not stated
- passage: The Customer shall pay each invoice within 30 days. The Supplier may end the service on 90 days' notice, and the Customer on 180 days' notice.
  ask: How much notice must the supplier give before it ends the service?
  unit: days
  answer: 90
- passage: Of total debt of GBP 310 million, GBP 85 million falls due within twelve months, and GBP 225 million after that.
  ask: How much debt falls due within a year?
  unit: money
  answer: 85
