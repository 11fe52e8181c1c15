import type { Entity } from '@shared/workspace';
import type { ReactNode } from 'react';
import { useQuery } from '../state/query';
import { Field, Select } from '../ui/Form';

interface Origin {
  family?: string;
  without?: string;
}

interface Props extends Origin {
  entity: Entity;
  onChange: (part: Origin) => void;
}

/** In a case's form: the family that its runs count towards, and what it takes out of the supplier register. */
export function ScenarioOrigin({ entity, family = '', without = '', onChange }: Props): ReactNode {
  const libraryOptions = useQuery('scenarios.list', {}, 0).data?.map(({ id, name }) => [id, name] as const) ?? [];
  const own = family && !libraryOptions.some(([id]) => id === family) ? [[family, family] as const] : [];
  return (
    <div className="row fields">
      <Select
        label="Family"
        value={family}
        options={[['', 'None'], ...libraryOptions, ...own]}
        onChange={(id) => onChange({ family: id })}
      />
      {(without || entity.documents.some(({ kind }) => kind === 'register')) && (
        <Field
          label="Provider or country taken away, for the run’s graph"
          value={without}
          onChange={(who) => onChange({ without: who })}
        />
      )}
    </div>
  );
}
