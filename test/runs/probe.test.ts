import { expect, test } from 'vitest';
import { CASE, Laptop } from '../support/app';
import { standInOllama } from '../support/ollama';
import { assessment } from '../support/stand-in';
import { schemaOf } from '../support/steps';

const CLAUSE = 'The lender may call the whole loan at once after a downgrade.';
const DOCUMENTS = {
  'report.md': `The buffer is held in cash at the central bank. ${CLAUSE}`,
  'minutes.md': `The board met in May. ${CLAUSE}`,
};

test.each(['steps', 'one-reply'])(
  'in %s, a probe takes away every copy of what was cited, and changes no score',
  async (method) => {
    const ollama = await standInOllama(
      (call) => {
        if (call.isPass) return undefined;
        const score = call.user.includes(CLAUSE) || call.who === 'FC' ? 75 : 25;
        if (!call.step)
          return assessment(call, () => score, {
            evidence: [{ passage: 'p3', quote: 'may call the whole loan at once' }],
          });
        return {
          answer: { says: '', source: 'none', answer: 'unknown' },
          fact: { answer: score === 75 ? 'danger' : 'protection' },
          decisive: { fact: /^(\d+): The lender/m.exec(call.user)?.[1] ?? schemaOf(call).properties.fact?.enum[0] },
          verdict: { summary: 'It', so: 'So', likelihood: score === 75 ? 'high' : 'low' },
        }[call.step];
      },
      { probabilities: false },
    );
    const laptop = new Laptop();
    const file = laptop.writeCase({ dimensions: CASE.dimensions.slice(0, 1) }, DOCUMENTS);
    const run = await laptop.json('run', file, ...ollama.inSteps, '--method', method, '--agents', 'LS,FC');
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
  },
);
