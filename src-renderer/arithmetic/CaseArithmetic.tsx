import type { Entity } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { type CaseForm, parametersOf, testOf } from '../cases/case-form';
import { useFigureChecks } from '../figures/checks';
import type { Found } from '../figures/FigureSource';
import { EntityDocument } from '../source/EntityDocument';
import { Empty } from '../ui/Status';
import { Stress } from './Stress';
import { TestEditor } from './TestEditor';

interface Props {
  entity: Entity;
  form: CaseForm;
  onChange: (part: Partial<CaseForm>) => void;
}

export function CaseArithmetic({ entity, form, onChange }: Props): ReactNode {
  const checks = useFigureChecks(entity);
  const [found, open] = useState<Found | null>(null);
  const inputs = { entity, scenario: { parameters: parametersOf(form) } };
  if (!form.dimensions.some(({ name }) => name))
    return <Empty>Add a dimension first. Each can then have a test.</Empty>;
  return (
    <>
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
