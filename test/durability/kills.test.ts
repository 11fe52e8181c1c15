// Kills the app at seeded points of its work. `npm run prove:durable` makes 1,000 kills, and `npm test` one of each kind.
import type { ChildProcess } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { folderSalt } from '@main/store/encryption';
import { openStore } from '@main/store/open';
import { keyFromPassphrase } from '@main/store/unlock';
import { sum, upTo } from '@shared/collections';
import { afterAll, expect, test } from 'vitest';
import { randomStream } from '../estimate/model/histories';
import { ELECTRON, Laptop, ROOT } from '../support/app';
import { openWindow } from '../support/window';
import { KEY, PASSPHRASE, WORK, column } from './work';

type Kind = keyof typeof WORK;

/** `fraction` is how far into the work it falls. Without one, the work is left alone and its length is returned. */
type Kill = (fraction?: number, length?: number) => Promise<{ length: number; inMidWork: boolean }>;

const templates = mkdtempSync(path.join(tmpdir(), 'dissensus-test-'));
afterAll(() => rmSync(templates, { recursive: true, force: true }));
let recoveries = 0;

async function preparedLaptop(kind: Kind): Promise<Laptop> {
  const [laptop, template] = [new Laptop({ DISSENSUS_DATA_PASSPHRASE: PASSPHRASE }), path.join(templates, kind)];
  if (readdirSync(templates).includes(kind)) cpSync(template, laptop.folder, { recursive: true });
  else {
    await WORK[kind].prepare(laptop);
    cpSync(laptop.folder, template, { recursive: true });
  }
  return laptop;
}

async function argumentsOf(kind: Kind): Promise<string[]> {
  const { command } = WORK[kind];
  return Array.isArray(command) ? command : command();
}

/** Opens the folder as the next start would. */
async function assertSound(laptop: Laptop, check: (typeof WORK)[Kind]['check'], printed = { stdout: '', stderr: '' }) {
  const salt = folderSalt(laptop.data);
  const key = salt === null ? null : salt === KEY.salt ? KEY : await keyFromPassphrase(laptop.data, PASSPHRASE, salt);
  const { db, damagedDatabase, recovered } = openStore(laptop.data, { exclusively: (work) => work() }, key);
  try {
    expect(damagedDatabase).toBeNull();
    recoveries += Number(recovered.length > 0);
    expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(db.pragma('foreign_key_check')).toEqual([]);
    await check({ laptop, db, key, ...printed });
  } finally {
    db.close();
  }
}

function says(child: ChildProcess, words: string): Promise<void> {
  return new Promise((resolve) => child.stderr!.on('data', (line) => String(line).includes(words) && resolve()));
}

/** The command line in one process, killed at one of its writes. */
function atWrite(kind: Kind): Kill {
  let kills = 0;
  return async (fraction, writes = 0) => {
    const laptop = await preparedLaptop(kind);
    laptop.command = [ELECTRON, path.join(ROOT, 'test/durability/one-process.js'), '--'];
    const env = { ...laptop.env, ELECTRON_RUN_AS_NODE: '1', WORK_BEGINS: WORK[kind].begins };
    laptop.env = { ...env, KILLED_BY: kills++ % 2 === 1 ? 'itself' : 'the test' };
    if (fraction !== undefined) laptop.env.KILL_AT = String(Math.floor(fraction * writes));
    const { child, ended } = laptop.start(...(await argumentsOf(kind)));
    void says(child, 'Kill now').then(() => child.kill('SIGKILL'));
    const { status, stdout, stderr } = await ended;
    expect(status ?? 0, stderr).toBe(0);
    laptop.env = env;
    await assertSound(laptop, WORK[kind].check, { stdout, stderr });
    // A command that has printed its result is only closing.
    return { length: Number(/^Writes: (\d+)/m.exec(stderr)?.[1]), inMidWork: status === null && !stdout };
  };
}

async function byTheClock(child: ChildProcess, finished: Promise<unknown>, fraction?: number, milliseconds = 0) {
  const began = performance.now();
  const due = fraction === undefined ? [] : [sleep(fraction * milliseconds, true)];
  const inMidWork = await Promise.race([...due, finished.then(() => false)]);
  const length = performance.now() - began;
  child.kill('SIGKILL');
  await finished;
  return { length, inMidWork };
}

/** The whole app, whose workers and agents outlive it for a moment. */
function inWholeApp(kind: Kind): Kill {
  return async (fraction, milliseconds) => {
    const laptop = await preparedLaptop(kind);
    const { begins, check } = WORK[kind];
    const { child, ended } = laptop.start(...(await argumentsOf(kind)));
    await Promise.race([says(child, begins), ended.then(({ stderr }) => expect(stderr).toContain(begins))]);
    const { length, inMidWork } = await byTheClock(child, ended, fraction, milliseconds);
    const { status, stdout, stderr } = await ended;
    expect(status ?? 0, stderr).toBe(0);
    await assertSound(laptop, check, { stdout, stderr });
    return { length, inMidWork: inMidWork && !stdout };
  };
}

/** Adds documents in the window, one after another. Those that were acknowledged must be there, and none in part. */
const inWindow: Kill = async (fraction, milliseconds) => {
  const laptop = new Laptop();
  const files = upTo(3).map((n) => laptop.write(`${n}.txt`, `Report ${n} on deposits.\n\n`.repeat(2000)));
  const { app, ask } = await openWindow(laptop);
  await ask('entities.save', { id: 'e', name: 'Bank', overview: 'A bank.' });
  let acknowledged = 0;
  const addAll = async () => {
    for (const file of files) await ask('documents.add', { entity: 'e', files: [file] }).then(() => acknowledged++);
  };
  const finished = addAll().catch((error) => expect(String(error)).toMatch(/closed|crashed/i));
  const result = await byTheClock(app.process(), finished, fraction, milliseconds);
  const whole =
    "SELECT hash FROM entity_documents JOIN documents USING (hash) WHERE json_array_length(excerpts) = info ->> 'passages' AND length(bytes) = info ->> 'bytes'";
  await assertSound(laptop, ({ db }) => {
    expect(column(db, whole).length).toBeGreaterThanOrEqual(acknowledged);
    expect(column(db, whole)).toHaveLength(column(db, 'SELECT hash FROM documents').length);
  });
  return result;
};

/** Of every thousand kills. A run and a change of encryption take several times as long as the rest. */
const AT_A_WRITE = {
  run: 50,
  note: 60,
  'sign-off': 40,
  outcome: 20,
  import: 100,
  merge: 100,
  backup: 150,
  restore: 180,
  migration: 150,
  encrypt: 90,
  decrypt: 44,
};
const IN_WHOLE_APP: Kind[] = ['restore', 'run', 'import', 'merge', 'backup', 'encrypt', 'decrypt'];
const SERIES = [
  ...Object.entries(AT_A_WRITE).map(([kind, share]) => ({ name: kind, share, kill: atWrite(kind as Kind) })),
  { name: 'documents in the window', share: 2, kill: inWindow },
  ...IN_WHOLE_APP.map((kind) => ({ name: `${kind} in the whole app`, share: 2, kill: inWholeApp(kind) })),
].map((series) => ({ ...series, length: 0, kills: 0, inMidWork: 0 }));

const KILLS = Number(process.env.DISSENSUS_KILLS ?? Object.keys(AT_A_WRITE).length + 2);
const random = randomStream(7);
// Each series comes once, and then by its share, so that any number of kills is spread over them.
const PLAN = SERIES.flatMap((series) => upTo(KILLS).map((n) => ({ series, order: n / series.share })))
  .toSorted((a, b) => a.order - b.order)
  .slice(0, KILLS)
  .map(({ series }) => [series.name, Math.floor(1000 * random()), series] as const);

test.each(PLAN)('%s, killed %i thousandths in, has lost nothing', async (_name, thousandths, series) => {
  series.length ||= (await series.kill()).length;
  expect(series.length).toBeGreaterThan(0);
  const { inMidWork } = await series.kill(thousandths / 1000, series.length);
  series.kills++;
  series.inMidWork += Number(inMidWork);
});

test('enough of the kills landed in mid-work to prove something', () => {
  const used = SERIES.filter(({ kills }) => kills > 0);
  const [kills, inMidWork] = [sum(used.map((each) => each.kills)), sum(used.map((each) => each.inMidWork))];
  console.log(
    [
      ...used.map((each) => `${each.name}: ${each.kills} kills, ${each.inMidWork} in mid-work`),
      `${kills} kills, ${inMidWork} of them in mid-work. After ${recoveries}, the next start had something to finish or undo.`,
    ].join('\n'),
  );
  expect(kills).toBe(KILLS);
  expect(inMidWork).toBeGreaterThanOrEqual(kills / 2);
  for (const each of used.filter((series) => series.kills >= 10))
    expect(each.inMidWork, each.name).toBeGreaterThanOrEqual(each.kills / 2);
});
