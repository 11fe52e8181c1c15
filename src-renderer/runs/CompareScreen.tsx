import { dateTime, sentenceCase } from '@shared/format';
import { CHANGE_AREAS, type Comparison, changeInWords, standingInWords } from '@shared/run/compare';
import type { ReactNode } from 'react';
import { go } from '../state/navigation';
import { useQuery } from '../state/query';
import { Empty, Loaded } from '../ui/Status';
import { Table } from '../ui/Table';
import { Lines, Section } from '../ui/Text';
import { BlindGate } from './review/BlindGate';

function Compared({ comparison: { runs, changes, verdict, dimensions } }: { comparison: Comparison }): ReactNode {
  const confounded = changes.prompts.length + changes.models.length > 0;
  return (
    <>
      {Object.entries(runs).map(([side, run]) => (
        <p key={side}>
          {sentenceCase(side)}:{' '}
          <button className="link" onClick={() => go({ screen: 'runs', run: run.id })}>
            {run.title} · {run.entity} · {dateTime(run.created_at)}
          </button>
        </p>
      ))}
      <p className={`notice strong ${confounded ? 'caution' : 'news'}`}>
        {confounded && '⚠ '}
        {verdict}
      </p>
      <div className="columns">
        <div className="stack">
          {CHANGE_AREAS.map((area) => (
            <Section key={area} title={sentenceCase(area)} aside={changes[area].length === 0 && 'no change'}>
              <Lines items={changes[area]} />
            </Section>
          ))}
        </div>
        <div className="stack">
          {dimensions.map(({ dimension, name, before, after, positions }) => (
            <Section key={dimension} title={name} aside={`${standingInWords(before)} → ${standingInWords(after)}`}>
              <Table
                label={`Movement on ${name}`}
                columns={['Agent', 'Before', 'After', 'Moved']}
                rows={positions.map((each) => [each.agent, each.before ?? '–', each.after ?? '–', changeInWords(each)])}
              />
            </Section>
          ))}
        </div>
      </div>
    </>
  );
}

export function CompareScreen({ pair: [before, after] }: { pair: [string, string] }): ReactNode {
  const query = useQuery('exchange.compare', { before, after });
  const unseen = <Empty>Blind mode is on. Open both runs and give your own estimates first.</Empty>;
  return (
    <div className="page">
      <h1>What changed, and what moved</h1>
      <BlindGate id={before} instead={unseen}>
        <BlindGate id={after} instead={unseen}>
          <Loaded query={query}>{(comparison) => <Compared comparison={comparison} />}</Loaded>
        </BlindGate>
      </BlindGate>
    </div>
  );
}
