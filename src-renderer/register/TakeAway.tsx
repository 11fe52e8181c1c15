import { count } from '@shared/format';
import { holderName } from '@shared/register/concentration';
import { findTarget, takeAway, whoIs } from '@shared/register/loss';
import { lossCase } from '@shared/register/loss-case';
import type { Provider, Register } from '@shared/register/model';
import { plainKey } from '@shared/register/names';
import { type ReactNode, useMemo, useState } from 'react';
import { useJob } from '../state/job';
import { go } from '../state/navigation';
import { Field } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import { LossView } from './LossView';

const MOST_OFFERED = 8;

interface Props {
  entity: string;
  hash: string;
  register: Register;
  /** Parents and countries, in the order in which to offer them. */
  leaders: (Provider | string)[];
  who: string;
  onChoose: (who: string) => void;
}

export function TakeAway({ entity, hash, register, leaders, who, onChoose }: Props): ReactNode {
  const job = useJob();
  const [typed, setTyped] = useState('');
  const loss = useMemo(() => takeAway(register, findTarget(register, who)), [register, who]);
  const choices = useMemo(
    () =>
      [...new Set([...leaders, ...register.providers])].map((holder) => ({
        holder,
        words: plainKey(`${holderName(holder)} ${typeof holder === 'string' ? holder : holder.id}`),
      })),
    [register, leaders],
  );
  const wanted = plainKey(typed);
  const found = choices.filter(({ words }) => ` ${words}`.includes(` ${wanted}`));
  // A name that was typed and not yet confirmed is the one that is meant.
  const meant = found.some(({ holder }) => whoIs(register, holder) === who)
    ? who
    : found[0] && whoIs(register, found[0].holder);
  const makeCase = (): void =>
    job.start(async (send) => {
      if (meant === undefined) throw new Error('The register has nobody of that name.');
      const lost = takeAway(register, findTarget(register, meant));
      if (lost.functions === 0) throw new Error(`No function depends on ${lost.name}.`);
      const id = await send('cases.save', { entity, body: lossCase(lost, meant) });
      go({ screen: 'cases', entity, case: id });
    });
  return (
    <>
      <div className="row fields">
        <Field
          label="Find a provider, parent or country"
          type="search"
          value={typed}
          onChange={setTyped}
          onKeyDown={({ key }) => key === 'Enter' && found[0] && onChoose(whoIs(register, found[0].holder))}
        />
        <button className="primary" disabled={(meant === who && loss.functions === 0) || job.busy} onClick={makeCase}>
          Make this a case
        </button>
      </div>
      <fieldset className="row chips" aria-label="Take away">
        {found.slice(0, MOST_OFFERED).map(({ holder }, at) => (
          <button
            key={at}
            aria-pressed={whoIs(register, holder) === who}
            onClick={() => onChoose(whoIs(register, holder))}
          >
            {holderName(holder)}
          </button>
        ))}
        {found.length === 0 && <small className="muted">The register has nobody of that name.</small>}
        {found.length > MOST_OFFERED && (
          <small className="muted">and {count(found.length - MOST_OFFERED, 'other')}</small>
        )}
      </fieldset>
      <JobStatus job={job} />
      <LossView key={who} loss={loss} hash={hash} />
    </>
  );
}
