import { count, percent, sentenceCase, signed } from '@shared/format';
import { type Estimate, PRE_CALIBRATION_CONFIDENCE_CAP, type Veto } from '@shared/map/estimate';
import type { DimensionView, RunView } from '@shared/run/view';
import { estimateInWords, rangeInWords } from '@shared/run/wording';
import { type CellContent, bold, labelled, paragraph, present, quiet, table } from '../blocks';
import type { Block, Paragraph } from '@shared/review/paper';
import { agentName, day, quotation } from './phrases';
import { categoryLabel, inReadingOrder } from './references';

function vetoLines({ reason, grounds, evidence, state, rulings }: Veto): Paragraph[] {
  const stateInWords = state === 'waiting' ? 'waiting for a ruling' : state;
  return [
    paragraph([
      bold(`Veto, ${stateInWords}: `, 'warning'),
      `${sentenceCase(reason)}.`,
      grounds && ` Its grounds, written by AI: ${grounds}`,
    ]),
    ...evidence.flatMap(quotation),
    ...rulings.map((ruling) =>
      paragraph([bold(`${sentenceCase(ruling.decision)} by ${ruling.author}, ${day(ruling.at)}: `), ruling.reason]),
    ),
  ];
}

function workings(run: RunView, { confidence, explanation, contributions, absent }: Estimate): Paragraph[] {
  const bars = [
    `base ${signed(contributions.base, 2)}`,
    ...contributions.agents.map(({ agent, value }) => `${agentName(run, agent)} ${signed(value, 2)}`),
    `calibration ${signed(contributions.calibration, 2)}`,
  ];
  const without = absent.length > 0 ? ` Computed without ${count(absent.length, 'agent')} that gave no score.` : '';
  return present([
    labelled('Supervisor, written by AI', explanation),
    paragraph(quiet(`Confidence ${percent(confidence)}. In log-odds: ${bars.join('; ')}.${without}`)),
  ]);
}

function withoutEstimate(rows: DimensionView[]): Paragraph[] {
  const byReason = Map.groupBy(
    rows.filter(({ estimate }) => !estimate),
    ({ category }) =>
      category === 'contested' || category === 'sparse'
        ? `${sentenceCase(category)}, so no estimate is shown`
        : 'No estimate',
  );
  return present(
    [...byReason].map(([reason, own]) =>
      labelled(reason, own.map((row) => `${row.name} (${rangeInWords(row)})`).join('; ')),
    ),
  );
}

function estimateCell(run: RunView, estimate: Estimate): CellContent {
  return [
    paragraph(bold(estimateInWords(estimate))),
    // The workings would give away a figure that the veto withholds.
    ...(estimate.withheld ? [] : workings(run, estimate)),
    ...(estimate.veto ? vetoLines(estimate.veto) : []),
  ];
}

export function estimatesAnnex(run: RunView): Block[] {
  const aggregator = run.map.find((row) => row.estimate)?.estimate?.aggregator;
  const others = aggregator?.from_other_versions
    ? `, ${aggregator.from_other_versions} of them from other prompts or models`
    : '';
  const ordered = inReadingOrder(run);
  const rows = ordered.map(
    (row) =>
      row.estimate && [
        [paragraph(bold(row.name)), paragraph([categoryLabel(row), `, ${rangeInWords(row)}`])],
        estimateCell(run, row.estimate),
      ],
  );
  return present([
    paragraph([
      'An estimate is computed by code from the agents’ scores and from recorded outcomes. It is not part of the map, and there is no overall risk score. In its workings, a positive number of log-odds pushes it above 50% and a negative one below. ',
      aggregator && `This run’s estimates draw on ${count(aggregator.outcomes, 'outcome')}${others}. `,
      !aggregator?.calibrated &&
        `Before calibration an estimate is little more than an average, so a contested or sparse dimension shows none, and confidence is capped at ${percent(PRE_CALIBRATION_CONFIDENCE_CAP)}.`,
    ]),
    table({ Dimension: 30, Estimate: 70 }, present(rows)),
    ...withoutEstimate(ordered),
  ]);
}
