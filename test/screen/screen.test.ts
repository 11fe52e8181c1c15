import { readFileSync, writeFileSync } from 'node:fs';
import { dimensionEvidence } from '@main/find/selection';
import { paperOf } from '@main/publish/paper/content/paper';
import { readKinds } from '@main/find/screen/kinds';
import { phraseOf } from '@main/find/screen/phrases';
import { screenDocuments } from '@main/find/screen/screen';
import { expect, test } from 'vitest';
import { CASE, Laptop, ROOT, temporaryFolder } from '../support/app';
import { read } from '../support/documents';
import { standInOllama } from '../support/ollama';
import { FINDINGS, RANSOM, THEIR_AGENTS } from '../support/pathways';
import { openWindow, see } from '../support/window';

const PENALTY = 'In March 2026 the Company agreed to pay a civil penalty of EUR 40 million to its supervisor.';
const REPORT = `# Risks

We could be required to pay penalties if we fail to comply with the law. A downgrade may follow.

# Controls

We have not identified any material weakness. There is no substantial doubt about our ability to continue as a going concern.

# Legal matters

${PENALTY}

# Other proceedings

In May 2026 a supplier filed a lawsuit against the Company over a late delivery.

# Costs

Costs rose because in 2026 the Company paid a civil penalty of EUR 40 million to the supervisor.
`;

const CONTRACT = `# Services

This Agreement binds the parties for three years. The Provider shall host the Customer's ledger.

# Ending

Either party may terminate this Agreement for convenience on ten days' notice.

# Liability

The Provider's total liability under this Agreement shall not exceed the fees of one month.

# Notices

Each party shall send notices to the other party's insurance broker.
`;

async function documentOf(text: string) {
  const { excerpts } = await read('report.md', text);
  return { info: { name: 'report.md', hash: 'h', kind: 'markdown' } as never, excerpts };
}

async function screened(text: string, { marks = [], dataFolder = temporaryFolder() } = {}) {
  return screenDocuments({ documents: [await documentOf(text)], marks, kinds: readKinds({ root: ROOT, dataFolder }) });
}

test('a phrase has parts in order, other wordings and open endings, and nothing in it is a pattern', () => {
  const phrase = phraseOf('terminat* / cancel … without cause');
  expect(
    ['It may Terminate this without cause.', 'Without cause it may cancel.', 'It is cancelled without cause.'].map(
      phrase,
    ),
  ).toEqual([7, -1, -1]);
  expect(['a (b+ c', 'a bbb c'].map(phraseOf('(b+'))).toEqual([2, -1]);
});

test('what happened is flagged once, gravest first, and what is supposed or denied is not', async () => {
  const { flags } = await screened(REPORT);
  expect(flags.map(({ kind }) => kind)).toEqual(['penalty', 'litigation']);
  expect(flags[0]).toMatchObject({ text: PENALTY, repeated: ['report.md, Costs'] });
});

test('an excluded passage is not screened', async () => {
  const { flags, coverage } = await screened(REPORT);
  const after = await screened(REPORT, {
    marks: [{ document: 'h', index: flags[1]!.at.index, mark: { kind: 'exclude' } }] as never,
  });
  expect([after.flags.length, after.coverage[0]!.screened]).toEqual([1, coverage[0]!.screened - 1]);
});

test('a contract gets its terms, and a mere mention is not one', async () => {
  const { flags, coverage } = await screened(CONTRACT);
  const found = flags.filter(({ state }) => state === 'found');
  expect(found.map(({ kind }) => kind).toSorted()).toEqual(['liability-cap', 'termination-for-convenience']);
  expect(flags.find(({ kind }) => kind === 'insurance')?.state).toBe('near');
  expect(coverage).toMatchObject([{ form: 'contract', not_found: expect.arrayContaining(['insurance', 'escrow']) }]);
});

test('the manual’s own kind is found, and a faulty one is refused with its file', async () => {
  const dataFolder = temporaryFolder();
  writeFileSync(
    `${dataFolder}/screen.yaml`,
    /```yaml\n(.*?)```/s.exec(readFileSync(`${ROOT}/docs/screen.md`, 'utf8'))![1]!,
  );
  expect((await screened('In 2026 our employees went on strike for nine days.', { dataFolder })).flags).toMatchObject([
    { kind: 'strike' },
  ]);
  writeFileSync(`${dataFolder}/screen.yaml`, 'filing: [{ id: strike }]');
  await expect(screened(REPORT, { dataFolder })).rejects.toThrow(/screen\.yaml: .*name/s);
});

test('“(continued)” does not state a continuity test', async () => {
  const documents = [await documentOf('(continued) Payments to shareholders are left out of the test.')];
  const dimensions = [
    { id: 'd', name: 'Payments', statement: 'Payments stop.', look_for: ['Payments continuity test'] },
  ];
  expect(dimensionEvidence({ documents, firstNumber: 1, marks: [], dimensions })[0]!.missing).toEqual([
    'Payments continuity test',
  ]);
});

test('a model confirms candidates or sets them aside', async () => {
  const ollama = await standInOllama(({ user }) => ({ answer: user.includes('civil penalty') ? 'yes' : 'unknown' }));
  const laptop = new Laptop();
  const screen = await laptop.json('screen', laptop.write('report.md', REPORT), ...ollama.inSteps);
  expect(screen).toMatchObject({
    flags: [{ kind: 'penalty', state: 'confirmed' }],
    rejected: [{ kind: 'litigation' }],
    coverage: [{ read: 2 }],
  });
});

test('a grave flag that no score weighs leads the findings and is on page one, and the next run says that it is gone', async () => {
  const laptop = new Laptop();
  const run = (documents, ...more: string[]) =>
    laptop.json('run', laptop.writeCase(RANSOM, documents), '--no-model', ...THEIR_AGENTS, ...more);
  const first = await run({ ...FINDINGS, 'report.md': REPORT });
  expect(first.findings[0]).toMatchObject({ kind: 'red_flag', title: 'Penalty or enforcement' });
  expect(JSON.stringify(paperOf(first).parts[0])).toContain(PENALTY);
  expect(first.coverage[1]).toMatchObject({ seen: 0, screened: first.documents[1].passages });

  await laptop.json('export', first.id, '--contents', 'cited', '--out', 'cited.dissensus');
  expect(readFileSync(laptop.path('cited.dissensus'), 'utf8')).not.toContain('civil penalty');
  expect((await laptop.json('verify', 'cited.dissensus')).ok).toBe(true);

  const later = await run(
    { ...FINDINGS, 'report.md': REPORT.replaceAll('civil penalty', 'dividend') },
    '--after',
    first.id,
  );
  expect(later.previous.flags).toEqual(['No longer flagged: penalty or enforcement, last time.']);
});

test('a flag is weighed once a score uses a key figure from its passage', async () => {
  const laptop = new Laptop();
  const figures = [
    { id: 'cash', name: 'Cash', value: 90, unit: 'EUR million' },
    { id: 'fine', name: 'Penalty', value: 40, unit: 'EUR million', source: { document: 'report.md' } },
  ];
  const flagsWhen = async (holds_if: string) => {
    const pathways = [{ agent: 'LS', name: 'A run', strength: 0.9, links: [{ id: 'high', holds_if, usual: 0.5 }] }];
    const dimensions = [{ id: 'run', name: 'Run', statement: 'Deposits run.', pathways }];
    const file = laptop.writeCase({ entity: { ...CASE.entity, figures }, dimensions }, { 'report.md': PENALTY });
    return (await laptop.json('run', file, '--no-model', '--agents', 'LS')).flags;
  };
  expect(await flagsWhen('cash < EUR 5 million')).toMatchObject([{ unweighed: true }]);
  expect(await flagsWhen('cash < fine')).toMatchObject([{ unweighed: false }]);
});

test('the window shows flags and terms as documents are added, and pins one or makes it a dimension or a link', async () => {
  const laptop = new Laptop();
  const { page, ask, button, dialog, go, inspect } = await openWindow(laptop);
  const { id } = await ask('cases.import', {
    file: laptop.writeCase({}, { 'report.md': REPORT, 'hosting.md': CONTRACT }),
  });
  await go('Runs');
  await go('Cases');
  await button('Example Bank').click();
  const terms = page.getByRole('table', { name: 'What was found in hosting.md' });
  await see(terms.getByRole('row', { name: /Duty to insure/ })).toContainText(
    'Not found. The nearest words are at Notices.',
  );
  await page.getByRole('table', { name: 'What was found in report.md' }).scrollIntoViewIfNeeded();
  await inspect('red-flags');
  await button('Legal matters').click();
  await see(dialog.locator('mark')).toHaveText(PENALTY);
  await page.keyboard.press('Escape');
  await button('Make a dimension of: Penalty or enforcement').click();
  await dialog.getByRole('button', { name: 'Sovereign spread shock' }).click();
  await see(button('Pin: Penalty or enforcement')).toHaveAttribute('aria-pressed', 'true');
  expect((await ask('cases.list', {})).find((each) => each.id === id).dimensions.at(-1).id).toBe('flag-penalty');

  await button('Make a link of: Penalty or enforcement').click();
  await dialog.getByRole('button', { name: 'Capital breach' }).click();
  await see(page.getByText('RC has a new route to “Capital breach”.')).toBeVisible();
  const run = await ask('runs.wait', {
    run: await ask('runs.start', { source: { case: id }, options: { noModel: true } }),
  });
  expect(run.to_check).toMatchObject([{ link: 'flag-penalty', passages: expect.any(Array) }]);
  expect(run.to_check[0].passages[0].text).toContain(PENALTY);
});
