// A case's arithmetic, live: in its editor, and frozen in a run.
import type { Values } from '@shared/arithmetic/formula';
import {
  FIELD_NAMES,
  type Inputs,
  type Worked,
  baseValues,
  gapOf,
  formulasOf,
  idsOfTest,
  namedParameters,
  tryTest,
} from '@shared/arithmetic/stress';
import {
  RESULT_COLUMNS,
  WHAT_ARITHMETIC_IS,
  breakInWords,
  headroomInWords,
  resultCells,
} from '@shared/arithmetic/wording';
import type { Figure, Test } from '@shared/case';
import { Refusal } from '@shared/errors';
import { figureInWords, ownDayInWords } from '@shared/figures/sentences';
import { withUnit } from '@shared/figures/units';
import type { FigureCheck } from '@shared/figures/verify';
import { type ReactNode, useState } from 'react';
import { FigureSource, type Found } from '../figures/FigureSource';
import { Table } from '../ui/Table';
import { Fact } from '../ui/Text';
import { RegionChart } from './RegionChart';
import { Sliders } from './Sliders';

interface Sources {
  inputs: Inputs;
  checks: FigureCheck[];
  onOpen: (found: Found) => void;
}

interface Props extends Sources {
  dimensions: { name: string; test?: Test }[];
  /** The position of the one to open. */
  first?: number;
  /** The form for a dimension's test. Without it, formulas are only shown. */
  editor?: (index: number) => ReactNode;
}

export function Headroom({ worked }: { worked: Worked }): ReactNode {
  return (
    <strong className={worked.breached ? 'bad' : 'good'}>
      {worked.breached ? '✕' : '✓'} {headroomInWords(worked)}
    </strong>
  );
}

function Workings({
  test,
  worked,
  moved,
  inputs,
  checks,
  onOpen,
}: Sources & { test: Test; worked: Worked; moved: Values }): ReactNode {
  const ids = idsOfTest(test);
  const figures = (inputs.entity.figures ?? []).filter(({ id }) => ids.includes(id));
  const parameters = namedParameters(inputs).filter(({ id }) => ids.includes(id));
  const movable = parameters.filter(({ low, high }) => low < high);
  const values = new Map([...baseValues(inputs), ...moved]);
  const sourceOf = (figure: Figure): ReactNode => (
    <FigureSource key="source" figure={figure} check={checks.find(({ id }) => id === figure.id)} onOpen={onOpen} />
  );
  return (
    <>
      <div className="workings">
        <div className="stack">
          <p className="large">
            <Headroom worked={worked} />
          </p>
          {parameters.map(({ id, name, unit, base }) => (
            <p key={id}>
              <span className="muted">
                {name} (<code>{id}</code>), now {withUnit(values.get(id) ?? base, unit)}
              </span>
              <br />
              <strong>{breakInWords(worked, inputs, id)}</strong>
            </p>
          ))}
          {parameters.length > 1 && (
            <small className="muted">
              Each breaking point moves one parameter, with the others where the sliders stand.
            </small>
          )}
        </div>
        {movable.length > 1 && <RegionChart gap={gapOf(test, inputs)} parameters={movable} values={values} />}
      </div>
      {figures.length > 0 && (
        <Table
          label="Inputs"
          columns={['Id', 'Figure', 'Value', 'Source']}
          rows={figures.map((figure) => [
            <code key="id">{figure.id}</code>,
            figure.name,
            figureInWords(figure) + ownDayInWords(figure, inputs.entity.as_of),
            sourceOf(figure),
          ])}
        />
      )}
    </>
  );
}

export function Stress({ dimensions, first, editor, ...sources }: Props): ReactNode {
  const { inputs } = sources;
  const [slid, setMoved] = useState<Values>(new Map());
  const [chosen, choose] = useState(first);
  const used = dimensions.flatMap(({ test }) => (test ? idsOfTest(test) : []));
  const sliders = namedParameters(inputs).filter(({ id, low, high }) => used.includes(id) && low < high);
  const moved = new Map(
    sliders.flatMap(({ id, low, high }) => {
      const value = slid.get(id);
      return value === undefined ? [] : [[id, Math.min(high, Math.max(low, value))] as const];
    }),
  );
  const rows = dimensions
    .map(({ name, test }, index) => ({ name, test, index, result: test && tryTest(test, inputs, moved) }))
    .filter(({ test }) => test ?? editor);
  const open = rows.find(({ index }) => index === chosen) ?? rows.find(({ test }) => test) ?? rows[0];

  const cells = ({ name, index, result }: (typeof rows)[number]): ReactNode[] => {
    const button = (
      <button
        key="name"
        type="button"
        className="link"
        aria-current={index === open?.index}
        onClick={() => choose(index)}
      >
        {name}
      </button>
    );
    const blank = RESULT_COLUMNS.map(() => '');
    if (!result)
      return [
        button,
        ...blank,
        <span key="none" className="muted">
          No test
        </span>,
      ];
    if (result instanceof Refusal)
      return [
        button,
        ...blank,
        <span key="problem" className="warn">
          Cannot be worked out
        </span>,
      ];
    return [button, ...resultCells(result), <Headroom key="headroom" worked={result} />];
  };
  return (
    <div className="stack stress">
      <Sliders parameters={sliders} moved={moved} onMove={setMoved} />
      <Table label="Arithmetic" columns={['Dimension', ...RESULT_COLUMNS, 'Headroom']} rows={rows.map(cells)} />
      {open && (
        <section key={open.index} className="card stack" aria-label={`The test of ${open.name}`}>
          <h2>{open.name}</h2>
          {editor?.(open.index) ?? (
            <div>
              <Fact name="Measures">{open.test?.name}</Fact>
              {(open.test ? formulasOf(open.test) : []).map(([field, text]) => (
                <p key={field}>
                  <span className="muted">{FIELD_NAMES[field]}:</span> <code>{text}</code>
                </p>
              ))}
            </div>
          )}
          {open.result instanceof Refusal
            ? (moved.size > 0 || !editor) && (
                <p className="notice caution">It has no value here: {open.result.message}.</p>
              )
            : open.test && open.result && <Workings test={open.test} worked={open.result} moved={moved} {...sources} />}
        </section>
      )}
      <small className="muted">{WHAT_ARITHMETIC_IS}</small>
    </div>
  );
}
