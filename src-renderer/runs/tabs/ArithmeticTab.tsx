import { longDay } from '@shared/figures/periods';
import { figureInWords, ownDayInWords } from '@shared/figures/sentences';
import { WHAT_A_VERIFIED_FIGURE_IS } from '@shared/figures/verify';
import type { ReactNode } from 'react';
import { Stress } from '../../arithmetic/Stress';
import { FigureSource, type Found } from '../../figures/FigureSource';
import { Empty } from '../../ui/Status';
import { Table } from '../../ui/Table';
import { Section } from '../../ui/Text';
import { useRun } from '../context';

export function ArithmeticTab(): ReactNode {
  const { run, selection, showSource } = useRun();
  const { as_of } = run.case.entity;
  const open = (found: Found): void => showSource({ document: found.document, figure: found });
  return (
    <>
      {run.case.dimensions.some(({ test }) => test) ? (
        <Stress
          key={selection?.dimension}
          first={run.case.dimensions.findIndex(({ id }) => id === selection?.dimension)}
          inputs={run.case}
          dimensions={run.case.dimensions}
          checks={run.figures}
          onOpen={open}
        />
      ) : (
        <Empty>No dimension of this run had a test. Add one under Arithmetic in the case, and run it again.</Empty>
      )}
      {run.figures.length > 0 && (
        <Section title="Key figures" aside={`As the run froze them${as_of ? `, for ${longDay(as_of)}` : ''}.`}>
          <Table
            label="Key figures"
            columns={['Figure', 'Value', 'Source']}
            rows={run.figures.map((figure) => [
              figure.name,
              figureInWords(figure) + ownDayInWords(figure, as_of),
              <FigureSource key="source" figure={figure} check={figure} onOpen={open} />,
            ])}
          />
          <small className="muted">{WHAT_A_VERIFIED_FIGURE_IS}</small>
        </Section>
      )}
    </>
  );
}
