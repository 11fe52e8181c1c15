import { parameterValue } from '@shared/case';
import { count, percent } from '@shared/format';
import type { RunView } from '@shared/run/view';
import { type CellContent, heading, labelled, paragraph, present, quiet, table } from '../blocks';
import type { Block } from '@shared/review/paper';
import { lossSection } from './loss';
import { groundsBlocks } from './grounds';

export function caseAnnex(run: RunView): Block[] {
  const { title, entity, scenario } = run.case;
  const parameters = (scenario.parameters ?? []).map((parameter) => [
    parameter.name,
    ...(['low', 'base', 'high'] as const).map((end) => parameterValue(parameter, end)),
  ]);
  const documents = run.documents.map(({ hash, name, summary, warnings, excluded }): CellContent[] => {
    const coverage = run.coverage.find(({ document }) => document === hash);
    return [
      [paragraph(name), paragraph(quiet(`SHA-256 ${hash.slice(0, 16)}`))],
      [summary, ...warnings].map((line) => paragraph(line)),
      [
        coverage && paragraph(`${coverage.seen} of ${count(coverage.passages, 'passage')}`),
        coverage && paragraph(`${percent(coverage.unseen_share)} of the text went unseen`),
        excluded.length > 0 && paragraph(`${count(excluded.length, 'passage')} excluded by the analyst`),
      ],
    ];
  });
  return present([
    labelled('Case', title),
    labelled('Classification', run.classification),
    labelled('Question', scenario.question),
    labelled('Horizon', count(scenario.horizon_days, 'day')),
    labelled('Entity', entity.name),
    paragraph(entity.overview),
    heading('heading2', 'Scenario'),
    paragraph(scenario.brief),
    table({ Parameter: 46, Low: 18, Base: 18, High: 18 }, parameters),
    ...lossSection(run),
    heading('heading2', 'Sources'),
    table({ Document: 36, Read: 34, 'Shown to at least one agent': 30 }, documents) ??
      paragraph('No documents: the agents read only the overview and the scenario.'),
    ...groundsBlocks(run),
  ]);
}
