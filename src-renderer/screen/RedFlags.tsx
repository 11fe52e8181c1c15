// What the screen found in an entity's documents: red flags for a report, and a term sheet for a contract.
import { count, thousands } from '@shared/format';
import { type Flag, type Screen, type ScreenedDocument, isStated } from '@shared/screen/flag';
import type { Entity } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { EntityDocument } from '../source/EntityDocument';
import { useJob } from '../state/job';
import { useSettledQuery } from '../state/settled';
import { JobStatus, Problem } from '../ui/Status';
import { Table } from '../ui/Table';
import { Section } from '../ui/Text';
import { FlagActions } from './FlagActions';

const FIRST_SHOWN = 10;

interface Props {
  entity: Entity;
  screen: Screen;
  screened: ScreenedDocument;
  onOpen: (flag: Flag) => void;
}

function DocumentFlags({ entity, screen, screened, onOpen }: Props): ReactNode {
  const { document, hash, form, not_found, passages, read } = screened;
  const [showsAll, setShowsAll] = useState(false);
  const own = [...screen.flags, ...screen.rejected].filter(({ at }) => at.document === hash);
  const stated = own.filter(isStated);
  const place = (flag: Flag): ReactNode => (
    <button className="link" onClick={() => onOpen(flag)}>
      {flag.where.replace(`${document}, `, '')}
    </button>
  );
  const row = (flag: Flag): ReactNode[] => [
    <strong key="kind">{flag.name}</strong>,
    <div key="words">
      {flag.sentence} {place(flag)}{' '}
      <small className="muted">
        {[
          flag.state === 'confirmed' && 'a model confirmed it',
          flag.state === 'rejected' && 'a model did not confirm it',
          flag.percent_of_equity !== null && `its largest amount is ${flag.percent_of_equity}% of equity`,
          flag.repeated.length > 0 && `told in ${count(flag.repeated.length, 'other place')}`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </small>
    </div>,
    <FlagActions key="actions" entity={entity} flag={flag} kind={screen.kinds.find(({ id }) => id === flag.kind)} />,
  ];
  const missing = screen.kinds.filter(({ id }) => not_found.includes(id));
  const absent = missing.map(({ id, name }): ReactNode[] => {
    const nearest = own.find(({ kind }) => kind === id);
    return [name, <span key="words">Not found.{nearest && <> The nearest words are at {place(nearest)}.</>}</span>, ''];
  });
  const terms = [...Map.groupBy(stated, ({ kind }) => kind).values()].flatMap((same) => same.slice(0, 1));
  const first = form === 'contract' ? terms : stated.slice(0, FIRST_SHOWN);
  const all = own.filter(({ state }) => state !== 'near');
  const shown = showsAll ? all : first;
  return (
    <details className="card" open>
      <summary>
        <strong>
          {form === 'contract' ? `The terms of ${document}` : `${count(stated.length, 'red flag')} in ${document}`}
        </strong>
      </summary>
      <div className="stack">
        {(shown.length > 0 || form === 'contract') && (
          <Table
            label={`What was found in ${document}`}
            columns={['Kind', 'Its words', 'Use it']}
            rows={[...shown.map(row), ...(form === 'contract' ? absent : [])]}
          />
        )}
        <p className="muted">
          Code screened {thousands(screened.screened)} of {count(passages, 'passage')}, and{' '}
          {read > 0 ? `a model read from ${read}` : 'no model has read them'}. It goes by wording, so it can miss a
          matter.{' '}
          {all.length > shown.length && (
            <button className="link" onClick={() => setShowsAll(true)}>
              Show all {all.length}
            </button>
          )}
        </p>
      </div>
    </details>
  );
}

export function RedFlags({ entity }: { entity: Entity }): ReactNode {
  const { id, documents, marks } = entity;
  const excluded = marks.filter(({ mark }) => mark.kind === 'exclude');
  const hasText = documents.some(({ kind }) => kind !== 'register');
  const query = useSettledQuery('screen.ofEntity', hasText ? { entity: id, options: { noModel: true } } : null, [
    documents,
    excluded,
  ]);
  const [confirmed, setConfirmed] = useState<{ of: Screen; screen: Screen }>();
  const [open, onOpen] = useState<Flag | null>(null);
  const job = useJob();
  const found = query.data;
  if (!hasText) return null;
  const screen = confirmed && confirmed.of === found ? confirmed.screen : found;
  const confirm = (of: Screen): void =>
    job.start(async (send) => setConfirmed({ of, screen: await send('screen.ofEntity', { entity: id, options: {} }) }));
  return (
    <Section title="Red flags and terms" aside="Gravest first, from the whole of each document.">
      <Problem>{query.error}</Problem>
      {!screen && !query.error && <p className="muted loading">Screening the documents…</p>}
      {screen?.coverage.map((screened) => (
        <DocumentFlags key={screened.hash} entity={entity} screen={screen} screened={screened} onOpen={onOpen} />
      ))}
      {found && screen === found && found.flags.length > 0 && (
        <div className="row">
          <button disabled={job.busy} onClick={() => confirm(found)}>
            Have a model confirm them
          </button>
        </div>
      )}
      <JobStatus job={job} />
      {open && <EntityDocument entity={entity} at={open.at} onClose={() => onOpen(null)} />}
    </Section>
  );
}
