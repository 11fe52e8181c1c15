import { readLibrary } from '@main/plan/cases/library';
import { buildRegister } from '@shared/register/build';
import { findTarget, takeAway, whoIs } from '@shared/register/loss';
import { lossCase } from '@shared/register/loss-case';
import { layOut, lossTree } from '@shared/register/tree';
import { caseBodySchema } from '@shared/workspace';
import { expect, test } from 'vitest';
import { exported, htmlElements, named, officeParts } from '../publish/paper/reading';
import { ROOT } from '../support/app';
import { recordOf, viewOf } from '../support/records';
import { bank, largeRegister, registerOf, sourceOf } from '../support/registers';

test('every scenario of the library is a valid case of its own family', () => {
  const library = readLibrary(ROOT);
  expect(library.filter(({ group }) => group === 'resilience')).toHaveLength(9);
  expect(new Set(library.map(({ id }) => id)).size).toBe(library.length);
  for (const { id, body } of library) {
    expect(caseBodySchema.parse(body).scenario.family).toBe(id);
    expect(body.scenario.parameters?.length).toBeGreaterThan(0);
  }
});

test('any loss makes a valid case that finds the same loss again, even of a provider named like a country', async () => {
  const described = bank();
  described.providers[3]!.name = 'BT';
  described.providers[4]!.name = 'US';
  described.functions[0]!.name = `Sales / ${'very '.repeat(55)}long`;
  const register = await registerOf(described);
  const families = readLibrary(ROOT).map(({ id }) => id);
  for (const holder of [...register.providers, 'US', 'IE']) {
    const who = whoIs(register, holder);
    const target = findTarget(register, who);
    expect(target.kind === 'country' ? target.country : target.providers[0]).toBe(holder);
    const { scenario } = caseBodySchema.parse(lossCase(takeAway(register, target), who));
    expect(scenario.without).toBe(who);
    expect(families).toContain(scenario.family);
  }
});

test('a graph of 200 contracts folds to a screenful, hides nothing uncounted, and overlaps nowhere', async () => {
  const register = await registerOf(largeRegister(200));
  const loss = takeAway(register, findTarget(register, 'IE'));
  const tree = lossTree(loss);
  const folded = layOut(loss, tree, 10);
  expect(folded.at(-1)?.row).toBeLessThan(23);
  const counted = folded.map(({ kind, title }) => (kind === 'folded' ? parseInt(title) : Number(kind === 'function')));
  expect(counted.reduce((total, each) => total + each)).toBe(200);
  const whole = layOut(loss, tree, 200);
  expect(whole.filter(({ kind }) => kind === 'function')).toHaveLength(200);
  for (const nodes of [folded, whole])
    for (const [at, node] of nodes.entries())
      if (nodes[at - 1]?.row === node.row) expect(node.left).toBeGreaterThan(nodes[at - 1]!.right);
});

test('a name that looks like a formula or markup stays text in the paper and the workbook', async () => {
  const [formula, markup] = ['=SUM(A1:A9)', '<script>x</script>'];
  const register = buildRegister(await sourceOf('list.csv', `Provider,Function\n${markup},${formula}\n`));
  const loss = { ...takeAway(register, findTarget(register, markup)), document: '' };
  const run = { ...viewOf(recordOf({ liquidity: { ME: 40, LS: 60 } })), loss };

  const html = htmlElements(await exported('html', run));
  expect(named(html, 'script')).toEqual([]);
  expect(named(html, 'text').map(({ text }) => text)).toEqual(expect.arrayContaining([markup, formula]));
  expect(named(officeParts(await exported('docx', run))['word/document.xml'], 'w:t').map(({ text }) => text)).toContain(
    markup,
  );
  const cells = Object.values(officeParts(await exported('xlsx', run))).flat();
  expect(named(cells, 'f')).toEqual([]);
  expect(named(cells, 't').map(({ text }) => text)).toContain(formula);
});
