// The kinds of work that get killed, and what must be true after each.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { importRun } from '@main/publish/import-run';
import { type DataKey, deriveKey, newSalt } from '@main/store/cipher';
import {
  type Db,
  copyDatabase,
  createDatabase,
  databaseFile,
  openDatabase,
  withConnection,
} from '@main/store/database';
import { encryptFolder } from '@main/store/encryption';
import { examine } from '@main/store/examine';
import { setAside } from '@main/store/recovery';
import { readRecord } from '@main/store/runs';
import { upTo } from '@shared/collections';
import { expect } from 'vitest';
import { CASE, type Laptop, ROOT, filesHolding } from '../support/app';
import { standInOllama } from '../support/ollama';
import { addNote, recordOf } from '../support/records';
import { bundleOf, runFileOf, storeRun } from '../support/run-files';

/** The data folder as the next start finds it, and what the killed command had printed. */
export interface Aftermath {
  laptop: Laptop;
  db: Db;
  key: DataKey | null;
  stdout: string;
  stderr: string;
}

export interface Work {
  /** Fills a laptop. It is done once, and each kill gets a copy. */
  prepare: (laptop: Laptop) => unknown;
  /** What the command says when its work begins. Empty if that is as soon as it opens the data folder. */
  begins: string;
  command: string[] | (() => Promise<string[]>);
  check: (aftermath: Aftermath) => unknown;
}

export const PASSPHRASE = 'correct horse battery';
export const KEY = await deriveKey(PASSPHRASE, newSalt());
export const column = (db: Db, sql: string) => db.prepare(sql).pluck().all();

const [FIRST, SECOND] = upTo(2).map(() => recordOf({ liquidity: { ME: 42, LS: 75, FC: 78 } }));
const [first, second] = [FIRST!.inputs.id, SECOND!.inputs.id];
const NOTES_SENT = 20;
const REVIEWED = structuredClone(FIRST!);
for (const n of upTo(NOTES_SENT))
  addNote(REVIEWED, 'Treasury', { type: 'comment', dimension: 'liquidity', text: `Note ${n}.` });
const REVIEWED_FILE = await runFileOf(REVIEWED);
const NOTES = "SELECT body FROM entries WHERE kind = 'note'";
const RUNS = 'SELECT id FROM runs';
const DRAFTS = 30;

/** One run, and enough else that a copy of the database is many writes. */
function fill(folder: string, record = FIRST): void {
  storeRun(folder, record);
  const rows = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${DRAFTS})`;
  openDatabase(folder).exec(`${rows} INSERT INTO drafts SELECT i, NULL, NULL, hex(randomblob(8000)) FROM n`).close();
}

/** The runs of a database that `fill` made, which must still be whole. */
function runsOf(db: Db): unknown[] {
  expect([examine(db), column(db, 'SELECT count(*) FROM drafts')]).toEqual([{ general: [], runs: [] }, [DRAFTS]]);
  return column(db, RUNS);
}

function runsSetAside({ laptop: { data }, key }: Aftermath): unknown[] {
  const files = readdirSync(data, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /^set-aside.*\.db$/.test(name),
  );
  return files.flatMap((name) => withConnection(path.join(data, name), key, runsOf));
}

function changeOfEncryption(way: 'encrypt' | 'decrypt'): Work {
  return {
    prepare: ({ data }) => {
      fill(data, SECOND);
      setAside(data);
      fill(data);
      if (way === 'decrypt') encryptFolder(data, KEY);
    },
    begins: 'crypting',
    command: [way],
    check: (after) => {
      expect([runsOf(after.db), runsSetAside(after)]).toEqual([[first], [second]]);
      if (after.key) expect(filesHolding(after.laptop.data, 'Eligible collateral')).toEqual([]);
      if (after.stdout) expect(after.key !== null).toBe(way === 'encrypt');
    },
  };
}

function runInSteps(): Work {
  let ollama: Awaited<ReturnType<typeof standInOllama>>;
  return {
    prepare: (laptop) => laptop.writeCase({ dimensions: CASE.dimensions.slice(0, 1) }),
    begins: 'Run ',
    command: async () => {
      ollama = await standInOllama();
      return ['run', 'case.yaml', ...ollama.inSteps, '--agents', 'ME,FC', '--isolation', 'shared', '--parallel', '2'];
    },
    check: async ({ laptop, db, stderr }) => {
      const id = /^Run (\S+)/m.exec(stderr)![1]!;
      const [stored, sent] = [readRecord(db, id).entries, ollama.calls.length];
      expect(await laptop.json('resume', id)).toMatchObject({ status: 'complete', map: [{ spread: 78 - 42 }] });
      expect(readRecord(db, id).entries.slice(0, stored.length)).toEqual(stored);
      // Only a call that was on its way is asked twice, and there were at most two.
      const prompts = [...ollama.calls].map(({ system, user }) => system + user);
      expect(prompts.slice(sent).filter((each) => prompts.indexOf(each) < sent).length).toBeLessThanOrEqual(2);
      expect(examine(db)).toEqual({ general: [], runs: [] });
    },
  };
}

const FORMAT_1 = path.join(ROOT, 'test/fixtures/format-1/dissensus.db');
const historyOf = (db: Db) =>
  ['inputs FROM run_inputs', 'body FROM entries', 'body FROM transcripts', 'hash FROM documents'].map((rows) =>
    column(db, `SELECT ${rows} ORDER BY 1`),
  );

function migration(): Work {
  let before: unknown;
  return {
    prepare: ({ data }) => {
      cpSync(FORMAT_1, databaseFile(data));
      before = withConnection(databaseFile(data), null, historyOf);
    },
    begins: '',
    command: ['list'],
    check: ({ laptop, db }) => {
      expect([examine(db), historyOf(db)]).toEqual([{ general: [], runs: [] }, before]);
      expect(withConnection(path.join(laptop.data, 'snapshots/format-1.db'), null, historyOf)).toEqual(before);
    },
  };
}

export const WORK = {
  run: runInSteps(),
  migration: migration(),
  encrypt: changeOfEncryption('encrypt'),
  decrypt: changeOfEncryption('decrypt'),

  note: {
    prepare: ({ data }) => storeRun(data, FIRST),
    begins: '',
    command: ['annotate', first, 'liquidity', '--author', 'Treasury', '--text', 'Too high.'],
    check: ({ db, stdout }) => {
      const signed = [expect.stringMatching(/Too high.*"signature"|"signature".*Too high/)];
      expect([signed, ...(stdout ? [] : [[]])]).toContainEqual(column(db, NOTES));
    },
  },

  'sign-off': {
    prepare: ({ data }) => storeRun(data, FIRST),
    begins: '',
    command: ['sign-off', first, '--author', 'Treasury'],
    check: ({ db, stdout }) => {
      const named = column(db, "SELECT body ->> 'paper' FROM entries WHERE kind = 'sign_off'");
      expect(column(db, 'SELECT hash FROM signed_papers')).toEqual(named);
      expect(stdout ? [1] : [0, 1]).toContain(named.length);
    },
  },

  outcome: {
    prepare: ({ data }) => storeRun(data, FIRST),
    begins: '',
    command: ['outcome', first, 'liquidity', 'no'],
    check: ({ db, stdout }) => {
      const signed = [expect.stringMatching(/"replaces".*"signature"|"signature".*"replaces"/)];
      expect([signed, ...(stdout ? [] : [[]])]).toContainEqual(
        column(db, "SELECT body FROM entries WHERE kind = 'outcome'"),
      );
    },
  },

  import: {
    prepare: (laptop) => laptop.write('sent.dissensus', REVIEWED_FILE),
    begins: 'Checking',
    command: ['import', 'sent.dissensus'],
    check: ({ db, stdout }) => {
      const stored = [column(db, RUNS).length, column(db, NOTES).length];
      expect([[1, NOTES_SENT], ...(stdout ? [] : [[0, 0]])]).toContainEqual(stored);
    },
  },

  merge: {
    prepare: (laptop) => [storeRun(laptop.data, FIRST), laptop.write('back.dissensus', REVIEWED_FILE)],
    begins: 'Checking',
    command: ['import', 'back.dissensus'],
    check: ({ db, stdout }) => {
      expect(stdout ? [NOTES_SENT] : [0, NOTES_SENT]).toContain(column(db, NOTES).length);
      importRun(db, bundleOf(REVIEWED));
      expect(readRecord(db, first)).toEqual(REVIEWED);
    },
  },

  backup: {
    prepare: (laptop) => [fill(laptop.data), createDatabase({ file: laptop.path('backup.db'), key: null })],
    begins: 'Backing up',
    command: ['backup', 'backup.db'],
    check: ({ laptop, db, stdout }) => {
      expect([runsOf(db), readdirSync(laptop.folder).toSorted()]).toEqual([[first], ['backup.db', 'data']]);
      const held = withConnection(laptop.path('backup.db'), null, (backup) => column(backup, RUNS));
      if (stdout || held.length > 0) expect(withConnection(laptop.path('backup.db'), null, runsOf)).toEqual([first]);
    },
  },

  restore: {
    prepare: (laptop) => {
      fill(laptop.data, SECOND);
      copyDatabase({ file: databaseFile(laptop.data), key: null }, { file: laptop.path('backup.db'), key: null });
      rmSync(laptop.data, { recursive: true });
      fill(laptop.data);
    },
    begins: 'Checking',
    command: ['restore', 'backup.db'],
    check: (after) => {
      const states = [[[second], [first]], ...(after.stdout ? [] : [[[first], []]])];
      expect(states).toContainEqual([runsOf(after.db), runsSetAside(after)]);
    },
  },
} satisfies Record<string, Work>;
