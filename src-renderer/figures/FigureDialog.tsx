import type { Figure } from '@shared/case';
import type { Entity } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { numberOf } from '../cases/case-form';
import { useJob } from '../state/job';
import { Dialog } from '../ui/Dialog';
import { Field, Form, Select } from '../ui/Form';
import { Submit } from '../ui/Submit';
import { measureOf } from '@shared/figures/measure';

/** An id made of a name's first words, that no other figure has. */
function idFor(name: string, taken: string[]): string {
  const words = name
    .toLowerCase()
    .replace(/\(.*?\)/g, ' ')
    .match(/\p{L}[\p{L}\d]*/gu);
  const stem = words?.slice(0, 3).join('_').slice(0, 50) ?? 'figure';
  let id = stem;
  for (let suffix = 2; taken.includes(id); suffix++) id = `${stem}_${suffix}`;
  return id;
}

interface Props {
  entity: Entity;
  /** With the id of one of the entity's figures, that one is changed. */
  start: Partial<Figure>;
  isFlow?: boolean;
  onClose: () => void;
}

export function FigureDialog({ entity, start, isFlow, onClose }: Props): ReactNode {
  const job = useJob();
  const [replaces] = useState(entity.figures?.find(({ id }) => id === start.id)?.id);
  const [form, setForm] = useState({
    id: start.id,
    name: start.name ?? '',
    value: String(start.value ?? ''),
    unit: start.unit ?? '',
    as_of: start.as_of ?? '',
    document: start.source?.document ?? '',
    page: String(start.source?.page ?? ''),
  });
  const bind = (key: keyof typeof form): { value: string; onChange: (value: string) => void } => ({
    value: form[key] ?? '',
    onChange: (value) => setForm({ ...form, [key]: value }),
  });
  const { name, value, unit, as_of, document, page } = form;
  const id = form.id ?? idFor(name, entity.figures?.map((figure) => figure.id) ?? []);
  const names = new Set([...entity.documents.map((each) => each.name), document].filter(Boolean));
  // Its cell stands for as long as its document and page do.
  const isInPlace = document === start.source?.document && numberOf(page) === start.source.page;
  const figure = {
    id,
    name,
    value: numberOf(value),
    unit,
    as_of: as_of || undefined,
    source: isInPlace ? start.source : document ? { document, page: numberOf(page) } : undefined,
  };
  return (
    <Dialog title={replaces ? 'Change a key figure' : 'New key figure'} onClose={onClose}>
      <Form
        onSubmit={() =>
          job.start((send) => send('figures.save', { entity: entity.id, figure, replaces }).then(onClose))
        }
      >
        <div className="row fields">
          <Field label="Name of the figure" className="broad" required {...bind('name')} />
          <Field label="Id in formulas" required {...bind('id')} value={id} />
        </div>
        <div className="row fields">
          <Field label="Value" type="number" step="any" className="roomy" required {...bind('value')} />
          <Field
            label="Unit"
            className="broad"
            placeholder="EUR million, EUR million a year, %, days"
            {...bind('unit')}
          />
          <Field label="As of" type="date" className="snug" {...bind('as_of')} />
        </div>
        <div className="row fields">
          <Select
            label="Source"
            options={[['', 'None'], ...[...names].map((each) => [each, each] as const)]}
            {...bind('document')}
          />
          <Field label="Page" type="number" min={1} disabled={!document} {...bind('page')} />
        </div>
        {start.source && !unit.trim() && (
          <p className="notice caution">
            The document does not settle this number’s unit. If it is money, give its currency and scale, such as USD
            million.
          </p>
        )}
        {isFlow && !measureOf(unit).per && (
          <p className="notice caution">
            This is counted over a period. Say which in its unit, as in USD million a year, or a quarter.
          </p>
        )}
        {start.source && !as_of && (
          <p className="muted">
            No day stands beside it. Unless you give one, it is taken to be as of the entity’s date.
          </p>
        )}
        {replaces && replaces !== id && (
          <p className="notice caution">Formulas that name {replaces} will need the new id.</p>
        )}
        <Submit job={job}>Save the figure</Submit>
      </Form>
    </Dialog>
  );
}
