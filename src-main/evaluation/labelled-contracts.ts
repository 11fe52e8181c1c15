// Questions for a reading test, from contracts that people have labelled.
import path from 'node:path';
import type { Passage } from '@shared/document';
import { Refusal } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import { seededShuffle } from '@shared/map/permutation';
import type { Reading } from '@shared/pathways/records';
import type { Span } from '@shared/quotes/evidence';
import { z } from 'zod';
import type { Job } from '../system/job';
import { parseYaml } from '../system/yaml';
import { documentPassages, searchFrozen, sourcesOf } from '../find';
import { namingFile, readUserFile } from '../system/files';
import { inWorker } from '../system/worker';
import { placeOf } from './place-of';
import type { ReadingTest, TestQuestion } from './short-test';
import { readFileJob } from '../read';

const labelsSchema = z.object({
  hypotheses: z.record(z.string(), z.object({ short_description: z.string().default(''), hypothesis: z.string() })),
  documents: z.record(
    z.string(),
    z.object({
      labels: z.record(
        z.string(),
        z.object({
          label: z.enum(['Entailment', 'Contradiction', 'NotMentioned']),
          spans: z.array(z.object({ text: z.string() })).default([]),
        }),
      ),
    }),
  ),
});

type Answer = Reading['answer'];

interface Item {
  document: string;
  ask: string;
  words: string[];
  label: Answer;
  /** The labelled words. */
  quotes: string[];
}

/** A link asks a positive question, so a claim is turned into one. "A shall not B" is true when "May A B?" is answered no. */
export function asQuestion(claim: string): { ask: string; isTrueOn: 'yes' | 'no' } {
  const [, subject, verb, not, rest] = /^(.+?) (shall|must|may|can|is|are) (not )?(.+?)\.?$/.exec(claim.trim()) ?? [];
  if (!subject || !verb) return { ask: `Is it so that ${claim.trim().replace(/\.$/, '')}?`, isTrueOn: 'yes' };
  const opening = ['shall', 'must'].includes(verb)
    ? not
      ? 'May'
      : 'Must'
    : verb.replace(/^./, (first) => first.toUpperCase());
  return {
    ask: `${opening} ${subject.replace(/^(All|Some)\b/, (word) => word.toLowerCase())} ${rest}?`,
    isTrueOn: not ? 'no' : 'yes',
  };
}

async function readItems(folder: string): Promise<Item[]> {
  const file = path.join(folder, 'nli.json');
  const { hypotheses, documents } = await namingFile(file, async () =>
    parseYaml(new TextDecoder().decode(await readUserFile(file, LIMITS.wholeInMemoryBytes)), labelsSchema),
  );
  return Object.entries(documents).flatMap(([document, { labels }]) =>
    Object.entries(labels).map(([key, { label, spans }]): Item => {
      const claim = hypotheses[key];
      if (!claim) throw new Refusal(`nli.json labels "${key}" in ${document}, and has no such hypothesis.`);
      const { ask, isTrueOn } = asQuestion(claim.hypothesis);
      const answer =
        label === 'NotMentioned' ? 'not stated' : (label === 'Entailment') === (isTrueOn === 'yes') ? 'yes' : 'no';
      return {
        document,
        ask,
        words: claim.short_description ? [claim.short_description] : [],
        label: answer,
        quotes: spans.map(({ text }) => text.trim()),
      };
    }),
  );
}

/** The labelled words are always among the excerpts, so that a miss of the search is not counted against the reader. */
function excerptsFor(
  { ask, words, quotes }: Item,
  passages: Passage[],
  most: number,
): { spans: Span[]; found: boolean } {
  const [searched] = searchFrozen(passages, undefined, (documents, profile) =>
    sourcesOf([{ fact: '', ask, words, figure: null }], documents, profile),
  );
  const spans = (searched?.spans ?? []).slice(0, most === Infinity ? most : Math.min(most, searched?.close ?? 0));
  const labelled = quotes
    .toSorted((a, b) => b.length - a.length)
    .flatMap((quote) =>
      passages.flatMap(({ id, text }) => {
        const place = placeOf(quote, text) ?? placeOf(quote.split(/\s+/).slice(0, 12).join(' '), text);
        return place
          ? {
              passage: id,
              start: place.start,
              end: Math.min(text.length, Math.max(place.end, place.start + quote.length)),
            }
          : [];
      }),
    );
  const found = labelled.some((each) =>
    spans.some(({ passage, start, end }) => passage === each.passage && start < each.end && each.start < end),
  );
  const [first] = labelled;
  return {
    found,
    spans:
      found || !first ? spans : [first, ...spans.filter(({ passage }) => passage !== first.passage)].slice(0, most),
  };
}

export async function contractQuestions(job: Job, folder: string, sample: number, seed: number): Promise<ReadingTest> {
  const all = await readItems(folder);
  if (all.length === 0) throw new Refusal('nli.json holds no labels.');
  const chosen = seededShuffle(seed)([...all.keys()])
    .slice(0, sample)
    .toSorted((a, b) => a - b)
    .flatMap((at) => all[at] ?? []);
  const questions: TestQuestion[] = [];
  for (const [name, items] of Map.groupBy(chosen, ({ document }) => document)) {
    const passages = documentPassages(
      [await namingFile(name, () => inWorker(readFileJob, path.join(folder, name), job.signal))],
      1,
    );
    for (const item of items)
      questions.push({
        ...item,
        firm: 'a party to this agreement',
        figure: null,
        passages,
        excerpts: (most) => excerptsFor(item, passages, most),
      });
  }
  return { questions, labelled: all.length };
}
