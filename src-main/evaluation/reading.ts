// Judges a reader alone, with the very requests that a run makes.
import path from 'node:path';
import { unique } from '@shared/collections';
import { type ReadingEvaluation, SHORT_TEST } from '@shared/reading-test';
import type { RunOptions } from '@shared/workspace';
import type { App } from '../app';
import type { Job } from '../system/job';
import { EXCERPTS, batchStep, figureStep, questionStep } from '../plan';
import { measuredReliability, rememberReading } from '../models/reader-trust';
import { type LoneReader, openReader } from '../run';
import { contractQuestions } from './labelled-contracts';
import { SILENT, type TestQuestion, shortTest } from './short-test';

/** With fewer answers than this, a share of right ones says too little to trust a reader by. */
const FEWEST_ANSWERS = 10;

interface Result extends Pick<TestQuestion, 'document' | 'ask' | 'label'> {
  answer: string;
  found: boolean;
}

/** As in a run: an unusable reply, silence and a conflict all leave the question open. */
async function resultOf(lone: LoneReader, question: TestQuestion): Promise<Result> {
  const { document, ask, words, figure, label, firm, passages, excerpts } = question;
  const isBatched = lone.model.reader?.style === 'batched';
  const { spans, found } = excerpts(isBatched ? Infinity : EXCERPTS.question);
  const [reader, wanted] = [lone.of(firm, passages), { fact: '', ask, words, figure, spans }];
  const alone = figure ? [figureStep(reader, wanted)] : spans.map((span) => questionStep(reader, wanted, span));
  const answers: string[] = [];
  for (const step of isBatched && spans.length > 0 ? [batchStep(reader, [wanted])] : alone)
    for (const { answer, quantity } of (await lone.ask(step)) ?? [])
      if (answer !== SILENT) answers.push(quantity ? String(quantity.value) : answer);
  const [answer = SILENT, other] = unique(answers);
  return { document, ask, label, found, answer: other ? SILENT : answer };
}

/** With no folder of labelled contracts, it is the short test. */
export async function evaluateReading(
  app: App,
  job: Job,
  { folder, sample, options }: { folder?: string; sample: number; options: RunOptions },
): Promise<ReadingEvaluation> {
  const seed = options.seed ?? 1;
  const { questions, labelled } = folder ? await contractQuestions(job, folder, sample, seed) : shortTest(app.root);
  using lone = await openReader(app, job, { options, entityId: null, purpose: 'a reading test' });
  const { model } = lone;
  const results: Result[] = [];
  const began = performance.now();
  for (const question of questions) {
    job.progress(`${model.name} is reading`, results.length / questions.length);
    results.push(await resultOf(lone, question));
  }

  const { stated = [], silent = [] } = Object.groupBy(results, ({ label }) => (label === SILENT ? 'silent' : 'stated'));
  const right = (some: Result[]): number => some.filter(({ answer, label }) => answer === label).length;
  const answered = results.filter(({ answer }) => answer !== SILENT);
  const leftOpen = stated.filter(({ answer }) => answer === SILENT).length;
  const result = {
    model: model.name,
    provider: model.provider,
    style: model.reader?.style ?? 'single',
    think: model.think,
    test: folder ? `${path.basename(folder)} (sample ${results.length}, seed ${seed})` : SHORT_TEST,
    at: new Date().toISOString(),
    asked: results.length,
    stated: { right: right(stated), wrong: stated.length - right(stated) - leftOpen, left_open: leftOpen },
    silent: { right: right(silent), made_up: silent.length - right(silent) },
    accuracy: right(results) / results.length,
    // A reading is only ever an answer, so what counts is how often an answer is right.
    reliability:
      answered.length < FEWEST_ANSWERS
        ? null
        : Math.min(0.95, Math.max(0.5, Number((right(answered) / answered.length).toFixed(2)))),
    seconds_per_question: (performance.now() - began) / 1000 / results.length,
  };
  rememberReading(app.db, model, result);
  return {
    ...result,
    seed,
    labelled,
    found: { count: stated.filter(({ found }) => found).length, of: stated.length },
    trusted_at: measuredReliability(app.db, model, result.style) ?? null,
    items: results.map(({ document, ask, label, answer }) => ({ document, question: ask, label, answer })),
  };
}
