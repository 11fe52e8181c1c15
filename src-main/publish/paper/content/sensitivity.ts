import { count } from '@shared/format';
import type { ParameterSensitivity } from '@shared/map/sensitivity';
import type { RunView } from '@shared/run/view';
import { flipsInWords, noiseInWords, shareInWords } from '@shared/run/wording';
import { heading, list, note, paragraph, present, table } from '../blocks';
import type { Block } from '@shared/review/paper';
import { agentName } from './phrases';
import { dimensionName, inReadingOrder } from './references';
import { whatIfsInFull } from './what-ifs';

function parameterBlocks(run: RunView, result: ParameterSensitivity): Block[] {
  const { parameter, values, moves } = result;
  const shown = moves.filter(({ swing, low, high }) => swing > 0 || low === null || high === null);
  const rows = shown.map(({ dimension, agent, low, base, high, swing }) => [
    dimensionName(run, dimension),
    agentName(run, agent),
    ...[low, base, high, swing].map((score) => String(score ?? 'no score')),
  ]);
  return present([
    heading('heading2', `Parameter: ${parameter}`),
    paragraph(
      `Low ${values.low}, base ${values.base}, high ${values.high}: ${shareInWords(result, run.sensitivity_progress)}.`,
    ),
    list(flipsInWords(result, run.map)),
    table({ Dimension: 24, Agent: 28, 'At low': 12, 'At base': 12, 'At high': 12, Swing: 12 }, rows),
    moves.length > shown.length && note(`${count(moves.length - shown.length, 'score')} did not move.`),
  ]);
}

export function sensitivityAnnex(run: RunView): Block[] {
  const { headline, detail } = run.questions.lever;
  const noise = run.map.some((row) => row.noise)
    ? inReadingOrder(run).map((row) => [row.name, String(row.spread ?? '–'), noiseInWords(row.noise)])
    : [];
  return [
    ...whatIfsInFull(run),
    ...(run.sensitivity?.flatMap((parameter) => parameterBlocks(run, parameter)) ?? [
      heading('heading2', 'Parameters'),
      paragraph(`${headline}: ${detail}.`),
    ]),
    heading('heading2', 'Noise'),
    table({ Dimension: 28, Spread: 10, [`Test over ${count(run.repeats, 'repeat')}`]: 62 }, noise) ??
      paragraph(`${noiseInWords(null)} Each agent answered at most once, so a spread may be chance.`),
  ];
}
