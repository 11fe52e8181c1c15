// Which reading, figure or assumption moved a score that code made from pathways.
import { percent } from '../format';
import type { Position } from '../map/map';
import type { LinkView, PathwayView } from '../pathways/positions';
import { pairsOf } from './difference';

const MOST_REASONS = 3;

interface Reason {
  text: string;
  /** How far it moves its pathway, roughly. */
  weight: number;
}

function stateInWords({ kind, by, state, finding, probability }: LinkView): string {
  if (kind === 'assumption' && !by) return `assumed at ${percent(probability)}`;
  return `${finding.replace(/\.$/, '').replace(/^Open$/, `open at ${percent(probability)}`)}${by && state !== 'open' ? ` (by ${by})` : ''}`;
}

function linkReasons(was: PathwayView, is: PathwayView): Reason[] {
  const onlyIn = (one: PathwayView, other: PathwayView, verb: string): Reason[] =>
    one.links
      .filter(({ id }) => !other.links.some((link) => link.id === id))
      .map(({ text, probability }) => ({
        text: `A link was ${verb}: ${text}`,
        weight: is.strength * (1 - probability),
      }));
  return [
    ...pairsOf(was.links, is.links, ({ id }) => id).map(([then, now]) => {
      const [before, after] = [stateInWords(then), stateInWords(now)];
      const change =
        before === after
          ? `It counts ${percent(now.probability)} and no longer ${percent(then.probability)}.`
          : `“${before}” became “${after}”.`;
      return { text: `${now.text} ${change}`, weight: is.strength * Math.abs(now.probability - then.probability) };
    }),
    ...onlyIn(is, was, 'added'),
    ...onlyIn(was, is, 'removed'),
    {
      text: `The strength of “${is.name}” went from ${percent(was.strength)} to ${percent(is.strength)}.`,
      weight: Math.abs(is.strength - was.strength),
    },
    {
      text: `The horizon ${is.ruled_out ? 'no longer' : 'now'} allows “${is.name}”.`,
      weight: Number((was.ruled_out === 'horizon') !== (is.ruled_out === 'horizon')),
    },
  ];
}

/** The weightiest first. Empty unless both positions have pathways and their scores differ. */
export function whyItMoved(was: Position | undefined, is: Position | undefined): string[] {
  if (!was?.pathways || !is?.pathways || was.score === is.score) return [];
  const onlyIn = (one: PathwayView[], other: PathwayView[], verb: string): Reason[] =>
    one
      .filter(({ name }) => !other.some((each) => each.name === name))
      .map(({ name, probability }) => ({ text: `The pathway “${name}” is ${verb}.`, weight: probability }));
  const reasons = [
    ...pairsOf(was.pathways, is.pathways, ({ name }) => name).flatMap(([then, now]) =>
      then.probability === now.probability ? [] : linkReasons(then, now),
    ),
    ...onlyIn(is.pathways, was.pathways, 'new'),
    ...onlyIn(was.pathways, is.pathways, 'gone'),
  ];
  const texts = reasons
    .filter(({ weight }) => weight > 1e-9)
    .toSorted((a, b) => b.weight - a.weight)
    .map(({ text }) => text);
  return [...new Set(texts)].slice(0, MOST_REASONS);
}
