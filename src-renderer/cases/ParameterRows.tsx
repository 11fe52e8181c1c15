import type { ReactNode } from 'react';
import { Field } from '../ui/Form';
import { Section } from '../ui/Text';
import { NO_PARAMETER, type ParameterForm } from './case-form';

export function ParameterRows({
  rows,
  onChange,
}: {
  rows: ParameterForm[];
  onChange: (rows: ParameterForm[]) => void;
}): ReactNode {
  const fields = (row: ParameterForm, index: number): ReactNode => {
    const bind = (key: keyof ParameterForm): { value: string; onChange: (value: string) => void } => ({
      value: row[key],
      onChange: (value) => onChange(rows.with(index, { ...row, [key]: value })),
    });
    return (
      <fieldset key={index} className="row fields" aria-label={`Parameter ${index + 1}`}>
        <Field label="Name" className="broad" required {...bind('name')} />
        <Field label="Id in formulas" className="narrow" spellCheck={false} {...bind('id')} />
        <Field label="Unit" className="narrow" {...bind('unit')} />
        <Field label="Low" type="number" step="any" required {...bind('low')} />
        <Field label="Base" type="number" step="any" required {...bind('base')} />
        <Field label="High" type="number" step="any" required {...bind('high')} />
        <button onClick={() => onChange(rows.toSpliced(index, 1))}>Remove</button>
      </fieldset>
    );
  };
  return (
    <Section
      title="Parameters"
      aside="Optional. Sensitivity moves each to its low and its high value, and a formula can name it by its id."
    >
      {rows.map(fields)}
      <div className="row">
        <button onClick={() => onChange([...rows, NO_PARAMETER])}>Add a parameter</button>
      </div>
    </Section>
  );
}
