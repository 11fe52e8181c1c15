import { AREAS, type Difference, GROUP_TITLES } from '@shared/compare/difference';
import { count, dateTime, sentenceCase } from '@shared/format';
import { type Comparison, changeInWords, movementInWords, categoryAndSpreadInWords } from '@shared/run/compare';
import { Fragment, type ReactNode, useState } from 'react';
import { go } from '../state/navigation';
import { useQuery } from '../state/query';
import { Empty, Loaded } from '../ui/Status';
import { Table } from '../ui/Table';
import { Section } from '../ui/Text';
import { BlindGate } from './review/BlindGate';

const AT_FIRST = 12;
const TAGS = { same: 'span', removed: 'del', added: 'ins' } as const;

function Change({ difference: { subject, text, words } }: { difference: Difference }): ReactNode {
  if (!words) return text;
  return (
    <>
      <span className="muted">{subject}:</span>
      {words.map((piece, index) => {
        const Tag = TAGS[piece.change];
        return (
          <Fragment key={index}>
            {' '}
            <Tag>{piece.text}</Tag>
          </Fragment>
        );
      })}
    </>
  );
}

function Changes({ title, found }: { title: string; found: Difference[] }): ReactNode {
  const [all, setAll] = useState(false);
  return (
    <div className="card stack">
      <h3>{title}</h3>
      <ul className="differences">
        {found.slice(0, all ? undefined : AT_FIRST).map((difference, index) => (
          <li key={index}>
            <Change difference={difference} />
          </li>
        ))}
      </ul>
      {!all && found.length > AT_FIRST && (
        <p>
          <button className="link" onClick={() => setAll(true)}>
            Show all {count(found.length, 'change')}
          </button>
        </p>
      )}
    </div>
  );
}

function Compared({ comparison }: { comparison: Comparison }): ReactNode {
  const { runs, differences, verdict, confounded, dimensions } = comparison;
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
      {Object.entries(GROUP_TITLES).map(([group, title]) => {
        const own = differences.filter(({ area }) => AREAS[area].group === group);
        return (
          <Section key={group} title={title} aside={own.length === 0 && 'no change'}>
            {[...Map.groupBy(own, ({ area }) => area)].map(([area, found]) => (
              <Changes key={area} title={AREAS[area].title} found={found} />
            ))}
          </Section>
        );
      })}
      <Section title="Which scores moved">
        <p className={`notice strong ${confounded ? 'caution' : 'news'}`}>
          {confounded && '⚠ '}
          {verdict}
        </p>
        <div className="columns">
          {dimensions.map((row) => (
            <Section
              key={row.dimension}
              level={3}
              title={row.name}
              aside={`${categoryAndSpreadInWords(row.before)} → ${categoryAndSpreadInWords(row.after)}`}
            >
              <p>{movementInWords(row)}</p>
              <Table
                label={`Movement on ${row.name}`}
                columns={['Agent', 'Before', 'After', 'Moved', 'Because']}
                rows={row.positions.map((each) => [
                  each.name,
                  each.before ?? '–',
                  each.after ?? '–',
                  changeInWords(each),
                  each.because.join(' '),
                ])}
              />
            </Section>
          ))}
        </div>
      </Section>
    </>
  );
}

export function CompareScreen({ pair: [before, after] }: { pair: [string, string] }): ReactNode {
  // It may have to join two registers, so it is not asked again at every change.
  const query = useQuery('exchange.compare', { before, after }, 0);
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
