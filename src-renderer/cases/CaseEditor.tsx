import type { Entity, StoredCase } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { ScenarioOrigin } from '../scenarios/ScenarioOrigin';
import { useDraft } from '../state/draft';
import { type Send, useJob } from '../state/job';
import { go } from '../state/navigation';
import { ConfirmButton } from '../ui/Confirm';
import { Field, Form } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import { bodyOf, caseFormSchema, formOf } from './case-form';
import { DimensionRows, ParameterRows } from './CaseRows';
import { SaveBar } from '../ui/SaveBar';
import { StartDialog } from './StartDialog';

export function CaseEditor({ entity, stored }: { entity: Entity; stored: StoredCase | undefined }): ReactNode {
  const job = useJob();
  const [starting, setStarting] = useState(false);
  const draft = useDraft(`case/${stored?.id ?? entity.id}`, caseFormSchema, formOf(stored), { entity: entity.id });
  const form = draft.value;
  if (!form) return null;

  const open = (id?: string): void => go({ screen: 'cases', entity: entity.id, case: id });
  const save = async (send: Send): Promise<void> => {
    const id = await send('cases.save', { id: stored?.id, entity: entity.id, body: bodyOf(form) });
    draft.discard();
    open(id);
  };
  const copy = async (send: Send): Promise<void> =>
    open(await send('cases.save', { entity: entity.id, body: bodyOf({ ...form, title: `${form.title} (copy)` }) }));
  return (
    <>
      <div className="row spread">
        <div>
          <h1>{stored?.title ?? 'New case'}</h1>
          <p className="muted">{entity.name}</p>
        </div>
        {stored && (
          <div className="row">
            <button
              className="primary"
              disabled={draft.isChanged}
              title={draft.isChanged ? 'Save your changes first' : undefined}
              onClick={() => setStarting(true)}
            >
              Run…
            </button>
            <button onClick={() => job.start(copy)}>Copy</button>
            <ConfirmButton
              label="Delete"
              question={`Delete “${stored.title}”?`}
              consequence="Its past runs stay, under Runs."
              work={async (send) => {
                draft.discard();
                await send('cases.delete', { id: stored.id });
                open();
              }}
            />
          </div>
        )}
      </div>
      <Form onSubmit={() => job.start(save)}>
        <Field label="Title" required value={form.title} onChange={(title) => draft.change({ title })} />
        <Field
          label="Scenario"
          hint="What happens, in order. The agents take it as given."
          rows={4}
          required
          value={form.brief}
          onChange={(brief) => draft.change({ brief })}
        />
        <div className="row fields">
          <Field label="Question to decide" value={form.question} onChange={(question) => draft.change({ question })} />
          <Field
            label="Horizon, days"
            type="number"
            min={1}
            required
            value={form.horizon}
            onChange={(horizon) => draft.change({ horizon })}
          />
        </div>
        <ScenarioOrigin entity={entity} family={form.family} without={form.without} onChange={draft.change} />
        <DimensionRows rows={form.dimensions} onChange={(dimensions) => draft.change({ dimensions })} />
        <ParameterRows rows={form.parameters} onChange={(parameters) => draft.change({ parameters })} />
        <div className="stack pinned-bar">
          <JobStatus job={job} />
          <SaveBar draft={draft} />
        </div>
      </Form>
      {starting && stored && <StartDialog entity={entity} caseId={stored.id} onClose={() => setStarting(false)} />}
    </>
  );
}
