import type { Entity, StoredCase } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { CaseArithmetic } from '../arithmetic/CaseArithmetic';
import { CasePathways } from '../pathways/CasePathways';
import { ScenarioShocks } from '../pathways/Shocks';
import { ScenarioOrigin } from '../scenarios/ScenarioOrigin';
import { request } from '../state/api';
import { useAutosave } from '../state/autosave';
import { type Send, useJob } from '../state/job';
import { go } from '../state/navigation';
import { ConfirmButton } from '../ui/Confirm';
import { Field } from '../ui/Form';
import { SaveBar } from '../ui/SaveBar';
import { JobStatus } from '../ui/Status';
import { Tabs } from '../ui/Tabs';
import { type CaseForm, bodyOf, caseFormSchema, formOf } from './case-form';
import { DimensionRows } from './DimensionRows';
import { ParameterRows } from './ParameterRows';
import { Refused } from './Refused';
import { StartDialog } from './StartDialog';

interface FormProps {
  entity: Entity;
  form: CaseForm;
  onChange: (part: Partial<CaseForm>) => void;
}

function ScenarioFields({ entity, form, onChange }: FormProps): ReactNode {
  const bind = (
    key: 'title' | 'brief' | 'question' | 'horizon',
  ): { value: string; onChange: (value: string) => void } => ({
    value: form[key],
    onChange: (value) => onChange({ [key]: value }),
  });
  return (
    <>
      <Field label="Title" required {...bind('title')} />
      <Field
        label="Scenario"
        hint="What happens, in order. The agents take it as given."
        rows={4}
        required
        {...bind('brief')}
      />
      <div className="row fields">
        <Field label="Question to decide" {...bind('question')} />
        <Field label="Horizon, days" type="number" min={1} required {...bind('horizon')} />
      </div>
      <ScenarioShocks
        entity={entity.id}
        brief={form.brief}
        chosen={form.shocks ?? []}
        onChange={(shocks) => onChange({ shocks })}
      />
      <ScenarioOrigin entity={entity} family={form.family} without={form.without} onChange={onChange} />
    </>
  );
}

export function CaseEditor({ entity, stored }: { entity: Entity; stored: StoredCase | undefined }): ReactNode {
  const job = useJob();
  const [starting, setStarting] = useState(false);
  const [pathwaysOf, showPathways] = useState<number | null>(null);
  const [tab, showTab] = useState<'Scenario and evidence' | 'Arithmetic'>('Scenario and evidence');
  const draft = useAutosave(`case/${stored?.id ?? entity.id}`, caseFormSchema, formOf(stored), {
    entity: entity.id,
    save: stored && ((typed) => request('cases.save', { id: stored.id, entity: entity.id, body: bodyOf(typed) })),
  });
  const form = draft.value;
  if (!form) return null;

  const open = (id?: string): void => go({ screen: 'cases', entity: entity.id, case: id });
  const create = async (send: Send): Promise<void> => {
    const id = await send('cases.save', { entity: entity.id, body: bodyOf(form) });
    await draft.forget();
    open(id);
  };
  const copy = async (send: Send): Promise<void> =>
    open(await send('cases.save', { entity: entity.id, body: bodyOf({ ...form, title: `${form.title} (copy)` }) }));
  const props = { entity, form, onChange: draft.change };
  const unsaved = { disabled: !draft.isSaved, title: draft.problem ?? undefined };
  return (
    <>
      <div className="row spread">
        <div>
          <h1>{stored?.title ?? 'New case'}</h1>
          <p className="muted">{entity.name}</p>
        </div>
        {stored && (
          <div className="row">
            <button className="primary" {...unsaved} onClick={() => setStarting(true)}>
              Run…
            </button>
            <button {...unsaved} onClick={() => job.start(copy)}>
              Copy
            </button>
            <ConfirmButton
              label="Delete"
              question={`Delete “${stored.title}”?`}
              consequence="Its past runs stay, under Runs."
              work={async (send) => {
                await draft.forget();
                await send('cases.delete', { id: stored.id });
                open();
              }}
            />
          </div>
        )}
      </div>
      <Refused entity={entity} />
      <Tabs
        tabs={[
          { name: 'Scenario and evidence' },
          { name: 'Arithmetic', tally: form.dimensions.filter(({ test }) => test).length },
        ]}
        current={tab}
        onChange={showTab}
      >
        {tab === 'Arithmetic' ? (
          <CaseArithmetic {...props} />
        ) : (
          <>
            <ScenarioFields {...props} />
            <DimensionRows
              entity={entity}
              rows={form.dimensions}
              onChange={(dimensions) => draft.change({ dimensions })}
              onPathways={showPathways}
            />
          </>
        )}
        <ParameterRows rows={form.parameters} onChange={(parameters) => draft.change({ parameters })} />
      </Tabs>
      <div className="stack pinned-bar">
        <JobStatus job={job} />
        <SaveBar draft={draft} onCreate={stored ? undefined : () => job.start(create)} />
      </div>
      {pathwaysOf !== null && (
        <CasePathways
          entity={entity}
          body={bodyOf(form)}
          index={pathwaysOf}
          onChange={(pathways) =>
            draft.change({
              dimensions: form.dimensions.map((each, at) => (at === pathwaysOf ? { ...each, pathways } : each)),
            })
          }
          onClose={() => showPathways(null)}
        />
      )}
      {starting && stored && (
        <StartDialog entity={entity} source={{ case: stored.id }} onClose={() => setStarting(false)} />
      )}
    </>
  );
}
