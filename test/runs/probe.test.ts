import { expect, test } from 'vitest';
import { CASE, Laptop } from '../support/app';
import { standInOllama } from '../support/ollama';
import { assessment } from '../support/stand-in';

const CLAUSE = 'The lender may call the whole loan at once after a downgrade.';
const DOCUMENTS = {
  'report.md': `The buffer is held in cash at the central bank. ${CLAUSE}`,
  'minutes.md': `The board met in May. ${CLAUSE}`,
};

test('in one reply, a probe takes away every copy of what was cited, and changes no score', async () => {
  const ollama = await standInOllama((call) => {
    const score = call.user.includes(CLAUSE) || call.who === 'FC' ? 75 : 25;
    const evidence = [{ passage: 'p3', quote: 'may call the whole loan at once' }];
    return call.isPass ? undefined : assessment(call, () => score, { evidence });
  });
  const laptop = new Laptop();
  const file = laptop.writeCase({ dimensions: CASE.dimensions.slice(0, 1) }, DOCUMENTS);
  const run = await laptop.json('run', file, ...ollama.flags, '--agents', 'LS,FC');
  const before = ollama.calls.length;

  expect((await laptop.try('probe', run.id, 'liquidity')).stdout).toBe(
    'FC: 75, and 75 without the evidence that it cited. The score does not depend on that evidence.\n' +
      'LS: 75, and 25 without the evidence that it cited.\n',
  );
  const asked = [...ollama.calls].slice(before);
  expect(
    asked.filter(({ system, user }) => /lender may call the whole|after a downgrade\./.test(system + user)),
  ).toEqual([]);
  for (const { who, body } of asked) expect(body.options.seed).toBe(ollama.calls.by(who)[0].body.options.seed);

  const probed = await laptop.json('probe', run.id, 'liquidity');
  expect(ollama.calls).toHaveLength(before + asked.length);
  expect(probed).toMatchObject({ status: 'complete', revisions: run.revisions, map: run.map, agents: run.agents });
  expect(probed.map[0].positions.map(({ probe }) => probe.score)).toEqual([75, 25]);
  expect(await laptop.refusal('probe', run.id, 'other')).toMatch(/no dimension "other"/);

  await laptop.json('export', run.id, '--out', 'run.dissensus');
  expect((await new Laptop().json('import', laptop.path('run.dissensus'))).map[0].positions).toEqual(
    probed.map[0].positions,
  );
});
