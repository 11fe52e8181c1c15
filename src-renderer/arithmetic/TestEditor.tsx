import type { ReadyMade } from '@shared/arithmetic/ready-made';
import { FIELD_NAMES, type Inputs, baseValues, formulaProblems, idsOfTest } from '@shared/arithmetic/stress';
import { listed, sentenceCase } from '@shared/format';
import type { Entity } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { type CaseForm, NO_TEST, type TestForm, testOf } from '../cases/case-form';
import { Candidates } from '../figures/Candidates';
import { FigureDialog } from '../figures/FigureDialog';
import { useQuery } from '../state/query';
import { ConfirmButton } from '../ui/Confirm';
import { Field, Select } from '../ui/Form';
import { withReadyMade } from './adopt';

const BREACHES = [
  ['below', 'Below the limit'],
  ['above', 'Above the limit'],
] as const;

interface Props {
  entity: Entity;
  form: CaseForm;
  index: number;
  inputs: Inputs;
  onChange: (part: Partial<CaseForm>) => void;
}

export function TestEditor({ entity, form, index, inputs, onChange }: Props): ReactNode {
  const ready = useQuery('cases.readyMade', {}, 0).data;
  const [sought, seek] = useState<ReadyMade['figures'] | null>(null);
  const [adding, setAdding] = useState(false);
  const dimension = form.dimensions[index];
  if (!dimension || !ready) return null;
  const values = baseValues(inputs);
  const setTest = (test: TestForm | null): void =>
    onChange({ dimensions: form.dimensions.with(index, { ...dimension, test }) });
  const adopt = (id: string): void => onChange(withReadyMade(form, ready, entity, index, id));

  const typed = dimension.test;
  if (!typed) {
    return (
      <div className="row fields">
        {Object.hasOwn(ready.tests, dimension.id) && (
          <button type="button" className="primary" onClick={() => adopt(dimension.id)}>
            Use its ready-made formula
          </button>
        )}
        <button type="button" onClick={() => setTest(NO_TEST)}>
          Write a formula
        </button>
        <Select
          label="Start from another"
          value=""
          options={[
            ['', 'Choose…'],
            ...Object.keys(ready.tests).map((id) => [id, sentenceCase(id.replaceAll('-', ' '))] as const),
          ]}
          onChange={adopt}
        />
      </div>
    );
  }

  const test = testOf(typed);
  const unknown = test ? idsOfTest(test).filter((id) => !values.has(id)) : [];
  const usual = ready.figures.filter(({ id }) => unknown.includes(id));
  // An unknown id is told once, below, and not for each formula.
  const problems = test
    ? formulaProblems(test, inputs).filter(({ message }) => !unknown.some((id) => message.startsWith(`"${id}"`)))
    : [];
  const bind = (key: Exclude<keyof TestForm, 'breach'>): { value: string; onChange: (value: string) => void } => ({
    value: typed[key],
    onChange: (value) => setTest({ ...typed, [key]: value }),
  });
  return (
    <>
      <div className="row fields">
        <Field label="What it measures" className="broad" placeholder="CET1 ratio" {...bind('name')} />
        <Field label="Unit" {...bind('unit')} />
        <Select
          label="A breach is"
          value={typed.breach}
          options={BREACHES}
          onChange={(breach) => setTest({ ...typed, breach })}
        />
        <Field label="Limit" className="formula broad" spellCheck={false} {...bind('limit')} />
      </div>
      {(['today', 'stressed', 'after_actions'] as const).map((field) => (
        <Field
          key={field}
          label={FIELD_NAMES[field]}
          className="formula"
          rows={1}
          spellCheck={false}
          {...bind(field)}
        />
      ))}
      {(typed.after_actions || typed.response) && (
        <Field
          label="What management does"
          hint="The board paper prints this beside the result."
          {...bind('response')}
        />
      )}
      {problems.map(({ field, message }) => (
        <p key={field} className="notice problem" role="alert">
          {FIELD_NAMES[field]}: {message}.
        </p>
      ))}
      {unknown.length > 0 && (
        <div className="notice caution row">
          No figure or parameter has the id {listed(unknown).replace(/ and (?=\S+$)/, ' or ')}.
          {usual.length > 0 && entity.documents.length > 0 && (
            <button type="button" onClick={() => seek(usual)}>
              Find them in the documents…
            </button>
          )}
          <button type="button" onClick={() => setAdding(true)}>
            Add a figure by hand…
          </button>
        </div>
      )}
      <div className="row spread">
        <small className="muted">
          Use numbers, + − * / ^, brackets, min, max and ids
          {values.size > 0 && `: ${[...values.keys()].slice(0, 40).join(', ')}`}.
        </small>
        <ConfirmButton
          label="Remove the test"
          question={`Remove the test of ${dimension.name}?`}
          consequence="Its formulas are lost. Its parameters and figures stay."
          work={() => Promise.resolve(setTest(null))}
        />
      </div>
      {sought && <Candidates entity={entity} usual={sought} onClose={() => seek(null)} />}
      {adding && (
        <FigureDialog
          entity={entity}
          start={{ id: unknown[0], name: usual.find(({ id }) => id === unknown[0])?.name }}
          isFlow={usual.find(({ id }) => id === unknown[0])?.flow}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
