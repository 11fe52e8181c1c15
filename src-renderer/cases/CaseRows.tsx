// The two lists of a case's form.
import type { ReactNode } from 'react';
import { useQuery } from '../state/query';
import { Field, Select } from '../ui/Form';
import { Section } from '../ui/Text';
import { type CaseForm, NO_DIMENSION, NO_PARAMETER, dimensionForm } from './case-form';

interface Props<Row> {
  rows: Row[];
  onChange: (rows: Row[]) => void;
}

type Bind<Row> = (key: keyof Row) => { value: string; onChange: (value: string) => void };

function Rows<Row extends object>({
  rows,
  onChange,
  noun,
  fields,
}: Props<Row> & { noun: string; fields: (bind: Bind<Row>) => ReactNode }): ReactNode {
  return rows.map((row, index) => (
    <fieldset key={index} className="row fields" aria-label={`${noun} ${index + 1}`}>
      {fields((key) => ({
        value: String(row[key]),
        onChange: (value) => onChange(rows.with(index, { ...row, [key]: value })),
      }))}
      <button type="button" onClick={() => onChange(rows.toSpliced(index, 1))}>
        Remove
      </button>
    </fieldset>
  ));
}

export function ParameterRows({ rows, onChange }: Props<CaseForm['parameters'][number]>): ReactNode {
  return (
    <Section title="Parameters" aside="Optional. Sensitivity moves each to its low and its high value.">
      <Rows
        noun="Parameter"
        rows={rows}
        onChange={onChange}
        fields={(bind) => (
          <>
            <Field label="Name" required {...bind('name')} />
            <Field label="Unit" className="narrow" {...bind('unit')} />
            <Field label="Low" type="number" step="any" required {...bind('low')} />
            <Field label="Base" type="number" step="any" required {...bind('base')} />
            <Field label="High" type="number" step="any" required {...bind('high')} />
          </>
        )}
      />
      <div className="row">
        <button type="button" onClick={() => onChange([...rows, NO_PARAMETER])}>
          Add a parameter
        </button>
      </div>
    </Section>
  );
}

export function DimensionRows({ rows, onChange }: Props<CaseForm['dimensions'][number]>): ReactNode {
  const sets = useQuery('cases.dimensionSets', {}, 0).data ?? [];
  const addSet = (setId: string): void => {
    const added =
      sets.find(({ id }) => id === setId)?.dimensions.filter(({ id }) => !rows.some((row) => row.id === id)) ?? [];
    onChange([...rows.filter(({ name, statement }) => name || statement), ...added.map(dimensionForm)]);
  };
  return (
    <Section
      title="Dimensions"
      aside="Each is an adverse event that will happen or not. A reference is your own figure, from 0 to 100; agents never see it."
    >
      <Rows
        noun="Dimension"
        rows={rows}
        onChange={onChange}
        fields={(bind) => (
          <>
            <Field label="Name" required {...bind('name')} />
            <Field label="Statement" className="broad" rows={1} required {...bind('statement')} />
            <Field label="Reference" type="number" min={0} max={100} step="any" {...bind('reference')} />
            <Field label="Its source" disabled={bind('reference').value === ''} {...bind('source')} />
          </>
        )}
      />
      <div className="row fields">
        <button type="button" onClick={() => onChange([...rows, NO_DIMENSION])}>
          Add a dimension
        </button>
        <Select
          label="Add a ready set"
          value=""
          options={[
            ['', 'Choose…'],
            ...sets.map(({ id, name, dimensions }) => [id, `${name} (${dimensions.length})`] as const),
          ]}
          onChange={addSet}
        />
      </div>
    </Section>
  );
}
