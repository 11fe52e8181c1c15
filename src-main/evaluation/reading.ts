// Judges a reader alone, on contracts that people have labelled, with the very requests that a run makes.
import path from 'node:path';
import { sum } from '@shared/collections';
import type { Passage } from '@shared/document';
import { Refusal, required } from '@shared/errors';
import type { ReadingEvaluation } from '@shared/evaluation';
import { LIMITS } from '@shared/limits';
import { seededShuffle } from '@shared/map/permutation';
import type { Reading } from '@shared/pathways/records';
import type { Span } from '@shared/quotes/evidence';
import type { RunOptions } from '@shared/workspace';
import { z } from 'zod';
import { InvalidReply } from '../agents/reply-format';
import { readPrompt } from '../agents/roster';
import type { App, Job } from '../app';
import { parseYaml } from '../cases/yaml';
import { searchFrozen, sourcesOf } from '../choose/link-sources';
import { documentPassages } from '../choose/passages';
import { namingFile, readUserFile } from '../files';
import { Excerpts } from '../pathways/excerpts';
import { type Reader, batchStep, questionStep } from '../pathways/read';
import { rememberReliability } from '../pathways/reader-trust';
import { EXCERPTS } from '../pathways/unread';
import { inWorker } from '../processes/worker';
import { type Asker, askStep } from '../runs/ask-once';
import { reserveModels } from '../runs/lifecycle';
import { consentOf, resolvePanel } from '../runs/panel';
import { readSettings } from '../store/preferences';
import { placeOf } from './place-of';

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

/** With fewer answers than this, a share of right ones says too little to trust a reader by. */
const FEWEST_ANSWERS = 10;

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

/** As in a run: an unusable reply, silence and a conflict all leave the question open. */
async function answerTo(
  app: App,
  job: Job,
  asker: Asker,
  reader: Reader,
  { ask, words }: Item,
  spans: Span[],
): Promise<Answer> {
  const wanted = { fact: '', ask, words, figure: null, spans };
  const steps =
    asker.model.reader?.style === 'batched'
      ? [batchStep(reader, [wanted])]
      : spans.map((span) => questionStep(reader, wanted, span));
  const answers = new Set<Answer>();
  for (const step of spans.length > 0 ? steps : []) {
    const readings = await askStep(app, job, asker, step).catch((error: unknown) => {
      if (error instanceof InvalidReply) return [];
      throw error;
    });
    for (const { answer } of readings) if (answer !== 'not stated') answers.add(answer);
  }
  return answers.size === 1 ? required([...answers][0], 'the answer') : 'not stated';
}

export async function evaluateReading(
  app: App,
  job: Job,
  folder: string,
  sample: number,
  options: RunOptions,
): Promise<ReadingEvaluation> {
  const all = await readItems(folder);
  if (all.length === 0) throw new Refusal('nli.json holds no labels.');
  if (options.noModel) throw new Refusal('A reading test needs a model.');
  using _held = reserveModels(app);
  const seed = options.seed ?? 1;
  const chosen = seededShuffle(seed)([...all.keys()])
    .slice(0, sample)
    .toSorted((a, b) => a - b)
    .flatMap((at) => all[at] ?? []);
  const documents = new Map<string, Passage[]>();
  for (const name of new Set(chosen.map(({ document }) => document)))
    documents.set(
      name,
      documentPassages([await namingFile(name, () => inWorker('read', path.join(folder, name), job.signal))], 1),
    );

  const panel = await resolvePanel(app, job, { ...options, method: 'steps' }, consentOf(null, options), () => false);
  const model = required(panel.model, 'the model');
  const style = model.reader?.style ?? 'single';
  const asker = {
    model,
    hosts: panel.hosts,
    purpose: 'a reading test',
    seed,
    deadlineSeconds: options.deadline ?? readSettings(app.db).deadline_seconds,
  };
  const results: (Item & { answer: Answer; found: boolean })[] = [];
  const began = performance.now();
  for (const item of chosen) {
    job.progress(`${model.name} is reading`, results.length / chosen.length);
    const passages = documents.get(item.document) ?? [];
    const { spans, found } = excerptsFor(item, passages, style === 'single' ? EXCERPTS.question : Infinity);
    const reader = {
      instructions: readPrompt(app.root, 'read'),
      firm: 'a party to this agreement',
      agent: 'RC',
      excerpts: new Excerpts(passages),
    };
    results.push({ ...item, found, answer: await answerTo(app, job, asker, reader, item, spans) });
  }

  const { stated = [], silent = [] } = Object.groupBy(results, ({ label }) =>
    label === 'not stated' ? 'silent' : 'stated',
  );
  const times = (some: typeof results, is: (result: (typeof results)[number]) => boolean): number =>
    sum(some.map((each) => Number(is(each))));
  const isRight = ({ answer, label }: (typeof results)[number]): boolean => answer === label;
  const answered = results.filter(({ answer }) => answer !== 'not stated');
  // A reading is only ever an answer, so what counts is how often an answer is right.
  const reliability =
    answered.length < FEWEST_ANSWERS
      ? null
      : Math.min(0.95, Math.max(0.5, Number((times(answered, isRight) / answered.length).toFixed(2))));
  if (reliability !== null) rememberReliability(app.db, model, style, reliability);
  const leftOpen = times(stated, ({ answer }) => answer === 'not stated');
  return {
    model: model.name,
    style,
    seed,
    asked: results.length,
    labelled: all.length,
    stated: {
      right: times(stated, isRight),
      wrong: stated.length - times(stated, isRight) - leftOpen,
      left_open: leftOpen,
    },
    silent: { right: times(silent, isRight), made_up: silent.length - times(silent, isRight) },
    accuracy: times(results, isRight) / results.length,
    found: { count: times(stated, ({ found }) => found), of: stated.length },
    reliability,
    seconds_per_question: (performance.now() - began) / 1000 / results.length,
    items: results.map(({ document, ask, label, answer }) => ({ document, question: ask, label, answer })),
  };
}
