// What changed in the entity itself: its figures, its headroom, its facts and its documents.
import type { Worked } from '../arithmetic/stress';
import { unique } from '../collections';
import type { Passage } from '../document';
import { factName } from '../evidence';
import { figureInWords, gapInWords } from '../figures/sentences';
import { sourceInWords } from '../figures/verify';
import { listed } from '../format';
import type { RunView } from '../run/view';
import { type Compared, type Difference, type Facts, differences, edit, pairsOf } from './difference';
import { oneLine } from './words';

/** The largest move, as a share of the figure, comes first. */
function figureDifferences(before: RunView, after: RunView): Difference[] {
  const moves = new Map(
    pairsOf(before.figures, after.figures, ({ id }) => id).map(([was, is]) => [
      is.id,
      Math.abs(is.value - was.value) / (Math.abs(is.value) + Math.abs(was.value) || 1),
    ]),
  );
  const ids = unique([...before.figures, ...after.figures].map(({ id }) => id));
  return ids
    .toSorted((a, b) => (moves.get(b) ?? 0) - (moves.get(a) ?? 0))
    .flatMap((id): Difference[] => {
      const [was, is] = [before, after].map(({ figures }) => figures.find((each) => each.id === id));
      const [from, to] = [was && figureInWords(was), is && figureInWords(is)];
      const subject = (is ?? was)?.name ?? id;
      const said = (text: string): Difference => ({ area: 'key_figures', subject, text });
      if (!was || !is)
        return [said(is ? `${subject} was added, at ${to}.` : `${subject} was removed. It was ${from}.`)];
      const renamed = differences('evidence', [[`The name of ${id}`, was.name]], [[`The name of ${id}`, is.name]]);
      if (from !== to) return [said(`${subject} went from ${from} to ${to}.`), ...renamed];
      const [one, other] = [was, is].map((each): Facts => [[`The source of ${id}`, sourceInWords(each) ?? undefined]]);
      return [...renamed, ...differences('evidence', one ?? [], other ?? [])];
    });
}

function headroomDifferences(before: RunView, after: RunView): Difference[] {
  const stand = ({ breached, headroom, unit }: Worked): string =>
    `${breached ? 'a breach' : 'headroom'} of ${gapInWords(Math.abs(headroom), unit)}`;
  const formulas = (run: RunView, id: string): string => {
    const test = run.case.dimensions.find((each) => each.id === id)?.test;
    return JSON.stringify([test?.stressed, test?.breach_below, test?.breach_above]);
  };
  const moved = pairsOf(before.map, after.map, ({ dimension }) => dimension).flatMap(([was, is]) => {
    if (!was.test || !is.test || was.test.headroom === is.test.headroom) return [];
    const why = formulas(before, is.dimension) === formulas(after, is.dimension) ? '' : ' Its test was edited.';
    const text = `The test of ${is.name} now shows ${stand(is.test)}, against ${stand(was.test)} before.${why}`;
    return { subject: is.name, text, crossed: was.test.breached !== is.test.breached };
  });
  return moved
    .toSorted((a, b) => Number(b.crossed) - Number(a.crossed))
    .map(({ subject, text }) => ({ area: 'headroom', subject, text }));
}

const NUMBER = /\d+(?:[.,]\d+)*/;

/** The same words, with any numbers. */
function patternOf(quote: string): RegExp {
  const words = quote.split(NUMBER).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(words.join(NUMBER.source));
}

function citedDifferences({ run, passages: earlier }: Compared, { passages }: Compared): Difference[] {
  const fromDocuments = new Set(earlier.flatMap(({ id, document }) => (document ? id : [])));
  const texts = passages.flatMap(({ document, text }) => (document ? oneLine(text) : []));
  const quotes = run.map
    .flatMap(({ positions }) => positions.flatMap(({ evidence }) => evidence))
    .filter(({ verified, spans }) => verified && spans.some(({ passage }) => fromDocuments.has(passage)));
  const stood = earlier.map(({ text }) => oneLine(text));
  return unique(quotes.map(({ quote }) => oneLine(quote))).flatMap((quote) => {
    if (!NUMBER.test(quote) || !/\p{L}{3}/u.test(quote) || texts.some((text) => text.includes(quote))) return [];
    const pattern = patternOf(quote);
    // Words that the earlier run had too are another fact, and not this one's successor.
    const now = texts
      .flatMap((text) => pattern.exec(text)?.[0] ?? [])
      .find((words) => !stood.some((text) => text.includes(words)));
    return now === undefined ? [] : edit('facts', 'A fact that an agent cited', quote, now);
  });
}

function soughtDifferences(before: RunView, after: RunView): Difference[] {
  const [old, now] = [before, after].map(({ map }) => [
    ...new Map(map.flatMap(({ facts }) => facts.map((each) => [each.fact, each] as const))).values(),
  ]);
  return pairsOf(old ?? [], now ?? [], ({ fact }) => fact).flatMap(([was, is]): Difference[] => {
    if (Boolean(was.passage) === Boolean(is.passage)) return [];
    const subject = factName(is.fact);
    const text = is.passage ? `“${subject}” was missing, and is now found.` : `“${subject}” is no longer found.`;
    return [{ area: 'facts', subject, text }];
  });
}

function documentDifferences(before: RunView, after: RunView): Difference[] {
  const onlyIn = (one: RunView, other: RunView): string[] =>
    one.documents.filter(({ hash }) => !other.documents.some((each) => each.hash === hash)).map(({ name }) => name);
  const [removed, added] = [onlyIn(before, after), onlyIn(after, before)];
  return unique([...removed, ...added]).map((subject) => {
    const what = added.includes(subject)
      ? removed.includes(subject)
        ? 'has new contents'
        : 'was added'
      : 'was removed';
    return { area: 'evidence', subject, text: `${subject} ${what}.` };
  });
}

/** What was set aside for an agent, whether or not it answered, and whichever of it the model went on to ask about. */
function supplementOf({ run, passages, inputs }: Compared, agent: string): Passage[] {
  const ids = new Set(
    inputs?.agents.find(({ id }) => id === agent)?.supplement ?? run.agents.find(({ id }) => id === agent)?.shown,
  );
  return passages.filter(({ id, document }) => document && ids.has(id));
}

/** Numbers shift with the case and a hash with every save, so a passage is known by its words where a run has them. */
function samePassages(one: Passage[], other: Passage[]): boolean {
  const isWhole = [...one, ...other].every(({ withheld }) => withheld === undefined);
  const keys = (some: Passage[]): Set<string> =>
    new Set(some.map(({ text, document, index }) => (isWhole ? text : `${document}/${index}`)));
  return keys(one).symmetricDifference(keys(other)).size === 0;
}

function passageDifferences(before: Compared, after: Compared): Difference[] {
  const regiven = pairsOf(before.run.agents, after.run.agents, ({ id }) => id)
    .map(([{ id }]) => id)
    .filter((id) => !samePassages(supplementOf(before, id), supplementOf(after, id)));
  if (regiven.length === 0) return [];
  const text = `Other passages were given to ${listed(regiven)}.`;
  // Passages are shared out among the panel, so with the same documents a change of panel explains it.
  const panels = [before, after].map(({ run }) => String(run.agents.map(({ id }) => id)));
  const isPanels = panels[0] !== panels[1] && documentDifferences(before.run, after.run).length === 0;
  return [{ area: isPanels ? 'panel' : 'evidence', subject: 'Passages', text }];
}

export function worldDifferences(before: Compared, after: Compared): Difference[] {
  const profile = ({
    run: {
      case: { entity },
    },
  }: Compared): Facts => [
    ['The entity', entity.name],
    ['The as-of date', entity.as_of],
    ['The overview', entity.overview],
  ];
  const documents = documentDifferences(before.run, after.run);
  return [
    ...figureDifferences(before.run, after.run),
    ...headroomDifferences(before.run, after.run),
    ...(documents.length > 0 ? citedDifferences(before, after) : []),
    ...soughtDifferences(before.run, after.run),
    ...differences('evidence', profile(before), profile(after)),
    ...documents,
    ...passageDifferences(before, after),
  ];
}
