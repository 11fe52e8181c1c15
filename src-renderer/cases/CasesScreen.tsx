import type { Entity, StoredCase } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { go } from '../state/navigation';
import { useQuery } from '../state/query';
import { Problem } from '../ui/Status';
import { CaseEditor } from './CaseEditor';
import { EntityEditor } from './EntityEditor';
import { Welcome } from './Welcome';
import { useJob } from '../state/job';
import { Dialog } from '../ui/Dialog';

interface Props {
  entityId: string | undefined;
  caseId: string | undefined;
}

/** What was begun and not saved, by the title or name that it has so far. */
function Unfinished({ draftKey, onOpen }: { draftKey: string; onOpen: () => void }): ReactNode {
  const text = useQuery('drafts.get', { key: draftKey }).data;
  if (!text) return null;
  const { title, name } = JSON.parse(text) as { title?: string; name?: string };
  return (
    <button className={`item ${title === undefined ? '' : 'nested'}`} onClick={onOpen}>
      {title || name || 'Untitled'} <span className="warn">(not saved)</span>
    </button>
  );
}

function EditedMark({ id }: { id: string }): ReactNode {
  return useQuery('drafts.get', { key: `case/${id}` }).data ? <span className="warn"> (not saved)</span> : null;
}

function FromTerminal({ name, run }: { name: string; run: string }): ReactNode {
  const job = useJob();
  const [isAsking, setAsking] = useState(false);
  const open = (): void =>
    job.start(async (send) => go({ screen: 'cases', entity: await send('entities.fromRun', { run }) }));
  return (
    <>
      <button className="item strong" onClick={() => setAsking(true)}>
        {name} <span className="muted">(from a case file)</span>
      </button>
      {isAsking && (
        <Dialog title={`Make ${name} an entity?`} onClose={() => setAsking(false)}>
          <p>
            It takes the overview, figures, documents and case of its latest run from a case file. All such runs of that
            name become its runs. Deleting a run then no longer erases that text: deleting the entity does.
          </p>
          <Problem>{job.error}</Problem>
          <div className="row">
            <button className="primary" disabled={job.busy} onClick={open}>
              Make the entity
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function EntityList({
  entities,
  cases,
  unopened,
  entityId,
  caseId,
}: Props & { entities: Entity[]; cases: StoredCase[]; unopened: { name: string; run: string }[] }): ReactNode {
  const item = (label: string, kind: string, entity: string, id?: string): ReactNode => (
    <button
      key={id}
      className={`item ${kind}`}
      aria-current={entity === entityId && id === caseId}
      onClick={() => go({ screen: 'cases', entity, case: id })}
    >
      {label}
      {id && id !== 'new' && <EditedMark id={id} />}
    </button>
  );
  return (
    <nav className="list" aria-label="Entities and their cases">
      <button className="item muted" aria-current={entityId === undefined} onClick={() => go({ screen: 'cases' })}>
        Start page
      </button>
      {entities.map(({ id, name }) => (
        <div key={id}>
          {item(name, 'strong', id)}
          {cases.filter((each) => each.entity_id === id).map((each) => item(each.title, 'nested', id, each.id))}
          <Unfinished draftKey={`case/${id}`} onOpen={() => go({ screen: 'cases', entity: id, case: 'new' })} />
          {item('+ New case', 'nested muted', id, 'new')}
        </div>
      ))}
      {unopened.map((each) => (
        <FromTerminal key={each.run} {...each} />
      ))}
      <Unfinished draftKey="entity/new" onOpen={() => go({ screen: 'cases', entity: 'new' })} />
      {item('+ New entity', 'muted', 'new')}
    </nav>
  );
}

export function CasesScreen({ entityId, caseId }: Props): ReactNode {
  const { data: entities, error } = useQuery('entities.list', {});
  const cases = useQuery('cases.list', {}).data;
  const unopened = useQuery('entities.ofTerminal', {}).data ?? [];
  const begun = useQuery('drafts.get', { key: 'entity/new' }).data;
  if (!entities || !cases) return <Problem>{error}</Problem>;
  const entity = entities.find(({ id }) => id === entityId);
  const stored = cases.find(({ id }) => id === caseId);

  const editor = (): ReactNode => {
    if (entity && (stored || caseId === 'new'))
      return <CaseEditor key={entity.id + caseId} entity={entity} stored={stored} />;
    if (entity || entityId === 'new') return <EntityEditor key={entityId} entity={entity} />;
    return entityId ? null : <Welcome />;
  };
  return (
    <div className="split">
      {(entities.length + unopened.length > 0 || (begun && entityId !== 'new')) && (
        <EntityList entities={entities} cases={cases} unopened={unopened} entityId={entityId} caseId={caseId} />
      )}
      <div className="page">{editor()}</div>
    </div>
  );
}
