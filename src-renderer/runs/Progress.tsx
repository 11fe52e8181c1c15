import { sentenceCase } from '@shared/format';
import { PASS_NAMES, type PassId } from '@shared/passes';
import type { PassView, WorkState } from '@shared/run/progress';
import type { ReactNode } from 'react';
import { useRun } from './context';
import { ContinueButton } from './ContinueButton';

const MARKS: Record<WorkState, [symbol: string, tone: string]> = {
  waiting: ['○', 'muted'],
  running: ['◐', 'consensus'],
  done: ['✓', 'good'],
  failed: ['✕', 'bad'],
  timed_out: ['◷', 'bad'],
  cancelled: ['–', 'muted'],
};

export function State({ work: { state, detail, cause } }: { work: Omit<PassView, 'id' | 'calls'> }): ReactNode {
  const [symbol, tone] = MARKS[state];
  return (
    <span className={tone}>
      {symbol} {sentenceCase(detail ?? state)}
      {cause && `: ${cause}`}
    </span>
  );
}

/** A live row for each agent and pass. Once the work has stopped, only those that did not finish. */
export function Progress(): ReactNode {
  const { run } = useRun();
  const rows = [
    ...run.agents.map((agent) => ({ name: `${agent.id} ${agent.name}`, work: agent })),
    ...(run.revision ? run.passes : []).map((pass) => ({ name: PASS_NAMES[pass.id], work: pass })),
  ].filter(({ work }) => run.status === 'running' || work.state !== 'done');
  return (
    rows.length > 0 && (
      <ul className="card live" aria-label="Agents and passes">
        {rows.map(({ name, work }) => (
          <li key={name}>
            <span>{name}</span> <State work={work} />
          </li>
        ))}
      </ul>
    )
  );
}

/** Says why a pass's words are missing, and offers to retry it alone. */
export function PassNotice({ id }: { id: PassId }): ReactNode {
  const { run } = useRun();
  const pass = run.passes.find((each) => each.id === id);
  if (!pass || pass.state === 'done') return null;
  return (
    <div className="card row spread">
      <p>
        {PASS_NAMES[id]}: <State work={pass} />
      </p>
      {run.revision && <ContinueButton scope={id}>Retry this pass</ContinueButton>}
    </div>
  );
}
