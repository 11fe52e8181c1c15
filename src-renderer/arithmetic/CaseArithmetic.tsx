import type { Entity } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { type CaseForm, parametersOf, testOf } from '../cases/case-form';
import { useFigureChecks } from '../figures/checks';
import type { Found } from '../figures/FigureSource';
import { EntityDocument } from '../source/EntityDocument';
import { Empty } from '../ui/Status';
import { Stress } from './Stress';
import { TestEditor } from './TestEditor';
import { idsOfTest } from '@shared/arithmetic/stress';
import { useQuery } from '../state/query';
import { withReadyMade } from './adopt';

interface Props {
  entity: Entity;
  form: CaseForm;
  onChange: (part: Partial<CaseForm>) => void;
}

export function CaseArithmetic({ entity, form, onChange }: Props): ReactNode {
  const checks = useFigureChecks(entity);
  const [found, open] = useState<Found | null>(null);
  const inputs = { entity, scenario: { parameters: parametersOf(form) } };
  const ready = useQuery('cases.readyMade', {}, 0).data;
  const isKnown = (id: string): boolean =>
    !ready?.figures.some((each) => each.id === id) || Boolean(entity.figures?.some((each) => each.id === id));
  const usable = [...form.dimensions.entries()].filter(([, { id, test }]) => {
    const given = ready && Object.hasOwn(ready.tests, id) ? ready.tests[id] : undefined;
    return !test && given && idsOfTest(given).every(isKnown);
  });
  const adoptAll = (): void =>
    onChange(
      usable.reduce((all, [index, { id }]) => (ready ? withReadyMade(all, ready, entity, index, id) : all), form),
    );
  if (!form.dimensions.some(({ name }) => name))
    return <Empty>Add a dimension first. Each can then have a test.</Empty>;
  return (
    <>
      {usable.length > 1 && (
        <p>
          <button type="button" className="primary" onClick={adoptAll}>
            Use the {usable.length} ready-made formulas whose figures are known
          </button>
        </p>
      )}
      <Stress
        inputs={inputs}
        checks={checks}
        onOpen={open}
        dimensions={form.dimensions.map(({ name, test }, at) => ({
          name: name || `Dimension ${at + 1}`,
          test: testOf(test),
        }))}
        editor={(index) => <TestEditor entity={entity} form={form} index={index} inputs={inputs} onChange={onChange} />}
      />
      {found && <EntityDocument entity={entity} at={found} onClose={() => open(null)} />}
    </>
  );
}
