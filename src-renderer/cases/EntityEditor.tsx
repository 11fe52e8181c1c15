import type { Entity } from '@shared/workspace';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Suppliers } from '../register/Suppliers';
import { ScenarioFamilies } from '../scenarios/ScenarioFamilies';
import { useDraft } from '../state/draft';
import { type Send, useJob } from '../state/job';
import { go } from '../state/navigation';
import { ConfirmButton } from '../ui/Confirm';
import { Field, Form } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import { Section } from '../ui/Text';
import { Documents } from './Documents';
import { SaveBar } from '../ui/SaveBar';

const formSchema = z.object({ name: z.string(), overview: z.string() });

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

export function EntityEditor({ entity }: { entity: Entity | undefined }): ReactNode {
  const job = useJob();
  const saved = { name: entity?.name ?? '', overview: entity?.overview ?? '' };
  const draft = useDraft(`entity/${entity?.id ?? 'new'}`, formSchema, saved, { entity: entity?.id });
  const form = draft.value;
  if (!form) return null;
  const save = async (send: Send): Promise<void> => {
    const id = await send('entities.save', { id: entity?.id, ...form });
    draft.discard();
    go({ screen: 'cases', entity: id });
  };
  return (
    <>
      <div className="row spread">
        <h1>{entity?.name ?? 'New entity'}</h1>
        {entity && (
          <div className="row">
            <button
              onClick={() =>
                job.start(async (send) =>
                  go({ screen: 'cases', entity: await send('entities.copy', { id: entity.id }) }),
                )
              }
            >
              Copy
            </button>
            <ConfirmButton
              label="Delete"
              question={`Delete ${entity.name}?`}
              consequence="Its documents, cases and runs are erased from this laptop. Exports, back-ups and any database in the data folder’s “set-aside” are not."
              work={(send) => send('entities.delete', { id: entity.id }).then(() => go({ screen: 'cases' }))}
            />
          </div>
        )}
      </div>
      <Form onSubmit={() => job.start(save)}>
        <Field label="Name" required value={form.name} onChange={(name) => draft.change({ name })} />
        <Field
          label="Overview"
          hint="Every agent reads all of this, so keep it to about a page. Put the detail in documents."
          rows={5}
          required
          value={form.overview}
          onChange={(overview) => draft.change({ overview })}
        />
        <JobStatus job={job} />
        <SaveBar draft={draft} />
      </Form>
      {entity && <Documents entity={entity} />}
      {entity && <Suppliers entity={entity} />}
      {entity && <ScenarioFamilies entity={entity.id} />}
      {entity && <Consents entity={entity} />}
    </>
  );
}
