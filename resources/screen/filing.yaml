# The matters that the screen looks for in a report. docs/screen.md explains the fields and the phrases.
- id: going-concern
  name: Doubt about going concern
  gravity: 1
  agents: [LS, FC, SR, ST]
  ask: Does this say that there is doubt about the firm's ability to continue as a going concern?
  statement: The firm cannot continue as a going concern.
  says: [substantial doubt / significant doubt / material uncertaint* … going concern, filed / filing … chapter 11 / for bankruptcy / for insolvency]
- id: restriction
  name: Restriction on the business
  gravity: 0.95
  agents: [RC, ST, SR]
  ask: Does this say that an authority has placed an order or a restriction on the firm?
  statement: A regulator's restriction stops the firm from acting as it needs to.
  says:
    - consent order* / consent decree* / cease and desist / cease-and-desist / formal agreement / written agreement with / asset cap / growth restriction* / deferred prosecution / non-prosecution agreement / plea agreement / independent monitor / compliance monitor
    - memorandum of understanding / MOU … regulator* / FDIC / OCC / Federal Reserve / supervis*
    - licen* / authorisation / authorization / permit … was / were / been … revoked / suspended / withdrawn
    - order / ordered / imposed … limit* / restrict* / prohibit* … total assets / growth / new customers / dividends
    - notice / notified … delist* / listing standard* / listing requirement*
- id: penalty
  name: Penalty or enforcement
  gravity: 0.9
  agents: [RC, RT]
  ask: Does this say that the firm has been fined, or is being investigated or prosecuted by an authority?
  statement: The firm pays a further penalty that it has not provided for.
  says:
    - pay / paid / imposed / assessed / levied / issued … penalt* / a fine / fines / disgorgement / restitution
    - fined / pleaded guilty / pled guilty / plead guilty / indicted / wells notice
    - received / responding to / responded to / cooperating / served with … subpoena* / inquir* / investigat* / civil investigative
    - is investigating / are investigating / under investigation / is conducting an investigation / are conducting investigations / conducting investigations
    - opened / launched / initiated / commenced / conducting … investigation* / enforcement / criminal proceeding*
  unless: [prepayment / early withdrawal / interest and penalties]
- id: weak-controls
  name: Weak controls
  gravity: 0.85
  agents: [RC, OR, RT]
  ask: Does this say that a material weakness was found in the firm's controls, or that they were not effective?
  statement: A failure of controls leads to a material loss or misstatement.
  says:
    - identified / concluded / existed / resulted in / remediat* / due to … material weakness* / significant deficienc*
    - control* … were not effective / was not effective / were ineffective / did not maintain effective
    - qualified opinion / adverse opinion / disclaimer of opinion
  unless: [assessing the risk / obtaining an understanding / all significant deficiencies]
- id: restatement
  name: Restatement
  gravity: 0.8
  agents: [RC, RT]
  ask: Does this say that the firm's earlier financial statements were wrong and have been corrected?
  statement: The firm restates its accounts again.
  says:
    - restate* / restating … financial statements / previously issued / previously reported / error*
    - should no longer be relied
    - identified / discovered / correct* … error* / misstatement* … previously / prior period* / prior year*
  unless: [amended and restated, figures adjusted / figures restated]
- id: covenant
  name: Covenant breach or waiver
  gravity: 0.85
  agents: [LS, FC]
  ask: Does this say that the firm has breached a loan covenant, defaulted, or been given a waiver?
  statement: Lenders call their loans after a breach of covenant.
  says:
    - not in compliance / breached / violated / failed to comply / failed to meet / in breach / in violation / did not meet / did not comply … covenant* / leverage ratio / coverage ratio
    - obtained / received / granted / agreed / entered into … waiver* / forbear* … covenant* / default* / lender* / bank / agreement
    - notice of default / event of default occurred / was in default / is in default / were in default
  unless: [borrowers / customers / troubled debt]
- id: downgrade
  name: Downgrade
  gravity: 0.7
  agents: [LS, FC]
  ask: Does this say that a rating agency has lowered the firm's own rating or outlook?
  statement: The firm is downgraded again.
  says:
    - Moody* / Fitch / S&P / Standard & Poor* / Kroll / KBRA / DBRS / rating agenc* … downgraded / lowered / negative outlook / to negative / watch negative / review for downgrade
    - rating* … was / were / been … downgraded / lowered / cut
- id: incident
  name: Incident
  gravity: 0.75
  agents: [CT, OR]
  ask: Does this say that the firm has suffered a cyber attack, a fraud, an outage or another incident?
  statement: A like incident strikes the firm again.
  says:
    - experienced / suffered / detected / discovered / became aware / victim of / identified … ransomware / cyber* / data breach / security incident / security breach / unauthorized access / unauthorised access / outage / fraud* / embezzle* / misappropriat* / explosion / fire
    - product recall / voluntary recall
  unless: [attempt* / from time to time]
- id: litigation
  name: Litigation
  gravity: 0.6
  agents: [RC]
  ask: Does this describe a particular lawsuit, claim or settlement that involves the firm?
  statement: The firm loses a lawsuit by more than it has provided for.
  says:
    - filed / brought / commenced / initiated / served / admitted / certified … lawsuit* / suit / complaint* / class action* / action against / actions against / claim* against / arbitration / petition
    - lawsuit* / class action* / complaint* / action* / claim* … was / were / been … filed / brought / commenced
    - named as … defendant*
    - is a defendant / are defendants / sued
    - agreed to / reached / entered into / approved … settle* … claim* / action* / litigation / lawsuit* / plaintiff* / class / million / billion
    - jury / court / tribunal … awarded / verdict / judgment against / ruled
    - contingent liabilit* / provision* … legal risk* / litigation … amounted to / totaled / totalled
    - reasonably possible loss* … million / billion
  unless: [ordinary course / normal course]
- id: concentration
  name: Concentration
  gravity: 0.6
  agents: [FC, LS, SC]
  ask: Does this say that much of the firm's revenue, funding, lending or supply depends on a few parties or one kind of them?
  statement: The party or sector on which the firm most depends fails or leaves.
  says:
    - one / two / three / four / five / ten / twenty / largest / single / top … customer* / client* / depositor* / borrower* / supplier* / tenant* … accounted for / represented / comprised / constituted … % / percent
    - deposits … digital asset* / crypto* … % / percent
    - digital asset* / crypto* / brokered / venture … deposits … % of total deposits / percent of total deposits
    - '% / percent … deposits … not FDIC-insured / uninsured / not insured'
    - '% / percent … loan* / revenue* / deposits … concentrated / secured by real estate / digital asset*'
    - sole supplier / single supplier / sole source / single source
- id: departure
  name: Departure of an officer or auditor
  gravity: 0.55
  agents: [ST, OR]
  ask: Does this say that a senior officer or the auditor of the firm has left or will leave?
  statement: The firm loses further senior people.
  says:
    - chief … officer / CEO / CFO / chairman / president / auditor … resigned / step* down / was dismissed / was terminated / will retire / retired / will leave / will transition / was removed
    - resignation / departure / dismissal / retirement … of … chief / CEO / CFO / chairman / auditor
    - CEO / CFO / chief executive / chief financial … resigned / step* down / will leave / to transition / succeed*
  unless: [pension / benefit* / agreement provides]
- id: later-event
  name: Event after the period
  gravity: 0.6
  agents: [ST, FC]
  ask: Does this describe something that happened to the firm after the date of its accounts?
  statement: An event since the accounts leaves the firm weaker than they show.
  says:
    - subsequent to … year end / year-end / quarter end / period end / balance sheet date / reporting date / December 31 / March 31 / June 30 / September 30
    - after the reporting date / after the reporting period / after the balance sheet date / since the year end
  after_period: true
