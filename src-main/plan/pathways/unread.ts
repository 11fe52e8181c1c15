// What an agent has still to read, and in which requests.
import { idsOfComparison, parseComparison } from '@shared/arithmetic/comparison';
import { idsOf, parseFormula } from '@shared/arithmetic/formula';
import { unique } from '@shared/collections';
import type { Model } from '@shared/model';
import { Facts, type Knowledge } from '@shared/pathways/facts';
import { type Link, type PlacedPathway, kindOf } from '@shared/pathways/pathway';
import type { Reading, Sources } from '@shared/pathways/records';
import { isLive } from '@shared/pathways/score';
import { promptTokens } from '../one-reply/request';
import type { Step } from '../../models/requests/step';
import { soughtBy } from '../../find';
import { usableTokens } from '../budget';
import { type Reader, type Wanted, batchStep, figureStep, questionStep } from './read';

/** How many excerpts a small model is given for a question, one at a time, and for a figure, together. */
export const EXCERPTS = { question: 2, figure: 2 };
const MOST_IN_A_BATCH = 16;

export interface Progress {
  pathways: PlacedPathway[];
  readings: Reading[];
  sources: Sources;
  knowledge: Knowledge;
}

/** The figures to read next for a comparison. A part is read only once the whole has proved not to be stated, unless `atOnce`. */
function figuresToRead(
  link: Link,
  facts: Facts,
  canRead: (id: string) => boolean,
  isAsked: (id: string) => boolean,
  atOnce: boolean,
): string[] {
  const declared = new Map(Object.entries(link.figures ?? {}));
  const ways = (id: string, above: string[]): string[][] =>
    (declared.get(id)?.from ?? [])
      .map((formula) => idsOf(parseFormula(formula)))
      .filter((parts) => !parts.some((part) => [id, ...above].includes(part)));
  const canHave = (id: string, above: string[], mayRead: (id: string) => boolean): boolean =>
    facts.figure(id).quantity !== null ||
    mayRead(id) ||
    ways(id, above).some((parts) => parts.every((part) => canHave(part, [...above, id], mayRead)));
  const next = (id: string, above: string[]): string[] => {
    if (facts.figure(id).quantity) return [];
    if (canRead(id) && !atOnce) return [id];
    const open = ways(id, above).filter((parts) => parts.every((part) => canHave(part, [...above, id], canRead)));
    return [
      ...(canRead(id) ? [id] : []),
      ...open
        .slice(0, atOnce ? undefined : 1)
        .flat()
        .flatMap((part) => next(part, [...above, id])),
    ];
  };
  const ids = idsOfComparison(parseComparison(link.holds_if ?? ''));
  // Without a parameter that the scenario lacks, no reading could settle it.
  return ids.every((id) => canHave(id, [], isAsked)) ? ids.flatMap((id) => next(id, [])) : [];
}

/** Nothing is read for a pathway that the scenario rules out, or for a link that a person has answered. */
function wantedBy({ pathways, readings, sources, knowledge }: Progress, atOnce: boolean): Wanted[] {
  const links = pathways
    .filter((pathway) => isLive(pathway, knowledge))
    .flatMap((pathway) => pathway.links)
    .filter(({ id }) => !knowledge.answers.has(id));
  // A small model makes an answer up from a passage that is only near, so those are left to the analyst.
  const spansOf = new Map(sources.map(({ fact, spans, close }) => [fact, atOnce ? spans : spans.slice(0, close)]));
  const sought = new Map(
    soughtBy(links).map((each): [string, Wanted] => [each.fact, { ...each, spans: spansOf.get(each.fact) ?? [] }]),
  );
  const read = new Set(readings.map(({ fact }) => fact));
  const canRead = (id: string): boolean =>
    Boolean(sought.get(id)?.spans.length) && !read.has(id) && !knowledge.figures.has(id);
  const facts = new Facts(knowledge, readings, links);
  const ids = links.flatMap((link) => {
    if (kindOf(link) === 'figures') return figuresToRead(link, facts, canRead, (id) => sought.has(id), atOnce);
    return link.ask && (!atOnce || canRead(link.id)) ? link.id : [];
  });
  return unique(ids).flatMap((id) => sought.get(id) ?? []);
}

/** A request, and what it is about, for naming it if it fails. */
export interface ReadingStep extends Step<Reading[]> {
  about: string[];
}

function inBatches(reader: Reader, model: Model, wanted: Wanted[]): Wanted[][] {
  const fits = (some: Wanted[]): boolean => {
    const { prompt, replyTokens } = batchStep(reader, some);
    return some.length <= MOST_IN_A_BATCH && promptTokens(prompt) + replyTokens <= usableTokens(model);
  };
  if (wanted.length <= 1 || fits(wanted)) return wanted.length > 0 ? [wanted] : [];
  const half = Math.ceil(wanted.length / 2);
  return [wanted.slice(0, half), wanted.slice(half)].flatMap((part) => inBatches(reader, model, part));
}

export function unreadSteps(reader: Reader, model: Model, progress: Progress): ReadingStep[] {
  if (model.reader?.style === 'batched')
    return inBatches(reader, model, wantedBy(progress, true)).map((some) => ({
      ...batchStep(reader, some),
      about: some.map(({ ask }) => ask),
    }));
  const isRead = (fact: string, passage: string): boolean =>
    progress.readings.some((each) => each.fact === fact && each.source.passage === passage);
  const steps = wantedBy(progress, false).flatMap((wanted): ReadingStep[] => {
    const about = [wanted.ask];
    if (wanted.figure)
      return [{ ...figureStep(reader, { ...wanted, spans: wanted.spans.slice(0, EXCERPTS.figure) }), about }];
    const spans = wanted.spans.slice(0, EXCERPTS.question).filter(({ passage }) => !isRead(wanted.fact, passage));
    return spans.map((span) => ({ ...questionStep(reader, wanted, span), about }));
  });
  // Requests that begin with the same passage then follow one another, and a server reads it once.
  return steps.toSorted((a, b) => (a.prompt.user < b.prompt.user ? -1 : 1));
}
