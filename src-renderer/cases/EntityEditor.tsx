import { count } from '@shared/format';
import type { Entity } from '@shared/workspace';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { KeyFigures } from '../figures/KeyFigures';
import { KeptAnswers } from '../pathways/KeptAnswers';
import { History } from '../quarter/History';
import { Suppliers } from '../register/Suppliers';
import { ScenarioFamilies } from '../scenarios/ScenarioFamilies';
import { request } from '../state/api';
import { useAutosave } from '../state/autosave';
import { type Send, useJob } from '../state/job';
import { go } from '../state/navigation';
import { useQuery } from '../state/query';
import { ConfirmButton } from '../ui/Confirm';
import { Field } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import { Section } from '../ui/Text';
import { Documents } from './Documents';
import { SaveBar } from '../ui/SaveBar';
import { RedFlags } from '../screen/RedFlags';

const formSchema = z.object({ name: z.string(), overview: z.string(), as_of: z.string().default('') });

function Consents({ entity: { id, consents } }: { entity: Entity }): ReactNode {
  const job = useJob();
  return (
    <Section title="Where its text may go">
      {consents.length === 0 && <p>Nowhere. It is local-only until you allow a remote model when you start a run.</p>}
      {consents.map((destination) => (
        <div key={destination} className="row">
          {destination}
          <button onClick={() => job.start((send) => send('entities.consent', { id, destination, allowed: false }))}>
            Withdraw consent
          </button>
        </div>
      ))}
      <JobStatus job={job} />
    </Section>
  );
}

function Actions({
  entity: { id, name },
  beforeDeleting,
}: {
  entity: Entity;
  beforeDeleting: () => Promise<void>;
}): ReactNode {
  const job = useJob();
  const outcomes = useQuery('entities.outcomes', { id }).data ?? 0;
  const lost =
    outcomes > 0
      ? ` So ${outcomes === 1 ? 'is its' : 'are its'} ${count(outcomes, 'recorded outcome')}, which the estimate can then no longer learn from.`
      : '';
  const copy = async (send: Send): Promise<void> =>
    go({ screen: 'cases', entity: await send('entities.copy', { id }) });
  return (
    <div className="row">
      <JobStatus job={job} />
      <button onClick={() => job.start(copy)}>Copy</button>
      <ConfirmButton
        label="Delete"
        question={`Delete ${name}?`}
        consequence={`Its documents, figures, cases and runs are erased from this laptop.${lost} Exports, back-ups and any database in the data folder’s “set-aside” are not erased.`}
        work={async (send) => {
          await beforeDeleting();
          await send('entities.delete', { id });
          go({ screen: 'cases' });
        }}
      />
    </div>
  );
}

export function EntityEditor({ entity }: { entity: Entity | undefined }): ReactNode {
  const job = useJob();
  const saved = { name: entity?.name ?? '', overview: entity?.overview ?? '', as_of: entity?.as_of ?? '' };
  const save = (typed: typeof saved): Promise<string> =>
    request('entities.save', { id: entity?.id, ...typed, as_of: typed.as_of || null });
  const draft = useAutosave(`entity/${entity?.id ?? 'new'}`, formSchema, saved, {
    entity: entity?.id,
    save: entity && save,
  });
  const form = draft.value;
  if (!form) return null;
  const create = async (): Promise<void> => {
    const id = await save(form);
    await draft.forget();
    go({ screen: 'cases', entity: id });
  };
  return (
    <>
      <div className="row spread">
        <h1>{entity?.name ?? 'New entity'}</h1>
        {entity && <Actions entity={entity} beforeDeleting={draft.forget} />}
      </div>
      <div className="row fields">
        <Field label="Name" required value={form.name} onChange={(name) => draft.change({ name })} />
        <Field
          label="Figures as of"
          type="date"
          className="snug"
          value={form.as_of}
          onChange={(as_of) => draft.change({ as_of })}
        />
      </div>
      <Field
        label="Overview"
        hint="Keep it to about a page. Put the detail in documents."
        rows={5}
        required
        value={form.overview}
        onChange={(overview) => draft.change({ overview })}
      />
      <JobStatus job={job} />
      <SaveBar draft={draft} onCreate={entity ? undefined : () => job.start(create)} />
      {entity && <Documents entity={entity} />}
      {entity && <KeyFigures entity={entity} />}
      {entity && <RedFlags entity={entity} />}
      {entity && <KeptAnswers entity={entity.id} />}
      {entity && <History entity={entity} />}
      {entity && <Suppliers entity={entity} />}
      {entity && <ScenarioFamilies entity={entity.id} />}
      {entity && <Consents entity={entity} />}
    </>
  );
}
