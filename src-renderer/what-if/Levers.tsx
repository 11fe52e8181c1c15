// What a what-if can set: the scenario's parameters, and the figures and links that the scores rest on.
import { namedParameters } from '@shared/arithmetic/stress';
import { quantityInWords } from '@shared/figures/measure';
import { sentenceCase } from '@shared/format';
import { type Setting, quantityFor } from '@shared/pathways/changes';
import { type LinkView, liveLinks } from '@shared/pathways/positions';
import type { RunView } from '@shared/run/view';
import { type Dispatch, type ReactNode, type SetStateAction, memo, useMemo } from 'react';
import { Sliders } from '../arithmetic/Sliders';
import { useRun } from '../runs/context';
import { Field, Select } from '../ui/Form';

interface Lever {
  id: string;
  name: string;
  /** As it stands in the run. */
  base: string;
  isLink: boolean;
}

function leversOf(run: RunView): Lever[] {
  const links = run.map
    .flatMap(({ positions, cannot_assess }) => [...positions, ...cannot_assess])
    .flatMap(({ pathways }) => liveLinks(pathways))
    .filter(({ kind }) => kind !== 'shock' && kind !== 'dimension');
  const keyFigures = run.figures.map(({ id, name, value, unit = '' }) => ({ id, name, quantity: { value, unit } }));
  const figures = links.flatMap((link) => link.figures).filter(({ by }) => by !== 'scenario' && by !== 'calculation');
  const ofLink = ({ id, text, finding }: LinkView): Lever => ({ id, name: text, base: finding, isLink: true });
  const levers = [
    ...[...keyFigures, ...figures].map(({ id, name, quantity }) => ({
      id,
      name: sentenceCase(name),
      base: quantity ? quantityInWords(quantity) : 'not known',
      isLink: false,
    })),
    ...links.map(ofLink),
  ];
  return [...new Map(levers.map((lever) => [lever.id, lever])).values()];
}

const ANSWERS = [
  ['yes', 'Yes'],
  ['no', 'No'],
  ['unknown', 'Open'],
] as const;

interface Props {
  settings: Setting[];
  onChange: Dispatch<SetStateAction<Setting[]>>;
}

/** A run can have hundreds of links, which must not be listed again for each step of a slider. */
const MoreLevers = memo(function MoreLevers({
  levers,
  onChange,
}: Pick<Props, 'onChange'> & { levers: Lever[] }): ReactNode {
  const add = (id: string): void => {
    const { isLink, base = '' } = levers.find((lever) => lever.id === id) ?? {};
    const value = isLink ? (base.startsWith('Yes') ? 'no' : 'yes') : base.replace('not known', 'unknown');
    onChange((settings) => (settings.some((each) => each.id === id) ? settings : [...settings, { id, value }]));
  };
  return ['Replace a figure', 'Answer a link'].map((label, at) => (
    <Select
      key={label}
      label={label}
      value=""
      onChange={add}
      options={[
        ['', 'Choose…'],
        ...levers.filter(({ isLink }) => isLink === (at === 1)).map(({ id, name }) => [id, name] as const),
      ]}
    />
  ));
});

export function Levers({ settings, onChange }: Props): ReactNode {
  const { run } = useRun();
  const levers = useMemo(() => leversOf(run), [run]);
  const parameters = namedParameters(run.case);
  const { moved = [], set = [] } = Object.groupBy(settings, ({ id }) =>
    parameters.some((parameter) => parameter.id === id) ? 'moved' : 'set',
  );
  const unitOf = (id: string): string | undefined => parameters.find((parameter) => parameter.id === id)?.unit;
  const change = (id: string, value: string): void =>
    onChange(settings.map((each) => (each.id === id ? { id, value } : each)));
  return (
    <>
      <Sliders
        parameters={parameters}
        moved={new Map(moved.map(({ id, value }) => [id, quantityFor(id, value, unitOf(id)).value]))}
        onMove={(values) => onChange([...[...values].map(([id, value]) => ({ id, value: String(value) })), ...set])}
      />
      {set.map(({ id, value }) => {
        const { name = id, base, isLink } = levers.find((lever) => lever.id === id) ?? {};
        return (
          <div key={id} className="card stack tight">
            {isLink ? (
              <Select label={name} value={value} options={ANSWERS} onChange={(answer) => change(id, answer)} />
            ) : (
              <Field label={name} value={value} onChange={(typed) => change(id, typed)} />
            )}
            <small className="muted">
              {base && `In the run: ${base} `}
              <button className="link" onClick={() => onChange(settings.filter((each) => each.id !== id))}>
                Put it back
              </button>
            </small>
          </div>
        );
      })}
      <MoreLevers levers={levers} onChange={onChange} />
    </>
  );
}
