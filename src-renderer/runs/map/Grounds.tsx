// What code has to say of a dimension, beside the agents' judgement.
import { RESULT_COLUMNS, breaksInWords, resultCells } from '@shared/arithmetic/wording';
import { factName } from '@shared/evidence';
import { listed } from '@shared/format';
import type { DimensionView } from '@shared/run/view';
import { Fragment, type ReactNode } from 'react';
import { Headroom } from '../../arithmetic/Stress';
import { Table } from '../../ui/Table';
import { Lines, Section } from '../../ui/Text';
import { useRun } from '../context';

export function ArithmeticFindings(): ReactNode {
  const { run, select } = useRun();
  return [...Map.groupBy(run.map, ({ test }) => test?.finding)].map(
    ([finding, rows]) =>
      finding && (
        <p key={finding} className="notice problem">
          ≠{' '}
          {rows.map(({ dimension, name }, at) => (
            <Fragment key={dimension}>
              {at > 0 && ', '}
              <button className="link strong" onClick={() => select({ dimension })}>
                {name}
              </button>
            </Fragment>
          ))}
          : {finding}.
        </p>
      ),
  );
}

export function WantedFacts({ row }: { row: DimensionView }): ReactNode {
  const { showSource } = useRun();
  return row.facts.map(({ fact, passage, where, not_given_to }, at) => (
    <p key={at}>
      {factName(fact)}:{' '}
      {passage ? (
        <button className="link muted" onClick={() => showSource({ passage })}>
          {where}
        </button>
      ) : (
        <strong className="bad">not found in the documents</strong>
      )}
      {not_given_to.length > 0 && <span className="warn"> It did not fit the context of {listed(not_given_to)}.</span>}
    </p>
  ));
}

export function Grounds({ row }: { row: DimensionView }): ReactNode {
  const { run, showTab } = useRun();
  const { test } = row;
  return (
    <>
      {test && (
        <Section level={3} title="Arithmetic" aside={<Headroom worked={test} />}>
          {test.finding && <p className="notice problem">≠ {test.finding}.</p>}
          <Table label={`The test of ${row.name}`} columns={[...RESULT_COLUMNS]} rows={[resultCells(test)]} />
          <Lines items={breaksInWords(test, run.case)} />
          <p>
            <button className="link" onClick={() => showTab('Arithmetic')}>
              Formulas, sources and sliders
            </button>
          </p>
        </Section>
      )}
      {row.facts.length > 0 && (
        <Section level={3} title="Facts looked for">
          <div>
            <WantedFacts row={row} />
          </div>
        </Section>
      )}
    </>
  );
}
