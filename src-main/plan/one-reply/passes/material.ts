// How the map and the assessments are written out for a pass.
import { dimensionKey } from '@shared/case';
import { interleave } from '@shared/collections';
import { passagesOf } from '@shared/run/citations';
import { type MapRow, type Position, campPositions } from '@shared/map/map';
import { rangeInWords } from '@shared/run/wording';
import { inline } from '../../../models/requests/prompt-text';
import type { PassInput, Question, Unit } from './unit';

export function mapLine(row: MapRow, index: number): string {
  return `${dimensionKey(index)} (${inline(row.name)}): ${row.category}, ${rangeInWords(row)}`;
}

function scoresOf(positions: Position[]): string {
  return positions.map(({ agent, score }) => `${agent} ${score}`).join(', ');
}

/** The reference and the stressed result are the house view, and no model is shown them. */
function heading(row: MapRow, index: number): string[] {
  const scores = row.camps
    ? [`Low camp: ${scoresOf(campPositions(row, 'low'))}`, `High camp: ${scoresOf(campPositions(row, 'high'))}`]
    : [`Scores: ${scoresOf(row.positions) || 'none'}`];
  return [`## ${mapLine(row, index)}`, inline(row.statement), ...scores];
}

function positionText(position: Position, row: MapRow): string {
  const { agent, score, low, high, mechanism } = position;
  const camp = row.camps ? `, ${row.camps.low.includes(agent) ? 'low' : 'high'} camp` : '';
  const field = (name: string, values: string[]): string[] =>
    values.some(Boolean) ? [`  ${name}: ${values.map(inline).join('; ')}`] : [];
  return [
    `- ${agent}${camp}, scores ${score} (${low} to ${high}, ${position.confidence} confidence), days ${position.from_day} to ${position.to_day}`,
    ...field(inline(mechanism.name) || 'Mechanism', mechanism.steps),
    ...field('Assumes', position.assumptions),
    ...field('Depends on', position.depends_on),
    ...field('Remembers', [position.precedent]),
    ...position.evidence.map(({ verified, passage, quote }) =>
      verified
        ? `  Quotes ${passage}: "${inline(quote)}"`
        : `  Quotes words that are in no passage: "${inline(quote)}"`,
    ),
  ].join('\n');
}

type Voice = Position | MapRow['cannot_assess'][number];

/** What a pass asks about some of a dimension's positions, and any lines that it adds to them. */
export type Ask = (positions: Position[]) => { questions: Question[]; lines?: string[] };

function unitOf(row: MapRow, index: number, voices: Voice[], ask: Ask): Unit {
  const positions = voices.filter((voice) => 'score' in voice);
  const { questions, lines = [] } = ask(positions);
  const said = voices.map((voice) =>
    'score' in voice ? positionText(voice, row) : `- ${voice.agent} cannot assess: ${inline(voice.reason)}`,
  );
  return {
    text: [...heading(row, index), ...lines, ...said].join('\n'),
    passages: passagesOf(positions.flatMap(({ evidence }) => evidence)),
    questions,
  };
}

export function wholeDimension(row: MapRow, index: number): Unit {
  return unitOf(row, index, [...row.positions, ...row.cannot_assess], () => ({ questions: [] }));
}

/**
 * One unit for a dimension if it fits. Otherwise its agents are dealt into several, each with every score and, as
 * far as they go round, voices from both camps. With `bothCamps`, a camp that has run out speaks again.
 */
export function dimensionUnits({ fits }: PassInput, row: MapRow, index: number, ask: Ask, bothCamps = false): Unit[] {
  const camps = row.camps ? [campPositions(row, 'low'), campPositions(row, 'high').toReversed()] : [row.positions];
  const waiting = interleave<Voice>([...camps, row.cannot_assess]);
  const units: Unit[] = [];
  while (waiting.length > 0) {
    const exhausted = camps.filter((camp) => !camp.some((position) => waiting.includes(position)));
    const again = bothCamps ? exhausted.flatMap((camp) => camp.slice(0, 1)) : [];
    const group: Voice[] = waiting.splice(0, 1);
    const fitsWith = (more: Voice[]): boolean => fits(unitOf(row, index, [...group, ...more], ask));
    if (fitsWith(again)) group.push(...again);
    while (waiting.length > 0 && fitsWith(waiting.slice(0, 1))) group.push(...waiting.splice(0, 1));
    units.push(unitOf(row, index, group, ask));
  }
  return units;
}

/** The agents among these positions who belong to a camp. */
export function campAgents(row: MapRow, camp: 'low' | 'high', positions: Position[]): string[] {
  return positions.map(({ agent }) => agent).filter((agent) => row.camps?.[camp].includes(agent));
}
