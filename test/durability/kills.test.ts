// Kills the app at seeded moments. `npm run prove:durable` makes 100 kills, and `npm test` five.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { databaseFile, openDatabase } from '@main/store/database';
import { upTo } from '@shared/collections';
import Database from 'better-sqlite3-multiple-ciphers';
import { afterAll, describe, expect, test } from 'vitest';
import { randomStream } from '../estimate/model/histories';
import { ELECTRON, Laptop, ROOT, THREE_AGENTS } from '../support/app';
import { standInOllama } from '../support/ollama';
import { addNote, recordOf } from '../support/records';
import { runFileOf } from '../support/run-files';
import { openWindow } from '../support/window';

/** Work that has just begun. `check` runs after the kill. */
interface Work {
  child: ChildProcess;
  finished: Promise<unknown>;
  check: (db: Database.Database) => unknown;
}

const record = recordOf({ liquidity: { ME: 42, LS: 75, FC: 78 } });
const column = (db: Database.Database, sql: string) => db.prepare(sql).pluck().all();
const NOTES = "SELECT id FROM entries WHERE kind = 'note'";

function says(child: ChildProcess, words: string): Promise<void> {
  return new Promise((resolve) => child.stderr!.on('data', (line) => String(line).includes(words) && resolve()));
}

/** Makes requests from the window one after another, and keeps those that were acknowledged. */
async function inWindow(laptop: Laptop, requests: [string, object][]) {
  const { app, ask } = await openWindow(laptop);
  const acknowledged: unknown[] = [];
  await ask('runs.list', {});
  const all = async () => {
    for (const [name, input] of requests) acknowledged.push(await ask(name, input));
  };
  return {
    child: app.process(),
    acknowledged,
    finished: all().catch((error) => expect(String(error)).toMatch(/closed|crashed/i)),
  };
}

const SCENARIOS: Record<string, (laptop: Laptop) => Promise<Work>> = {
  async import(laptop) {
    const files = upTo(4).map((n) => laptop.write(`${n}.txt`, `Report ${n} on deposits.\n\n`.repeat(5000)));
    const { acknowledged, ...work } = await inWindow(laptop, [
      ['entities.save', { id: 'e', name: 'Bank', overview: 'A bank.' }],
      ...files.map((file): [string, object] => ['documents.add', { entity: 'e', files: [file] }]),
    ]);
    const whole =
      "SELECT hash FROM entity_documents JOIN documents USING (hash) WHERE json_array_length(excerpts) = info ->> 'passages' AND length(bytes) = info ->> 'bytes'";
    return {
      ...work,
      check: (db) => {
        expect(column(db, whole).length).toBeGreaterThanOrEqual(acknowledged.length - 1);
        expect(column(db, whole)).toHaveLength(column(db, 'SELECT hash FROM documents').length);
      },
    };
  },

  async run(laptop) {
    const ollama = await standInOllama();
    const { child, ended } = laptop.start('run', laptop.writeCase(), ...ollama.flags, ...THREE_AGENTS);
    await says(child, 'Run ');
    const check = async () => {
      const { stderr } = await ended;
      const run = await laptop.json('resume', /^Run (\S+)/m.exec(stderr)![1]!);
      expect(run).toMatchObject({ status: 'complete', map: [{ spread: 36 }, {}, {}, {}] });
      for (const [, agent] of stderr.matchAll(/^([A-Z]{2}) .*: done/gm))
        expect(ollama.calls.by(agent!)).toHaveLength(1);
    };
    return { child, finished: ended, check };
  },

  async annotation(laptop) {
    await laptop.json('import', laptop.write('run.dissensus', await runFileOf(record)));
    const note = {
      run: record.inputs.id,
      author: 'Treasury',
      content: { type: 'comment', dimension: 'liquidity', text: 'Too high.' },
    };
    const { acknowledged, ...work } = await inWindow(
      laptop,
      upTo(60).map(() => ['review.note', note]),
    );
    return { ...work, check: (db) => expect(column(db, NOTES)).toEqual(expect.arrayContaining(acknowledged)) };
  },

  async merge(laptop) {
    await laptop.json('import', laptop.write('run.dissensus', await runFileOf(record)));
    const reviewed = structuredClone(record);
    for (const n of upTo(3000))
      addNote(reviewed, 'Treasury', { type: 'comment', dimension: 'liquidity', text: `Note ${n}.` });
    const { child, ended } = laptop.start('import', laptop.write('back.dissensus', await runFileOf(reviewed)));
    await says(child, 'Checking');
    const check = async (db: Database.Database) => {
      expect((await ended).stdout.includes('Merged') ? [3000] : [0, 3000]).toContain(column(db, NOTES).length);
      expect((await laptop.json('import', 'back.dissensus')).annotations).toHaveLength(3000);
    };
    return { child, finished: ended, check };
  },

  async migration(laptop) {
    const earlier = openDatabase(laptop.data);
    earlier
      .exec(
        'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000) INSERT INTO drafts SELECT i, NULL, NULL, hex(randomblob(4000)) FROM n',
      )
      .close();
    const migrate = () => spawn(ELECTRON, ['test/durability/migrate.js', laptop.data], { cwd: ROOT });
    const child = migrate();
    const finished = once(child, 'exit');
    await says(child, 'Migrating');
    const check = async (db: Database.Database) => {
      expect(await once(migrate(), 'exit')).toEqual([0, null]);
      expect(column(db, 'SELECT count(*) FROM drafts WHERE copy = body')).toEqual([2000]);
    };
    return { child, finished, check };
  },
};

const KILLS_EACH = Number(process.env.DISSENSUS_KILLS ?? 5) / Object.keys(SCENARIOS).length;
const random = randomStream(7);
const tally = { kills: 0, inMidWork: 0 };
afterAll(() => console.log(`${tally.kills} kills, ${tally.inMidWork} of them before the work had finished.`));

describe.each(Object.entries(SCENARIOS))('%s', (_name, begin) => {
  let milliseconds = 0;

  test('left alone, it finishes', async () => {
    const laptop = new Laptop();
    const { finished, check } = await begin(laptop);
    const began = performance.now();
    await finished;
    milliseconds = performance.now() - began;
    await assertSound(laptop, check);
  });

  test.each(upTo(KILLS_EACH).map(() => Math.floor(100 * random())))(
    'killed %i hundredths in, it has lost nothing',
    async (hundredths) => {
      const laptop = new Laptop();
      const { child, finished, check } = await begin(laptop);
      const inMidWork = await Promise.race([
        sleep((milliseconds * hundredths) / 100, true),
        finished.then(() => false),
      ]);
      child.kill('SIGKILL');
      await finished;
      tally.kills++;
      tally.inMidWork += Number(inMidWork);
      await assertSound(laptop, check);
    },
  );
});

async function assertSound(laptop: Laptop, check: Work['check']): Promise<void> {
  const db = new Database(databaseFile(laptop.data), { timeout: 30_000 });
  try {
    expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(db.pragma('foreign_key_check')).toEqual([]);
    await check(db);
  } finally {
    db.close();
  }
}
