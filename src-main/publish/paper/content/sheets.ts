// The run as rows for a spreadsheet: one for each agent on each dimension, whether or not it gave a score.
import { type Evidence, WHAT_VERIFIED_MEANS } from '@shared/quotes/evidence';
import type { Position } from '@shared/map/map';
import type { AgentView } from '@shared/run/progress';
import type { DimensionView, RunView } from '@shared/run/view';
import { WHAT_A_SCORE_IS, doubtsOf, estimateInWords, quoteCheckInWords } from '@shared/run/wording';
import { day, placeInWords, stateInWords } from './phrases';
import { modelName } from '@shared/model';
import { linkInWords } from '@shared/pathways/positions';
import { correctionInWords } from '@shared/pathways/wording';
import { versionInWords } from '@shared/review/versions';
import { type Sheet, type Value, sheetOf } from '../sheet';
import { lossSheets } from './loss';
import { testSheets } from './tests-sheet';

interface Seat {
  row: DimensionView;
  agent: AgentView;
  position: Position | undefined;
  abstention: { reason: string } | undefined;
}

function seatsOf(run: RunView): Seat[] {
  return run.map.flatMap((row) =>
    run.agents.map((agent) => ({
      row,
      agent,
      position: row.positions.find((own) => own.agent === agent.id),
      abstention: row.cannot_assess.find((own) => own.agent === agent.id),
    })),
  );
}

function statusOf({ agent, position, abstention }: Seat): string {
  if (position) return 'assessed';
  if (abstention) return 'cannot assess';
  // On an earlier revision, an agent may have answered only since.
  return agent.state === 'done' ? 'no answer' : stateInWords(agent.state);
}

function quotationInWords(evidence: Evidence): string {
  return `“${evidence.quote}” ${quoteCheckInWords(evidence)}${placeInWords(evidence)}`;
}

function yesOrNo(value: boolean | undefined): Value {
  return value === undefined ? null : value ? 'yes' : 'no';
}

export function positionsSheet(run: RunView): Sheet {
  return sheetOf('Positions', seatsOf(run), [
    ['Dimension', 28, ({ row }) => row.name],
    ['Agent', 8, ({ agent }) => agent.id],
    ['Domain', 32, ({ agent }) => agent.name],
    ['Status', 14, statusOf],
    ['Score', 8, ({ position }) => position?.score],
    ['Low', 8, ({ position }) => position?.low],
    ['High', 8, ({ position }) => position?.high],
    ['Confidence', 12, ({ position }) => position?.confidence],
    ['Camp', 8, ({ row, agent }) => (['low', 'high'] as const).find((camp) => row.camps?.[camp].includes(agent.id))],
    ['Category', 12, ({ row }) => row.category],
    ['Spread', 9, ({ row }) => row.spread],
    ['Noise', 19, ({ row }) => row.noise?.label ?? 'noise not measured'],
    ['Reference', 11, ({ row }) => row.reference?.score],
    // In words, so that the figure cannot be copied without its label, or averaged with the scores.
    ['Estimate for the dimension', 30, ({ row }) => row.estimate && estimateInWords(row.estimate)],
    [
      'Reason or cause',
      36,
      ({ agent, position, abstention }) => (position ? null : (abstention?.reason ?? agent.cause)),
    ],
    ['Mechanism', 30, ({ position }) => position?.mechanism.name],
    ['Steps', 50, ({ position }) => position?.mechanism.steps.join(' → ')],
    ['Assumptions', 40, ({ position }) => position?.assumptions.join('; ')],
    ['Depends on', 24, ({ position }) => position?.depends_on.join('; ')],
    ['Precedent (from the model’s memory)', 36, ({ position }) => position?.precedent],
    ['From day', 10, ({ position }) => position?.from_day],
    ['To day', 10, ({ position }) => position?.to_day],
    ['Has verified evidence', 22, ({ position }) => yesOrNo(position?.supported)],
    ['Evidence', 60, ({ position }) => position?.evidence.map(quotationInWords).join(' | ')],
    ['Repeats', 14, ({ position }) => position?.repeats.join('; ')],
    ['Bounds widened', 16, ({ position }) => yesOrNo(position?.bounds_widened)],
    ['Statement', 44, ({ row }) => row.statement],
    ['Dimension id', 16, ({ row }) => row.dimension],
    ['Model', 24, ({ agent }) => modelName(agent.model)],
    ['Run', 38, () => run.id],
    ['Doubts about the dimension', 40, ({ row }) => doubtsOf(row).join('; ') || null],
    ['Classification', 16, () => run.classification],
    ['Version', 50, () => versionInWords(run.version, day)],
  ]);
}

function linksSheet(run: RunView): Sheet {
  const links = seatsOf(run).flatMap((seat) =>
    (seat.position?.pathways ?? []).flatMap((pathway) => pathway.links.map((link) => ({ ...seat, pathway, link }))),
  );
  return sheetOf('Pathways', links, [
    ['Dimension', 28, ({ row }) => row.name],
    ['Agent', 8, ({ agent }) => agent.id],
    ['Pathway', 44, ({ pathway }) => pathway.name],
    ['Source', 12, ({ pathway }) => pathway.source],
    ['Strength', 10, ({ pathway }) => pathway.strength],
    ['Its probability', 14, ({ pathway }) => pathway.probability],
    ['Link', 70, ({ link }) => linkInWords(link)],
    ['Role', 13, ({ link }) => link.role],
    ['State', 9, ({ link }) => link.state],
    ['Settled by', 12, ({ link }) => link.by],
    ['Usual', 8, ({ link }) => link.usual],
    ['Counts as', 10, ({ link }) => link.probability],
    ['Found in', 36, ({ link, position }) => link.evidence.map((at) => position?.evidence[at]?.where).join('; ')],
  ]);
}

function evidenceSheet(run: RunView): Sheet {
  const quotations = seatsOf(run).flatMap((seat) =>
    (seat.position?.evidence ?? []).map((evidence) => ({ ...seat, evidence })),
  );
  return sheetOf('Evidence', quotations, [
    ['Dimension', 28, ({ row }) => row.name],
    ['Agent', 8, ({ agent }) => agent.id],
    ['Check', 24, ({ evidence }) => quoteCheckInWords(evidence)],
    ['Found in', 36, ({ evidence }) => (evidence.verified ? evidence.where : null)],
    ['Page', 8, ({ evidence }) => (evidence.verified ? evidence.page : null)],
    ['Quotation', 80, ({ evidence }) => evidence.quote],
    ['Nearest real words', 60, ({ evidence: { nearest } }) => nearest && `${nearest.text} (${nearest.where})`],
  ]);
}

function aboutSheet(run: RunView): Sheet {
  const facts: [string, string][] = [
    ['Classification', run.classification],
    ['Version', versionInWords(run.version, day)],
    ['Case', run.case.title],
    ['Entity', run.case.entity.name],
    ['Run', `${run.id}, begun ${run.created_at}, ${run.status}`],
    ['Scores', `${WHAT_A_SCORE_IS} Do not average the scores of different agents: the spread is the finding.`],
    ['Quotations', WHAT_VERIFIED_MEANS],
    ...run.corrections
      .filter(({ stands }) => stands)
      .map((each): [string, string] => ['Correction', correctionInWords(each)]),
    ...run.caveats.map((caveat): [string, string] => ['Caveat', caveat]),
  ];
  return sheetOf('Caveats', facts, [
    ['Subject', 14, ([subject]) => subject],
    ['Note', 170, ([, text]) => text],
  ]);
}

export function runSheets(run: RunView): Sheet[] {
  return [
    positionsSheet(run),
    evidenceSheet(run),
    aboutSheet(run),
    ...(run.scored_by === 'pathways' ? [linksSheet(run)] : []),
    ...testSheets(run),
    ...lossSheets(run),
  ];
}
