# The terms that the screen looks for in a contract. docs/screen.md explains the fields and the phrases.
- id: liability-cap
  name: Cap on liability
  gravity: 0.9
  agents: [SC, RC, OR]
  ask: Does this limit the amount or the kinds of damages that a party can be liable for?
  statement: A loss caused by the provider exceeds what the firm can recover under the contract.
  says:
    - liabilit* / liable / damages … exceed* / limited to / in excess of / capped / greater than / more than
    - no event / no circumstance* / neither / not be / shall not / will not / no party / no liability … liable / liability / responsible … consequential / indirect / incidental / punitive / special / lost profit* / loss of profit*
    - maximum / aggregate / total / cumulative / entire … liability
    - waive* … consequential / punitive / exemplary
    - no action / no claim … brought … more than / after
  hints: [limitation* of liability / limitation* on liability / limited liability, consequential, sole remedy / exclusive remedy, in no event, liable]
  unless: [limited liability company, insurance / per occurrence]
- id: uncapped-liability
  name: Liability with no cap
  gravity: 0.8
  agents: [SC, RC]
  ask: Does this make an exception to a limit on liability, so that some liability is unlimited?
  statement: The firm is liable without limit for a breach of the contract.
  says:
    - except / excluding / other than / unless / save … negligen* / misconduct / indemni* / confidential* / fraud* / breach* / infring* / section* … liable / liability … consequential / indirect / exceed* / incidental / special / limited
    - limitation* / exclusion* / limit* / foregoing … not apply / do not limit / shall not limit / not be construed to limit … negligen* / misconduct / indemni* / confidential* / fraud* / breach* / damages / liabilit*
    - nothing … limit* / exclude* / restrict* … liabilit* / indemni* / damages
    - consequential / indirect / punitive … except / other than / unless / provided … negligen* / misconduct / indemni* / confidential* / fraud* / third party / section*
    - unlimited liability / liability is unlimited
  hints: [gross negligence / willful misconduct / wilful misconduct, limitation* of liability, consequential, death or personal injury]
  unless: [indemnify … harmless]
- id: termination-for-convenience
  name: Termination without cause
  gravity: 0.9
  agents: [SC, OR]
  ask: May a party end this agreement without cause, simply by giving notice?
  statement: The other party ends the contract without cause before a replacement is working.
  says:
    - terminat* / cancel* … for convenience / its convenience / without cause / for any reason / for any or no reason / no reason / sole discretion
    - without cause / for convenience / for any reason … terminat* / cancel*
    - terminat* / cancel* … at any time … notice
    - may / right to … terminate* / cancel* … upon / on / by / with / giving / providing … days* / months* … notice
  hints: [may terminate / may be terminated / right to terminate, prior written notice, early termination]
  unless: [breach* / default* / bankrupt* / insolven* / fails to / force majeure]
- id: change-of-control
  name: Change of control
  gravity: 0.7
  agents: [SC, ST, GP]
  ask: Does a party need consent, have to give notice, or face termination if it is taken over, merges or changes control?
  statement: A takeover of either party ends the contract.
  says:
    - change* of control / change* in control / change* in the control / change* of ownership / change* in ownership / change* in the ownership
    - terminat* / consent / notif* … merge* / acqui* / substantially all / controlling interest / voting securities / voting stock
    - merge* / acquired / substantially all … terminat* / deemed an assignment / deemed to be an assignment
  hints: [merger / consolidation, substantially all, competitor]
  unless: [without … consent … affiliate]
- id: audit-rights
  name: Right to audit
  gravity: 0.6
  agents: [RC, SC]
  ask: May a party audit or inspect the other's books, records or premises?
  statement: The firm or its supervisor cannot inspect the provider when it needs to.
  says:
    - right / entitled / may / permit* / allow* … audit / inspect* / examine … books / records / facilit* / premises / accounts / operations / systems
    - books / records / facilit* … available / open / subject to / access* … audit* / inspect* / examin* / review
    - access … books / records … audit* / inspect* / verif* / business hours / reasonable
    - right* to audit / audit right* / conduct an audit / conduct audits / perform audits
  hints: [audit*, inspect*, books and records, business hours]
- id: insurance
  name: Duty to insure
  gravity: 0.5
  agents: [SC, FC]
  ask: Must a party take out or keep insurance?
  statement: The provider's insurance does not cover a loss that it causes.
  says:
    - maintain* / carry / obtain / procure / keep / purchase / have in … insurance / fidelity bond
    - insurance … not less than / at least / minimum / per occurrence / additional insured
    - certificate* of insurance / additional insured* / self-insur*
  hints: [insurance, coverage, general liability / workers compensation]
- id: escrow
  name: Source code in escrow
  gravity: 0.5
  agents: [SC, OR, CT]
  ask: Must source code be deposited with a third party, or released to the customer if something happens?
  statement: The firm cannot run the software after its provider fails.
  says:
    - escrow agreement / escrow agent
    - escrow … source code / source / software / deposit materials / technology
    - source code / source materials … escrow / deposit* / release*
  hints: [escrow, source code]
- id: exit-assistance
  name: Duties after the end
  gravity: 0.9
  agents: [SC, OR]
  ask: Must a party still provide services, help with a transition, pay or deliver anything after the agreement ends?
  statement: The service ends before the firm has moved to another provider.
  says:
    - transition* assistance / transition* service* / termination assistance / exit assistance / exit plan* / transition period / wind-down / wind down / sell-off / deconversion / orderly transition / orderly transfer
    - terminat* / expir* … transition* / migrat* / successor / new provider / another provider / replacement / transfer* / conversion
    - upon / after / following / in the event of / notwithstanding / on … terminat* / expir* … continue* / assist* / cooperat* / deliver* / purchase / complete / fulfil*
    - continue* / assist* / cooperat* / retain* / maintain* … after / following … termination / expiration / expiry
  hints: [effect* of termination / upon termination / upon expiration / upon the termination, transition, return]
  unless: [confidential information]
- id: exclusivity
  name: Exclusivity
  gravity: 0.6
  agents: [SC, ST]
  ask: Must a party deal only with the other, or is it barred from dealing with third parties?
  statement: The firm may not turn to a second provider when it needs one.
  says:
    - exclusive / sole … provider / supplier / distributor / source / vendor / basis / manufacturer / partner / agent / right* / licen*
    - exclusively … from / through / to / with / for
    - purchase / buy / obtain / procure … all of / 100% / one hundred percent … requirements
    - shall not / will not / agrees not / may not … purchase / sell / supply / engage / enter into / manufacture / provide / promote … any other / any third party / competitor* / competing
    - exclusivity
  hints: [exclusive*, requirements]
  unless: [non-exclusive / nonexclusive / non exclusive, exclusive remed* / exclusive jurisdiction / exclusive venue / exclusive property / exclusive of / exclusive owner* / exclusive liability]
- id: liquidated-damages
  name: Fixed damages or a fee to leave
  gravity: 0.6
  agents: [SC, FC]
  ask: Does this set a fixed sum or a fee that a party must pay for a breach or for ending the agreement?
  statement: The firm must pay a large fixed sum to leave the contract.
  says:
    - liquidated damages / termination fee* / termination charge* / termination payment* / cancellation fee* / cancellation charge* / not as a penalty / not a penalty / break-up fee
    - terminat* / cancel* … shall pay / will pay / must pay / agrees to pay … equal to / remaining / percent / balance
    - fail* / shortfall / late / delay* … pay / credit … penalt* / equal to
  hints: [penalt*, early termination, service credit*]
- id: assignment
  name: Limits on assignment
  gravity: 0.4
  agents: [SC, RC]
  ask: Does a party need the other's consent, or have to give notice, to assign this agreement?
  statement: The contract cannot be moved to a buyer or another group company.
  says:
    - not / neither / no … assign* / transfer* … without / unless / except … consent / approval / permission
    - without … consent / approval … assign*
    - not be assign* / not assignable / non-assignable / may not assign / shall not assign / neither party may assign / neither party shall assign
    - assignment … void
  hints: [assign*, successors, prior written consent]
- id: minimum-commitment
  name: Minimum commitment
  gravity: 0.6
  agents: [SC, LS]
  ask: Must a party buy, order, deliver or pay at least a minimum amount?
  statement: The firm must pay for more than it uses.
  says:
    - minimum … purchase* / order* / quantit* / volume* / commitment* / fee* / payment* / royalt* / charge* / revenue* / annual / monthly / amount
    - purchase / order / buy / pay / deliver / provide / spend / commit* … at least / not less than / no less than / a minimum of
    - take or pay / take-or-pay / shortfall / binding forecast* / binding commitment
  hints: [minimum, commit*, forecast*]
  unless: [insurance / per occurrence, notice]
- id: service-level-exclusions
  name: Exclusions from service levels
  gravity: 0.7
  agents: [SC, OR]
  ask: Does this leave some outages or causes out of the promised service level?
  statement: An outage falls outside the provider's service level.
  says:
    - downtime / availability / uptime / unavailab* / service level* / outage* … exclud* / not include / not apply / except / not count* / other than
    - exclud* / except … scheduled maintenance / scheduled downtime / planned maintenance / maintenance window*
  hints: [scheduled maintenance, downtime]
- id: sole-remedy
  name: Sole remedy
  gravity: 0.8
  agents: [SC, RC]
  ask: Does this make one remedy, such as a credit or a repair, the only one?
  statement: Service credits are all that the firm gets for a failure.
  says: [sole remed* / exclusive remed* / only remedy / sole recourse, sole and exclusive … remed* / liability]
- id: suspension
  name: Right to suspend
  gravity: 0.9
  agents: [SC, OR]
  ask: May the provider suspend or stop the service?
  statement: The provider suspends the service.
  says: [may / right / entitled … suspend / discontinue / disable / withhold … service* / access / performance / deliver* / account / shipment*]
  hints: [suspen*]
  unless: [force majeure]
- id: unilateral-change
  name: Right to change the terms
  gravity: 0.7
  agents: [SC, RC]
  ask: May one party change the terms, the prices or the service without the other's agreement?
  statement: The provider changes its terms or prices against the firm.
  says: [may / right to … change / modify / revise / amend / increase / adjust / update … terms / fee* / price* / rates / charges / service* / agreement / polic* … notice / any time / time to time / discretion / posting / annually]
  unless: [mutual* / both parties / signed by / agreed]
- id: subcontracting
  name: Subcontracting
  gravity: 0.6
  agents: [SC, CT]
  ask: Does this say whether the provider may use subcontractors?
  statement: A subcontractor that the firm did not choose fails.
  says: [may / right / not / consent / approval … subcontract* / sub-contract* / subprocessor* / sub-processor*, subcontract* / subprocessor* … consent / approval]
  hints: [subcontract*]
  unless: [indemni* / confidential information / employees]
- id: data-location
  name: Where data is kept
  gravity: 0.6
  agents: [SC, RC, GP]
  ask: Does this say in which country or place data is stored or processed?
  statement: The firm's data is kept where it may not be.
  says:
    - data / content / information … stored / store / processed / hosted / transfer* / kept / reside* … outside / countr* / region* / United States / European / jurisdiction* / data cent*
    - store / process / host / transfer … data / content … outside / countr* / region* / United States / European
    - data residency / data location
  hints: [data cent*]
