// Edits one agent's pathways to one dimension, in a run or in a case.
import type { Case } from '@shared/case';
import { givenQuantities } from '@shared/arithmetic/stress';
import { wordingHint } from '@shared/pathways/faults';
import type { LinkKind, Pathway } from '@shared/pathways/pathway';
import { type ReactNode, useState } from 'react';
import { type Send, useJob } from '../state/job';
import { Field, Select } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import {
  type FigureForm,
  type LinkForm,
  type PathwayForm,
  itemsIn,
  newLink,
  pathwayForm,
  pathwaysOf,
} from './pathway-form';
import { ShockChips } from './Shocks';

type Setting = Pick<Case, 'scenario' | 'dimensions'> & { entity: Pick<Case['entity'], 'figures'> };

const KINDS: Record<LinkKind, string> = {
  question: 'Question',
  figures: 'Comparison',
  assumption: 'Assumption',
  shock: 'Shock',
  dimension: 'Another dimension',
};

type Bind<Form> = (key: { [Key in keyof Form]-?: Form[Key] extends string ? Key : never }[keyof Form]) => {
  value: string;
  onChange: (value: string) => void;
};

function binding<Form>(form: Form, onChange: (form: Form) => void): Bind<Form> {
  return (key) => ({ value: String(form[key]), onChange: (value) => onChange({ ...form, [key]: value }) });
}

function Figures({
  figures,
  onChange,
}: {
  figures: FigureForm[];
  onChange: (figures: FigureForm[]) => void;
}): ReactNode {
  return (
    <details>
      <summary>
        Figures to read from the documents:{' '}
        {figures
          .filter(({ ask }) => ask)
          .map(({ id }) => id)
          .join(', ') || 'none'}
      </summary>
      {figures.map((figure, at) => {
        const bind = binding(figure, (changed) => onChange(figures.with(at, changed)));
        return (
          <div key={at} className="row fields">
            <Field label="Its id" {...bind('id')} />
            <Field label="The question that finds it" className="broad" {...bind('ask')} />
            <Field label="Words" {...bind('words')} />
            <Field label="Unit" placeholder="money, percent, days" {...bind('unit')} />
            <button onClick={() => onChange(figures.toSpliced(at, 1))}>Remove</button>
          </div>
        );
      })}
      <button onClick={() => onChange([...figures, { id: '', ask: '', unit: '', words: '' }])}>Add a figure</button>
    </details>
  );
}

interface LinkProps {
  link: LinkForm;
  assessed: Setting;
  dimension: string;
  onChange: (link: LinkForm) => void;
}

function LinkSubject({ link, assessed, dimension, onChange }: LinkProps): ReactNode {
  const bind = binding(link, onChange);
  if (link.kind === 'shock')
    return (
      <ShockChips chosen={itemsIn(link.text)} onChange={(shocks) => onChange({ ...link, text: shocks.join(', ') })} />
    );
  if (link.kind === 'assumption') return <Field label="What is assumed" {...bind('text')} />;
  if (link.kind === 'dimension') {
    const others = assessed.dimensions.flatMap(({ id, name }) => (id === dimension ? [] : [[id, name] as const]));
    return (
      <Select label="The dimension that must come true" options={[['', 'Choose…'], ...others]} {...bind('text')} />
    );
  }
  if (link.kind === 'question')
    return (
      <div className="row fields top">
        <Field
          label="Question"
          className="broad"
          hint={(link.text && wordingHint(link.text)) || undefined}
          {...bind('text')}
        />
        <Select
          label="It holds if"
          options={[
            ['yes', 'yes'],
            ['no', 'no'],
          ]}
          {...bind('holds_if')}
        />
        <Field label="Words that a document might use" className="broad" {...bind('words')} />
      </div>
    );
  return (
    <>
      <div className="row fields top">
        <Field
          label="It holds if"
          className="broad"
          hint={`Such as cash < 2 * loss. The case has: ${[...givenQuantities(assessed).keys()].join(', ') || 'no figure or parameter'}.`}
          {...bind('holds_if')}
        />
        <Field label="In words" className="broad" {...bind('text')} />
      </div>
      <Figures figures={link.figures} onChange={(figures) => onChange({ ...link, figures })} />
    </>
  );
}

function LinkFields({ number, onRemove, ...props }: LinkProps & { number: number; onRemove: () => void }): ReactNode {
  const { link, onChange } = props;
  const bind = binding(link, onChange);
  return (
    <fieldset className="stack link-fields">
      <legend>
        Link {number}: {KINDS[link.kind].toLowerCase()}
      </legend>
      <LinkSubject {...props} />
      <div className="row fields">
        <Select
          label="Role"
          options={[
            ['necessary', 'Necessary'],
            ['contributing', 'Contributing'],
          ]}
          {...bind('role')}
        />
        <Field label="Usually, %" type="number" min={0} max={100} step="any" {...bind('usual')} />
        <Field label="Why so often" className="broad" {...bind('why')} />
        <button onClick={onRemove}>Remove the link</button>
      </div>
    </fieldset>
  );
}

interface Props {
  agent: string;
  pathways: Pathway[];
  assessed: Setting;
  dimension: string;
  onSave: (send: Send, pathways: Pathway[]) => Promise<void>;
  /** Further fields, beside the button that saves. */
  children?: ReactNode;
}

export function PathwayEditor({ agent, pathways, assessed, dimension, onSave, children }: Props): ReactNode {
  const { shocks = [] } = assessed.scenario;
  const blank: PathwayForm = {
    name: '',
    strength: '80',
    days: '',
    why: '',
    links: [...(shocks.length > 0 ? [newLink('shock', shocks.join(', '))] : []), newLink('question')],
  };
  const [forms, setForms] = useState(pathways.length > 0 ? pathways.map(pathwayForm) : [blank]);
  const job = useJob();
  const card = (form: PathwayForm, index: number): ReactNode => {
    const change = (changed: PathwayForm): void => setForms(forms.with(index, changed));
    const withLinks = (links: LinkForm[]): void => change({ ...form, links });
    const bind = binding(form, change);
    return (
      <fieldset key={index} className="card stack" aria-label={`Pathway ${index + 1}`}>
        <div className="row fields">
          <Field label={`Pathway ${index + 1}`} className="broad" {...bind('name')} />
          <Field label="Strength, %" type="number" min={0} max={100} step="any" {...bind('strength')} />
          <Field label="Days it takes" type="number" min={0} {...bind('days')} />
          <Field label="Why those numbers" className="broad" {...bind('why')} />
        </div>
        {form.links.map((link, at) => (
          <LinkFields
            key={at}
            number={at + 1}
            {...{ link, assessed, dimension }}
            onChange={(changed) => withLinks(form.links.with(at, changed))}
            onRemove={() => withLinks(form.links.toSpliced(at, 1))}
          />
        ))}
        <div className="row chips">
          {(Object.keys(KINDS) as LinkKind[]).map((kind) => (
            <button key={kind} onClick={() => withLinks([...form.links, newLink(kind)])}>
              + {KINDS[kind]}
            </button>
          ))}
          <button onClick={() => setForms(forms.toSpliced(index, 1))}>Remove the pathway</button>
        </div>
      </fieldset>
    );
  };
  return (
    <>
      {forms.map(card)}
      <div className="row">
        <button onClick={() => setForms([...forms, blank])}>Add a pathway</button>
        <small className="muted">
          Strength is the chance if every link holds. A broken link ends the pathway if it is necessary, and halves it
          if it only contributes.
        </small>
      </div>
      <div className="stack pinned-bar">
        <JobStatus job={job} />
        <div className="row fields">
          {children}
          <button
            className="primary"
            disabled={job.busy}
            onClick={() => job.start((send) => onSave(send, pathwaysOf(agent, forms)))}
          >
            Save the pathways
          </button>
        </div>
      </div>
    </>
  );
}
