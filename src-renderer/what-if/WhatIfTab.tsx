// What if: move a parameter, replace a figure or answer a link, and see the map follow. The run stays as it is.
import { headroomInWords } from '@shared/arithmetic/wording';
import { DotPlot, ScoreAxis } from '@shared/charts/DotPlot';
import type { Setting } from '@shared/pathways/changes';
import type { DimensionView } from '@shared/run/view';
import { rangeInWords } from '@shared/run/wording';
import type { WhatIfRow } from '@shared/what-if/rows';
import { TIPPING_LEVELS } from '@shared/what-if/tipping';
import { type ReactNode, memo, useState } from 'react';
import { useRun } from '../runs/context';
import { CategoryBadge } from '../runs/map/CategoryBadge';
import { useAuthor } from '../runs/review/author';
import { useJob } from '../state/job';
import { Field, Form } from '../ui/Form';
import { JobStatus, Problem } from '../ui/Status';
import { Backwards, type Goal } from './Backwards';
import { Levers } from './Levers';
import { SavedWhatIfs } from './SavedWhatIfs';
import { useWhatIfRows } from './use-rows';

interface RowProps {
  row: WhatIfRow;
  base: DimensionView | undefined;
  onAsk: (goal: Goal) => void;
}

function Row({ row, base, onAsk }: RowProps): ReactNode {
  const { dimension, name, category, test, crux } = row;
  const hasMoved = base && rangeInWords(base) !== rangeInWords(row);
  return (
    <section className={`card stack tight what-if-row ${category}`} aria-label={name}>
      <div className="row spread wrapping">
        <strong className="ink">
          {name}:{' '}
          {hasMoved ? `${rangeInWords(base)} in the run, and ${rangeInWords(row)} in this what-if` : rangeInWords(row)}
        </strong>
        <CategoryBadge row={row} />
      </div>
      <DotPlot row={row} />
      {test && (
        <small className={test.breached ? 'bad' : 'ink'}>
          {headroomInWords(test)}
          {base?.test && base.test.headroom !== test.headroom && ` (in the run: ${headroomInWords(base.test)})`}
        </small>
      )}
      {crux && <small className="ink">Crux: {crux}</small>}
      <small className="muted">
        What takes it{' '}
        <button className="link" onClick={() => onAsk({ dimension, direction: 'above' })}>
          above {TIPPING_LEVELS.above}
        </button>
        , or{' '}
        <button className="link" onClick={() => onAsk({ dimension, direction: 'below' })}>
          below {TIPPING_LEVELS.below}
        </button>
        ?
      </small>
    </section>
  );
}

/** Most rows stay as they are while a slider moves. */
const ChangingRow = memo(Row, (a, b) => a.base === b.base && JSON.stringify(a.row) === JSON.stringify(b.row));

function SaveForm({ settings }: { settings: Setting[] }): ReactNode {
  const { run } = useRun();
  const [name, setName] = useState('');
  const [author, job] = [useAuthor(), useJob()];
  const isTaken = run.what_ifs.some((each) => each.name === name.trim());
  const save = (): void =>
    job.start(async (send) => {
      await send('whatIf.save', { run: run.id, settings, name, author: await author.sign() });
      setName('');
    });
  return (
    <Form onSubmit={save}>
      <Field label="Name of this what-if" value={name} onChange={setName} />
      {author.field}
      <div className="row">
        <button disabled={job.busy || !name.trim()}>
          {isTaken ? 'Replace the saved one' : 'Save it, for the paper'}
        </button>
      </div>
      <JobStatus job={job} />
    </Form>
  );
}

export function WhatIfTab(): ReactNode {
  const { run, isLatest, whatIf: settings, tryWhatIf } = useRun();
  const [goal, setGoal] = useState<Goal | null>(null);
  const { rows, error } = useWhatIfRows(run.id, run.revision, settings);
  if (!isLatest)
    return <p className="notice caution">This is an earlier revision. Go to the latest to try a what-if.</p>;
  return (
    <>
      <p className={`notice ${settings.length > 0 ? 'caution' : ''}`}>
        {settings.length > 0 ? (
          <>
            <strong>This is a what-if, and not the assessment.</strong> The run’s own map is unchanged.{' '}
            <button className="link" onClick={() => tryWhatIf([])}>
              Start again
            </button>
          </>
        ) : (
          'Move a parameter, replace a figure or answer a link. Code scores it again, and no model is asked.'
        )}
      </p>
      <div className="what-if">
        <div className="stack levers">
          <Levers settings={settings} onChange={tryWhatIf} />
          {settings.length > 0 && <SaveForm settings={settings} />}
        </div>
        <div className="stack">
          <Problem>{error}</Problem>
          <div className="what-if-axis muted">
            <ScoreAxis />
          </div>
          {rows?.map((row, at) => (
            <ChangingRow key={row.dimension} row={row} base={run.map[at]} onAsk={setGoal} />
          ))}
        </div>
      </div>
      <SavedWhatIfs onOpen={tryWhatIf} />
      {goal && <Backwards {...goal} settings={settings} onTry={tryWhatIf} onClose={() => setGoal(null)} />}
    </>
  );
}
