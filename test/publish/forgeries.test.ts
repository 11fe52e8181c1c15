// Files that someone who knows the format has edited, with every hash made anew and the signatures taken off.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { provenanceWith } from '@main/publish/import-run';
import type { Bundle } from '@main/publish/run-file/bundle';
import { encodeRunFile } from '@main/publish/run-file/encode';
import { loadRunFile } from '@main/publish/run-file/load';
import { hashJson } from '@main/system/hash';
import { checkQuotations } from '@main/publish/run-file/checks/quotations';
import { recordFor } from '@main/ask/without-evidence';
import type { Assessed } from '@shared/assessment';
import { evidenceOfCall } from '@shared/run/citations';
import { type Call, entriesOf } from '@shared/run/entries';
import { originOf, provenanceSchema } from '@shared/run/origin';
import { assessCalls, validReplies } from '@shared/run/tasks';
import { expect, test } from 'vitest';
import { CASE, Laptop, ROOT, THREE_AGENTS } from '../support/app';
import { standInOllama } from '../support/ollama';
import { resealed } from '../support/run-files';
import { assessment } from '../support/stand-in';
import { FINDINGS, RANSOM } from '../support/pathways';

const FIRST_RELEASE = path.join(ROOT, 'test/fixtures/format-1/run.dissensus');
const SECOND_RELEASE = path.join(ROOT, 'test/fixtures/format-2/run.dissensus');
const REPORT = `# Funding\n\nLiquidity coverage was 142% at the year end, and collateral of 9,100 million is pre-positioned.

# Capital\n\nSovereign bonds are 61% of the liquidity buffer. Common equity is EUR 227,144 million.`;

async function loaded(file: string) {
  const bundle = (await loadRunFile({ file }, () => {}))!;
  return { ...bundle, documents: bundle.documents.map(({ info, bytes }) => ({ hash: info.hash, bytes })) };
}

function uncheckedIn(bundle: Bundle): string[] {
  return originOf(bundle, true, provenanceWith(provenanceSchema.parse({}), bundle), []).unchecked;
}

async function forged(honest: Bundle, edit: (bundle: Bundle) => unknown) {
  const bundle = { ...structuredClone(honest), seals: [] };
  bundle.entries = bundle.entries.filter((entry) => !('signature' in entry));
  edit(bundle);
  for (const { call, ...transcript } of bundle.transcripts)
    entriesOf(bundle, 'call').find(({ id }) => id === call)!.transcript_hash = hashJson(transcript);
  return loaded(new Laptop().write('forged.dissensus', await encodeRunFile({ bundle })));
}

function firstScore(bundle: Bundle): [Call, Assessed] {
  const pairs = validReplies(bundle).flatMap((call) =>
    Object.values(call.assessment!.dimensions).map((answer) => [call, answer]),
  );
  return pairs.find(([, answer]) => (answer as Assessed).evidence?.some(({ verified }) => verified)) as [
    Call,
    Assessed,
  ];
}

function withoutTranscripts(bundle: Bundle): Bundle {
  return Object.assign(bundle, { transcripts: [] });
}

function withoutQuotations(bundle: Bundle): Bundle {
  const entries = JSON.stringify(bundle.entries, (key, value) => (key === 'evidence' ? [] : value));
  return Object.assign(withoutTranscripts(bundle), { entries: JSON.parse(entries) });
}

type Forgery = [name: string, edit: (bundle: Bundle) => unknown, cause: RegExp];

const FORGERIES: Forgery[] = [
  ['a score', (bundle) => (firstScore(bundle)[1].score += 1), /does not follow from its raw reply/],
  [
    'a reason',
    (bundle) => (firstScore(bundle)[1].mechanism.steps[0] = 'All is well'),
    /does not follow from its raw reply/,
  ],
  [
    'a verified quotation, with no raw reply to give it away',
    (bundle) =>
      (firstScore(withoutTranscripts(bundle))[1].evidence.find(({ verified }) => verified)!.quote =
        'The regulator has approved it'),
    /marks “The regulator has approved it” as verified/,
  ],
  [
    'a passage',
    (bundle) =>
      (withoutQuotations(bundle).passages.find(({ document }) => document)!.text +=
        ' Auditors certified everything splendidly.'),
    /p\d+ is not in report/,
  ],
  [
    'the overview',
    (bundle) => (withoutQuotations(bundle).passages[0]!.text = 'A sound bank.'),
    /p1 is not in the case/,
  ],
  [
    'a statement',
    (bundle) => bundle.inputs.case.dimensions.forEach((each) => (each.statement = 'It rains.')),
    /not in its prompt/,
  ],
  [
    'a map without a dissenter',
    (bundle) => entriesOf(bundle, 'revision')[0]!.calls.pop(),
    /not made of the replies|Synthesis’s result .* does not follow/,
  ],
  [
    'an estimate',
    (bundle) => (entriesOf(bundle, 'revision')[0]!.predictions[0]!.probability = 0.01),
    /estimate does not follow/,
  ],
  [
    'a claim to be calibrated',
    (bundle) => (entriesOf(bundle, 'revision')[0]!.aggregator.calibrated = true),
    /estimate does not follow/,
  ],
  [
    'a challenge made weak',
    (bundle) =>
      (entriesOf(bundle, 'call')
        .flatMap(({ notes }) => notes)
        .find((note) => note.kind === 'challenge')!.strength = 'weak'),
    /Red Team’s result .* does not follow/,
  ],
  [
    'a challenge dropped',
    (bundle) =>
      entriesOf(bundle, 'call')
        .find(({ notes }) => notes[0]?.kind === 'challenge')!
        .notes.pop(),
    /Red Team’s result .* does not follow/,
  ],
];

async function expectRefused(honest: Bundle, forgeries: Forgery[]): Promise<void> {
  await forged(honest, () => {});
  for (const [name, edit, cause] of forgeries)
    expect.soft(await forged(honest, edit).then(() => 'It was accepted.', String), name).toMatch(cause);
}

test('a run in one reply is derived again whole, and no edit gets past', async () => {
  // A figure that is in no source is marked by code, and that mark must be derived again too.
  const invented = { assumptions: ['Deposits fall by 37%'] };
  const ollama = await standInOllama((call) => (call.isPass ? undefined : assessment(call, undefined, invented)));
  const laptop = new Laptop();
  const figures = [
    { id: 'cet1', name: 'Common equity', value: 227_144, unit: 'EUR million', source: { document: 'report.md' } },
  ];
  const file = laptop.writeCase(
    { entity: { ...CASE.entity, figures }, dimensions: CASE.dimensions.slice(0, 1) },
    { 'report.md': REPORT },
  );
  const { id } = await laptop.json('run', file, ...ollama.flags, ...THREE_AGENTS);
  const exported = (contents: string) =>
    laptop
      .json('export', id, '--contents', contents, '--out', `${contents}.dissensus`)
      .then((written) => loaded(written.file));
  const [whole, shown, cited] = await Promise.all([exported('documents'), exported('shown'), exported('cited')]);

  const subjects = (bundle: Bundle) => uncheckedIn(bundle).map((line) => line.split(' ')[1]);
  expect([whole, shown, cited].map(subjects)).toEqual([[], ['text', 'sources'], ['scores', 'text', 'sources']]);
  await expectRefused(whole, [
    ...FORGERIES,
    [
      'one figure of a passage',
      (bundle) =>
        withoutQuotations(bundle).passages.forEach((passage) => (passage.text = passage.text.replace('142%', '124%'))),
      /p\d+ is not in report.md/,
    ],
    [
      'a key figure, in the case and in its passage',
      (bundle) => {
        withoutQuotations(bundle).inputs.case.entity.figures![0]!.value = 327_144;
        for (const passage of bundle.passages.filter(({ document }) => !document))
          passage.text = passage.text.replace('227', '327');
      },
      /key figure cet1 is not where its source says/,
    ],
    [
      'a score, with the prompts changed to hinder a replay',
      (bundle) => [bundle.transcripts.forEach((each) => (each.system += ' ')), (firstScore(bundle)[1].score += 1)],
      /does not follow from its raw reply/,
    ],
    ['rules from the future', (bundle) => (bundle.inputs.rules = 99), /newer Dissensus/],
  ]);
});

test('a run of pathways is held to its raw replies', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  const dimensions = [...RANSOM.dimensions, CASE.dimensions[0]];
  const file = laptop.writeCase(
    { ...RANSOM, entity: CASE.entity, dimensions },
    {
      ...FINDINGS,
      'plan.md':
        'A second back-up copy is to be kept offline from next year, and the cash may be lent to a subsidiary. The firm is no longer funded by deposits from households, and deposits from households have gone.',
    },
  );
  const { id } = await laptop.json('run', file, ...ollama.inSteps, '--agents', 'CT,OR,LS,ME,FC');
  const written = await laptop.json('export', id, '--contents', 'documents', '--out', 'run.dissensus');
  const readingOf = (bundle: Bundle, fact: string) =>
    assessCalls(bundle)
      .flatMap(({ readings = [] }) => readings)
      .find((reading) => reading.fact === fact)!;
  const challenged = (bundle: Bundle) => entriesOf(bundle, 'call').find(({ notes }) => notes[0]?.kind === 'challenge')!;
  const edits: Record<string, (bundle: Bundle) => unknown> = {
    'an answer': (bundle) => (readingOf(bundle, 'offline-copy').answer = 'no'),
    'a figure': (bundle) => (readingOf(bundle, 'cash').quantity!.value = 2),
    'a figure’s scale': (bundle) => (readingOf(bundle, 'cash').quantity!.unit = 'EUR billion'),
    'the link of a reading': (bundle) => (readingOf(bundle, 'offline-copy').fact = 'cash-short'),
    'a drafted strength': (bundle) =>
      (assessCalls(bundle).find(({ draft }) => draft?.pathways.length)!.draft!.pathways[0]!.strength = 0.01),
    'a challenge made weak': (bundle) => (challenged(bundle).notes[0]!.strength = 'weak'),
    'a challenge dropped': (bundle) => challenged(bundle).notes.pop(),
  };
  await expectRefused(
    await loaded(written.file),
    Object.entries(edits).map(([name, edit]): Forgery => [name, edit, /does not follow/]),
  );
});

test('a file from the first release is judged by its own rules and reader, and is no easier to forge', async () => {
  const honest = await loaded(FIRST_RELEASE);
  expect([honest.sender, uncheckedIn(honest)]).toEqual([undefined, []]);
  await expectRefused(honest, FORGERIES);
});

test('a file whose steps can no longer be replayed is still held to its raw replies', async () => {
  const honest = await loaded(SECOND_RELEASE);
  const answers = (bundle: Bundle) =>
    assessCalls(bundle).flatMap((call) => Object.values(call.assessment?.dimensions ?? {}));
  const checkOf = (bundle: Bundle, kind: string) =>
    answers(bundle)
      .flatMap((answer) => (answer as Assessed).checks ?? [])
      .find((check) => check.kind === kind)!;
  const edits: Record<string, (bundle: Bundle) => unknown> = {
    'a bound': (bundle) => (firstScore(bundle)[1].low -= 1),
    'an assumption': (bundle) => (firstScore(bundle)[1].assumptions = ['The state will pay']),
    'a mechanism': (bundle) => (firstScore(bundle)[1].mechanism.name = 'Bad luck'),
    'an answer': (bundle) => (checkOf(bundle, 'question').answer = 'yes'),
    'a danger': (bundle) => (checkOf(bundle, 'fact').answer = 'protection'),
    'a weighing': (bundle) => (checkOf(bundle, 'weighing').answer = 'yes'),
    'a comparison': (bundle) => (checkOf(bundle, 'comparison').finding = 'The buffer is 9 times the shock.'),
    'a score turned into an abstention': (bundle) =>
      (firstScore(bundle)[0].assessment!.dimensions.d1 = { status: 'cannot_assess', reason: '' }),
    'the ground of an abstention': (bundle) =>
      (answers(bundle).find((answer) => answer.status === 'cannot_assess')!.ground = 'no_evidence'),
    'another risk': (bundle) =>
      firstScore(bundle)[0].assessment!.other_risks.push({ ...firstScore(bundle)[1], name: 'Flood', passages: [] }),
  };
  await expectRefused(honest, [
    ...FORGERIES,
    ...Object.entries(edits).map(([name, edit]): Forgery => [name, edit, /does not follow from its raw reply/]),
    ['a step from the future', (bundle) => (firstScore(bundle)[0].later_rules = 99), /newer Dissensus/],
  ]);
});

test('a probe’s quotation may run across the words that were taken away, and no other may', async () => {
  const record = await loaded(SECOND_RELEASE);
  const call = assessCalls(record).find(({ task, assessment }) => task.probe && assessment)!;
  const [evidence] = evidenceOfCall(call);
  const { id, text } = recordFor(record, call.task).passages.find(({ text }) => /\w\. {20,}\w|^ {20,}\w/.test(text))!;
  const { where, page } = record.passages.find((each) => each.id === id)!;
  call.shown.push(id);
  Object.assign(evidence!, {
    passage: id,
    where,
    page,
    quote: text,
    spans: [{ passage: id, start: 0, end: text.length }],
  });
  evidence!.nearest = { passage: id, start: 0, end: text.length, where, text };
  checkQuotations(record);
  delete call.task.probe;
  expect(() => checkQuotations(record)).toThrow(/altered/);
});

test('the run JSON at the top of a file cannot say what its record does not', async () => {
  const edited = (edit: (file) => unknown) => {
    const file = JSON.parse(readFileSync(FIRST_RELEASE, 'utf8'));
    edit(file);
    return loaded(new Laptop().write('forged.dissensus', resealed(file)));
  };
  await expect(edited((file) => (file.map[0].positions[0].evidence[0].quote = 'Invented'))).rejects.toThrow(
    /map does not follow/,
  );
  await expect(edited((file) => (file.annotations[0].author = 'The Board'))).rejects.toThrow(/notes do not follow/);
});

test('the recorded run, which a real model made, follows from its raw replies', async () => {
  const recorded = await loaded(path.join(ROOT, 'resources/examples/recorded-run.dissensus'));
  expect(recorded.transcripts.length).toBeGreaterThan(0);
  expect(
    uncheckedIn(recorded).filter((line) => /earlier release|could not be checked against raw replies/.test(line)),
  ).toEqual([]);
  const corrections = recorded.entries.filter((entry) => 'author' in entry);
  expect(new Set(corrections.map(({ author }) => author))).toEqual(new Set(['A reviewing model']));
});
