// Kills the app at seeded moments. `npm run prove:durable` makes 1,000 kills, and `npm test` one in each kind of work.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { importRun } from '@main/publish/import-run';
import { type DataKey, deriveKey, newSalt } from '@main/store/cipher';
import { type Db, connect, copyDatabase, databaseFile, openDatabase, withConnection } from '@main/store/database';
import { encryptFolder, folderSalt } from '@main/store/encryption';
import { examine } from '@main/store/examine';
import { openStore } from '@main/store/open';
import { setAside } from '@main/store/recovery';
import { keyFromPassphrase } from '@main/store/unlock';
import { upTo } from '@shared/collections';
import { describe, expect, test } from 'vitest';
import { randomStream } from '../estimate/model/histories';
import { ELECTRON, Laptop, ROOT, THREE_AGENTS, filesHolding } from '../support/app';
import { standInOllama } from '../support/ollama';
import { addNote, recordOf } from '../support/records';
import { bundleOf, runFileOf, storeRun } from '../support/run-files';
import { openWindow } from '../support/window';

/** Work that has just begun. `check` runs after the kill. */
interface Work {
  child: ChildProcess;
  finished: Promise<unknown>;
  check: (db: Db, key: DataKey | null) => unknown;
  /** It makes a database from a later version, which today's app would refuse. */
  isLater?: true;
}

const record = recordOf({ liquidity: { ME: 42, LS: 75, FC: 78 } });
const NOTES_SENT = 1000;
const reviewed = structuredClone(record);
for (const n of upTo(NOTES_SENT))
  addNote(reviewed, 'Treasury', { type: 'comment', dimension: 'liquidity', text: `Note ${n}.` });
const REVIEWED = await runFileOf(reviewed);
const column = (db: Db, sql: string) => db.prepare(sql).pluck().all();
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
    finished: all().catch((error) => {
      expect(String(error)).toMatch(/closed|crashed/i);
    }),
  };
}

const PASSPHRASE = 'correct horse battery';
const RUNS = 'SELECT id FROM runs';
const DRAFTS = 500;

/** One run, and enough else that copying the database takes a while. */
function fill(folder: string): string {
  const id = storeRun(folder);
  const rows = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${DRAFTS})`;
  openDatabase(folder).exec(`${rows} INSERT INTO drafts SELECT i, NULL, NULL, hex(randomblob(8000)) FROM n`).close();
  return id;
}

/** The runs of a database that `fill` made, which must still be whole. */
function runsOf(db: Db): unknown[] {
  expect([examine(db), column(db, 'SELECT count(*) FROM drafts')]).toEqual([{ general: [], runs: [] }, [DRAFTS]]);
  return column(db, RUNS);
}

function runsSetAside({ data }: Laptop, key: DataKey | null): unknown[] {
  const files = readdirSync(data, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /^set-aside.*\.db$/.test(name),
  );
  return files.flatMap((name) => withConnection(path.join(data, name), key, runsOf));
}

async function command(laptop: Laptop, firstWords: string, ...args: string[]) {
  const { child, ended } = laptop.start(...args);
  await Promise.race([says(child, firstWords), ended.then(({ stderr }) => expect(stderr).toContain(firstWords))]);
  return { child, finished: ended };
}

async function changeOfEncryption(laptop: Laptop, way: 'encrypt' | 'decrypt'): Promise<Work> {
  const earlier = fill(laptop.data);
  setAside(laptop.data);
  const id = fill(laptop.data);
  if (way === 'decrypt') encryptFolder(laptop.data, await deriveKey(PASSPHRASE, newSalt()));
  const work = await command(laptop, 'crypting', way);
  const check = async (db: Db, key: DataKey | null) => {
    expect([runsOf(db), runsSetAside(laptop, key)]).toEqual([[id], [earlier]]);
    if (key) expect(filesHolding(laptop.data, 'Eligible collateral')).toEqual([]);
    if ((await work.finished).stdout) expect(key !== null).toBe(way === 'encrypt');
  };
  return { ...work, check };
}

const SCENARIOS: Record<string, (laptop: Laptop) => Promise<Work>> = {
  async documents(laptop) {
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
    storeRun(laptop.data, record);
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
    storeRun(laptop.data, record);
    const work = await command(laptop, 'Checking', 'import', laptop.write('back.dissensus', REVIEWED));
    const check = async (db: Db) => {
      expect((await work.finished).stdout ? [NOTES_SENT] : [0, NOTES_SENT]).toContain(column(db, NOTES).length);
      importRun(db, bundleOf(reviewed));
      expect(column(db, NOTES)).toHaveLength(NOTES_SENT);
    };
    return { ...work, check };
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
    const check = async (db: Db) => {
      expect(await once(migrate(), 'exit')).toEqual([0, null]);
      expect(column(db, 'SELECT count(*) FROM drafts WHERE copy = body')).toEqual([2000]);
    };
    return { child, finished, check, isLater: true };
  },

  async import(laptop) {
    const work = await command(laptop, 'Checking', 'import', laptop.write('back.dissensus', REVIEWED));
    const check = async (db: Db) => {
      const stored = [column(db, RUNS).length, column(db, NOTES).length];
      expect([[1, NOTES_SENT], ...((await work.finished).stdout ? [] : [[0, 0]])]).toContainEqual(stored);
    };
    return { ...work, check };
  },

  async backup(laptop) {
    const id = fill(laptop.data);
    const file = laptop.write('backup.db', 'An earlier back-up.');
    const work = await command(laptop, 'Backing up', 'backup', file);
    const check = async (db: Db) => {
      expect([runsOf(db), readdirSync(laptop.folder).toSorted()]).toEqual([[id], ['backup.db', 'data']]);
      const isEarlier = !(await work.finished).stdout && readFileSync(file, 'utf8') === 'An earlier back-up.';
      if (!isEarlier) expect(withConnection(file, null, runsOf)).toEqual([id]);
    };
    return { ...work, check };
  },

  async restore(laptop) {
    const [id, restored] = [fill(laptop.data), fill(laptop.path('other'))];
    copyDatabase(
      { file: databaseFile(laptop.path('other')), key: null },
      { file: laptop.path('backup.db'), key: null },
    );
    const work = await command(laptop, 'Checking', 'restore', 'backup.db');
    const check = async (db: Db) => {
      const states = [[[restored], [id]], ...((await work.finished).stdout ? [] : [[[id], []]])];
      expect(states).toContainEqual([runsOf(db), runsSetAside(laptop, null)]);
    };
    return { ...work, check };
  },

  encrypt: (laptop) => changeOfEncryption(laptop, 'encrypt'),
  decrypt: (laptop) => changeOfEncryption(laptop, 'decrypt'),
};

const KINDS = Object.keys(SCENARIOS).length;
const KILLS_EACH = Math.ceil(Number(process.env.DISSENSUS_KILLS ?? KINDS) / KINDS);
const random = randomStream(7);
const tally = { kills: 0, inMidWork: 0, recovered: 0 };
const newLaptop = () => new Laptop({ DISSENSUS_DATA_PASSPHRASE: PASSPHRASE });

describe.each(Object.entries(SCENARIOS))('%s', (_name, begin) => {
  let milliseconds = 0;

  test('left alone, it finishes', async () => {
    const laptop = newLaptop();
    const work = await begin(laptop);
    const began = performance.now();
    await work.finished;
    milliseconds = performance.now() - began;
    await assertSound(laptop, work);
  });

  test.each(upTo(KILLS_EACH).map(() => Math.floor(100 * random())))(
    'killed %i hundredths in, it has lost nothing',
    async (hundredths) => {
      const laptop = newLaptop();
      const work = await begin(laptop);
      const wasAlive = await Promise.race([
        sleep((milliseconds * hundredths) / 100, true),
        work.finished.then(() => false),
      ]);
      work.child.kill('SIGKILL');
      // A command that has printed its result is only closing.
      const { stdout } = Object(await work.finished);
      tally.kills++;
      tally.inMidWork += Number(wasAlive && !stdout);
      await assertSound(laptop, work);
    },
  );
});

test('enough of the kills landed in mid-work to prove something', () => {
  const { kills, inMidWork, recovered } = tally;
  console.log(
    `${kills} kills, ${inMidWork} of them in mid-work. After ${recovered}, the next start had something to finish or undo.`,
  );
  expect(kills).toBe(KILLS_EACH * KINDS);
  expect(inMidWork).toBeGreaterThanOrEqual(KILLS_EACH > 1 ? kills / 2 : 1);
});

/** Opens the folder as the next start would. */
async function reopen({ data }: Laptop) {
  const salt = folderSalt(data);
  const key = salt === null ? null : await keyFromPassphrase(data, PASSPHRASE, salt);
  const { db, damagedDatabase, recovered } = openStore(data, { exclusively: (work) => work() }, key);
  expect(damagedDatabase).toBeNull();
  tally.recovered += Number(recovered.length > 0);
  return { db, key };
}

async function assertSound(laptop: Laptop, { check, isLater }: Work): Promise<void> {
  const { db, key } = isLater ? { db: connect(databaseFile(laptop.data), null), key: null } : await reopen(laptop);
  try {
    expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(db.pragma('foreign_key_check')).toEqual([]);
    await check(db, key);
  } finally {
    db.close();
  }
}
