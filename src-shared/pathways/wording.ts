// Positions and corrections in words, for the window, the terminal and the paper alike.
import { asSentence, count, listed } from '../format';
import type { PathwaySource } from './pathway';
import type { Position } from '../map/map';
import type { PathwayView } from './positions';
import type { Lead } from './records';
import type { CorrectionView } from './view';

export const SOURCE_NAMES: Record<PathwaySource, string> = {
  case: 'from the case',
  'ready-made': 'ready-made',
  drafted: 'drafted by a model',
  edited: 'edited in this run',
};

export function ruledOutInWords({ ruled_out, days }: PathwayView): string {
  return ruled_out === 'shock'
    ? 'The scenario does not have its shock.'
    : `It takes ${count(days ?? 0, 'day')}, which the horizon does not allow.`;
}

export function restsOnInWords({ rests_on, pathways = [] }: Position): string | null {
  const link = pathways.flatMap(({ links }) => links).find(({ id }) => id === rests_on?.link);
  return rests_on && link
    ? `It rests on an unchecked reading, and would be ${rests_on.score_if_wrong} if that is wrong: ${link.text}`
    : null;
}

export function leadInWords({ raises, pathway, evidence }: Lead): string {
  return `No link asks about ${evidence.where}, which the model took to make “${pathway}” ${raises ? 'likelier' : 'rarer'}.`;
}

export function correctionInWords({
  author,
  question,
  answer,
  model_said,
  reason,
  where,
  conflict,
}: CorrectionView): string {
  const done = answer === null ? 'took the answer back' : `answered ${answer}${where ? `, from ${where}` : ''}`;
  const model = model_said.length > 0 ? ` The model had read ${listed(model_said)}.` : '';
  return `${asSentence(question)} ${author} ${done}${conflict ? ', in conflict with another answer' : ''}: ${asSentence(reason)}${model}`;
}
