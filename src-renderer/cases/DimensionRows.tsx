// A case's dimensions, each with the evidence that it would be given.
import { toAskFor } from '@shared/run/grounds';
import type { Entity } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { EvidencePanel } from '../evidence/EvidencePanel';
import { ProposeDialog } from '../evidence/ProposeDialog';
import { ToAskFor } from '../evidence/ToAskFor';
import { useQuery } from '../state/query';
import { useSettledQuery } from '../state/settled';
import { Field, Select } from '../ui/Form';
import { Problem } from '../ui/Status';
import { Section } from '../ui/Text';
import { type DimensionForm, NO_DIMENSION, dimensionForm, factsOf } from './case-form';
import { listed } from '@shared/format';
import { ConfirmButton } from '../ui/Confirm';

interface Props {
  entity: Entity;
  rows: DimensionForm[];
  onChange: (rows: DimensionForm[]) => void;
  onPathways: (index: number) => void;
}

/** Says which row an answer is about, though rows may have moved since it was asked. */
function keyOf({ id, name }: DimensionForm): string {
  return id || name.trim();
}

function heldBy({ test, pathways }: DimensionForm): string[] {
  return [...(test ? ['its test'] : []), ...(pathways?.length ? ['its own pathways'] : [])];
}

function DimensionFields({ row, onChange }: { row: DimensionForm; onChange: (row: DimensionForm) => void }): ReactNode {
  const bind = (
    key: Exclude<keyof DimensionForm, 'test' | 'pathways'>,
  ): { value: string; onChange: (value: string) => void } => ({
    value: row[key],
    onChange: (value) => onChange({ ...row, [key]: value }),
  });
  return (
    <>
      <Field label="Name" required {...bind('name')} />
      <Field label="Statement" rows={1} required {...bind('statement')} />
      <Field
        label="Facts to look for"
        className="facts"
        hint="One on each line, in a report’s words. Put “ / ” before another wording of the same fact."
        rows={2}
        {...bind('facts')}
      />
      <div className="row fields">
        <Field label="Reference" type="number" min={0} max={100} step="any" {...bind('reference')} />
        <Field label="Its source" disabled={row.reference === ''} {...bind('source')} />
      </div>
    </>
  );
}

export function DimensionRows({ entity, rows, onChange, onPathways }: Props): ReactNode {
  const sets = useQuery('cases.dimensionSets', {}, 0).data ?? [];
  const [proposingFor, propose] = useState<number | null>(null);
  const sought = rows.filter(({ name, statement }) => name.trim() && statement.trim());
  const dimensions = [...Map.groupBy(sought, keyOf)].flatMap(([id, [row]]) =>
    row ? { id, name: row.name, statement: row.statement, look_for: factsOf(row) } : [],
  );
  const excluded = entity.marks.filter(({ mark }) => mark.kind === 'exclude');
  const query = useSettledQuery(
    'evidence.ofDimensions',
    dimensions.length > 0 ? { entity: entity.id, dimensions } : null,
    [entity.documents, entity.figures, excluded],
  );
  const evidenceOf = (row: DimensionForm): NonNullable<typeof query.data>[number] | undefined =>
    query.data?.find(({ id }) => id === keyOf(row));

  const addSet = (setId: string): void => {
    const added =
      sets.find(({ id }) => id === setId)?.dimensions.filter(({ id }) => !rows.some((row) => row.id === id)) ?? [];
    onChange([...rows.filter(({ name, statement }) => name || statement), ...added.map(dimensionForm)]);
  };
  const card = (row: DimensionForm, index: number): ReactNode => {
    const change = (changed: DimensionForm): void => onChange(rows.with(index, changed));
    const reword = (fact: string, reworded: string): void => {
      const facts = fact ? factsOf(row).map((each) => (each === fact ? reworded : each)) : [...factsOf(row), reworded];
      change({ ...row, facts: facts.join('\n') });
    };
    const evidence = evidenceOf(row);
    const waiting = sought.includes(row) ? (
      !query.error && <p className="muted loading">Looking for its evidence…</p>
    ) : (
      <p className="muted">Its evidence appears here once it has a name and a statement.</p>
    );
    return (
      <fieldset key={index} className="card dimension" aria-label={`Dimension ${index + 1}`}>
        <div>
          <div className="stack">
            <DimensionFields row={row} onChange={change} />
            <div className="row chips">
              {heldBy(row).length > 0 ? (
                <ConfirmButton
                  label="Remove"
                  question={`Remove ${row.name}?`}
                  consequence={`You lose ${listed(heldBy(row))} with it.`}
                  work={async () => onChange(rows.toSpliced(index, 1))}
                />
              ) : (
                <button onClick={() => onChange(rows.toSpliced(index, 1))}>Remove</button>
              )}
              <button disabled={!sought.includes(row)} onClick={() => propose(index)}>
                Ask a model which facts…
              </button>
              <button disabled={!sought.includes(row)} onClick={() => onPathways(index)}>
                Pathways{row.pathways?.length ? ` (${row.pathways.length} of its own)` : ''}…
              </button>
            </div>
            {proposingFor === index && (
              <ProposeDialog
                entity={entity.id}
                name={row.name}
                statement={row.statement}
                onAccept={(facts) => reword('', facts)}
                onClose={() => propose(null)}
              />
            )}
          </div>
          {evidence ? (
            <EvidencePanel
              entity={entity}
              name={row.name}
              evidence={evidence}
              isStale={query.isStale}
              onReword={reword}
            />
          ) : (
            waiting
          )}
        </div>
      </fieldset>
    );
  };
  return (
    <>
      <Section
        title="Dimensions"
        aside="Each is an adverse event that will happen or not. A reference is your own figure, from 0 to 100; no model is shown it."
      >
        <Problem>{query.error}</Problem>
        {rows.map(card)}
        <div className="row fields">
          <button onClick={() => onChange([...rows, NO_DIMENSION])}>Add a dimension</button>
          <Select
            label="Add a ready set"
            value=""
            options={[
              ['', 'Choose…'],
              ...sets.map(({ id, name, dimensions: own }) => [id, `${name} (${own.length})`] as const),
            ]}
            onChange={addSet}
          />
        </div>
      </Section>
      <ToAskFor asks={toAskFor(rows.map((row) => ({ name: row.name, missing: evidenceOf(row)?.missing ?? [] })))} />
    </>
  );
}
