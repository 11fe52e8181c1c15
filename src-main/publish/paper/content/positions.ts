// The annex's section for each dimension: every position, its evidence, the crux and the challenges.
import { oneLine } from '@shared/compare/words';
import type { Synthesis } from '@shared/passes';
import { survivalInWords } from '@shared/pathways/dispute';
import { correctionInWords } from '@shared/pathways/wording';
import { HOW_TO_READ } from '@shared/run/checks';
import type { DimensionView, RunView } from '@shared/run/view';
import * as words from '@shared/run/wording';
import {
  type CellContent,
  bold,
  heading,
  introduction,
  labelled,
  list,
  note,
  paragraph,
  present,
  quiet,
  table,
} from '../blocks';
import type { Block } from '@shared/review/paper';
import { DIMENSION_LEGEND, dimensionPicture } from '../pictures/dimension';
import { agentName, agentNames, day, quotation, silenceOf, stateInWords } from './phrases';
import { reasoningBlocks } from './reasoning';
import { categoryLabel, inReadingOrder, sectionOf } from './references';

function facts(run: RunView, row: DimensionView): Block[] {
  const spread = row.spread === null ? '' : `spread ${row.spread}, `;
  const reference = words.referenceInWords(row);
  const { settled } = row.review;
  const outcomes = row.outcomes.map(({ result, author, at, note: remark }, index) => {
    const label = index === row.outcomes.length - 1 ? 'Outcome' : 'Outcome, later corrected';
    return labelled(label, `${result} (${present([author, day(at)]).join(', ')}). ${remark}`);
  });
  return present([
    introduction(row.statement),
    introduction([
      categoryLabel(row),
      row.camps || row.split ? `, ${words.shapeInWords(row)}: ` : ': ',
      `${spread}${row.range ? (row.spread === null ? 'score ' : 'range ') : ''}${words.rangeInWords(row)}; ${[words.panelInWords(row), ...words.doubtsOf(row)].join('; ')}. `,
      reference && { text: `${reference}. `, bold: row.reference?.prominent },
      words.pivotalInWords(row, (agent) => `“${agentName(run, agent)}”`),
      settled && ` Marked settled by ${settled.author}, ${day(settled.at)}.`,
    ]),
    ...outcomes,
  ]);
}

function synthesisBlocks(run: RunView, { crux, watch_for, low, high }: Synthesis): Block[] {
  const chain = (camp: Synthesis['low']): CellContent =>
    camp
      ? [paragraph(bold(agentNames(run, camp.agents))), list(camp.steps, true)]
      : 'Not in this part of the synthesis.';
  return present([
    labelled('Crux', crux),
    watch_for.length > 0 && labelled('Watch for', watch_for.join('; ')),
    table({ 'The low camp’s reasoning': 50, 'The high camp’s reasoning': 50 }, [[chain(low), chain(high)]]),
  ]);
}

function silentBlocks(run: RunView, row: DimensionView): Block[] {
  const line = (agents: string[], what: string): string => `${agentNames(run, agents)} ${what}`;
  // Code's own reason names the agent, which would give each a line to itself.
  const byReason = Map.groupBy(row.cannot_assess, ({ ground, reason }) => (ground === 'outside_field' ? null : reason));
  const abstained = [...byReason].map(([reason, own]) => {
    const outside = `It is outside ${own.length > 1 ? 'their fields' : 'its field'}.`;
    return line(
      own.map(({ agent }) => agent),
      `cannot assess: ${oneLine(reason ?? outside) || 'no reason given.'}`,
    );
  });
  const absent = run.agents.filter(({ id }) => row.no_answer.includes(id));
  const silent = [...Map.groupBy(absent, ({ state }) => state)].map(([state, own]) =>
    line(
      own.map(({ id }) => id),
      `gave no answer${state === 'done' ? '' : `: ${stateInWords(state)}`}.`,
    ),
  );
  const entries = [...abstained, ...silent].map((content) => paragraph(content, 'entry'));
  return entries.length > 0 ? [heading('heading3', 'Agents without a score'), ...entries] : [];
}

function challengeBlocks(run: RunView, challenge: DimensionView['challenges'][number]): Block[] {
  const { strength, assumption, evidence_for, evidence_against } = challenge;
  const grounds = [evidence_for, evidence_against].map(({ summary, evidence }) => [
    paragraph(summary),
    ...evidence.flatMap(quotation),
  ]);
  return present([
    heading(
      'heading3',
      `Red Team, ${challenge.out_of_date ? 'out of date since a correction' : 'written by AI'}: ${strength} challenge to ${words.targetInWords({ ...challenge, agents: [agentNames(run, challenge.agents)] })}`,
    ),
    introduction([bold('The assumption under attack: '), assumption]),
    table({ 'Evidence for': 50, 'Evidence against': 50 }, [grounds]),
  ]);
}

function correctionBlocks(run: RunView, { dimension }: DimensionView): Block[] {
  const lines = [
    ...run.corrections
      .filter(({ stands, answer, dimensions }) => stands && answer !== null && dimensions.includes(dimension))
      .map(correctionInWords),
    ...run.pathway_edits
      .filter((edit) => edit.dimension === dimension)
      .map(({ author, agent, reason }) => `${author} edited the pathways of ${agentName(run, agent)}: ${reason}`),
  ];
  return lines.length > 0
    ? [
        heading('heading3', 'Answered or corrected by people'),
        ...lines.map((line) => paragraph(oneLine(line), 'detail')),
      ]
    : [];
}

function dimensionBlocks(run: RunView, row: DimensionView): Block[] {
  const section = sectionOf(run, row);
  const challengeable = row.category === 'contested' || row.category === 'consensus';
  return present([
    heading('heading2', `${section} ${row.name}`, section),
    ...facts(run, row),
    row.positions.length > 0 && dimensionPicture(row, section, (agent) => agentName(run, agent)),
    row.camps && heading('heading3', row.crux ? 'Synthesis, computed by code' : 'Synthesis, written by AI'),
    row.camps && row.synthesis.length === 0 && paragraph(quiet(`No crux: ${silenceOf(run, 'synthesis')}.`)),
    ...row.synthesis.flatMap((synthesis) => synthesisBlocks(run, synthesis)),
    row.crux && note(survivalInWords(row.crux)),
    ...reasoningBlocks(run, row),
    ...correctionBlocks(run, row),
    ...silentBlocks(run, row),
    ...row.challenges.flatMap((challenge) => challengeBlocks(run, challenge)),
    row.red_team === 'survived' && note('Only weak challenges were made, so the positions have survived.'),
    challengeable && row.challenges.length === 0 && run.model && note(`No challenge: ${silenceOf(run, 'red_team')}.`),
  ]);
}

export function positionsAnnex(run: RunView): Block[] {
  return [
    paragraph(`${words.WHAT_A_SCORE_IS} ${HOW_TO_READ[run.scored_by]}`),
    paragraph(
      `Each agent’s score is followed by its bounds, ${run.scored_by === 'pathways' ? 'and then by each pathway with its links' : 'its confidence, and when it expects the event, in days from the scenario’s start'}. A number in square brackets points to a quotation, which stands after the positions on that dimension. A probe scores again without the evidence that an agent cited.`,
    ),
    note(DIMENSION_LEGEND),
    ...inReadingOrder(run).flatMap((row) => dimensionBlocks(run, row)),
  ];
}
