// Runs the built app, as a user's terminal would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type Db, openDatabase } from '@main/store/database';
import { expect, onTestFinished } from 'vitest';
import { stringify } from 'yaml';

export const ROOT = path.resolve(import.meta.dirname, '../..');

/** The tests themselves run on Electron's Node. */
export const ELECTRON = process.execPath;
export const SWITCHES = ['--log-level=3', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
export const HEADLESS_APP = [ELECTRON, ...SWITCHES, '--ozone-platform=headless', ROOT, '--'];

/** Fourteen calls at once, and the three agents that make the first dimension contested. */
export const AT_ONCE = ['--isolation', 'shared', '--parallel', '14'];
export const THREE_AGENTS = ['--agents', 'ME,LS,FC'];

export const CASE = {
  title: 'Sovereign spread shock',
  entity: { name: 'Example Bank', overview: 'A retail bank that is funded mostly by deposits from households.' },
  scenario: {
    brief: 'Home sovereign spreads widen sharply over a few weeks of trading.',
    question: 'Should we enlarge the liquidity buffer?',
    horizon_days: 90,
    parameters: [{ name: 'backstop delay', unit: 'days', base: 3, low: 1, high: 30 }],
  },
  dimensions: [
    {
      id: 'liquidity',
      name: 'Liquidity stress',
      statement: 'Liquidity coverage falls below 100%.',
      reference: { score: 10, source: 'House model' },
    },
    { id: 'processor', name: 'Payment processor', statement: 'The processor has no substitute within a day.' },
    { id: 'capital', name: 'Capital breach', statement: 'CET1 falls below 10.5%.' },
    { id: 'transition', name: 'Transition losses', statement: 'Impairments double.' },
  ],
};

export function temporaryFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'dissensus-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function environment(more: Record<string, string> = {}): Record<string, string> {
  const {
    ELECTRON_RUN_AS_NODE: _node,
    ANTHROPIC_API_KEY: _key,
    DISSENSUS_PASSPHRASE: _passphrase,
    DISSENSUS_DATA_PASSPHRASE: _dataPassphrase,
    ...inherited
  } = process.env;
  return { ...(inherited as Record<string, string>), ...more };
}

/** The files under a folder whose bytes hold a text, in either of the encodings that Chromium and SQLite use. */
export function filesHolding(folder: string, secret: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .filter((file) =>
      (['utf8', 'utf16le'] as const).some((encoding) => readFileSync(file).includes(secret, 0, encoding)),
    );
}

/** One user's laptop: a working folder with a data folder in it. */
export class Laptop {
  readonly folder = temporaryFolder();
  readonly data = path.join(this.folder, 'data');
  /** The words before the user's own arguments. */
  command = HEADLESS_APP;
  env: Record<string, string>;

  constructor(env: Record<string, string> = {}) {
    this.env = environment({ DISSENSUS_DATA_DIR: this.data, OLLAMA_MODELS: path.join(this.folder, 'models'), ...env });
  }

  path(name: string): string {
    return path.join(this.folder, name);
  }

  write(name: string, content: string | Uint8Array): string {
    writeFileSync(this.path(name), content);
    return this.path(name);
  }

  writeCase(changes = {}, documents: Record<string, string | Uint8Array> = {}): string {
    for (const [name, content] of Object.entries(documents)) this.write(name, content);
    const changed = { ...CASE, ...changes };
    return this.write(
      'case.yaml',
      stringify({ ...changed, entity: { ...changed.entity, documents: Object.keys(documents) } }),
    );
  }

  start(...args: string[]) {
    const [program = '', ...before] = this.command;
    const child = spawn(program, [...before, ...args], {
      cwd: this.folder,
      env: this.env,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let [stdout, stderr] = ['', ''];
    child.stdout.setEncoding('utf8').on('data', (part: string) => (stdout += part));
    child.stderr.setEncoding('utf8').on('data', (part: string) => (stderr += part));
    const ended = once(child, 'close').then(([status]) => ({
      status: status as number | null,
      stdout,
      stderr,
      json: () => JSON.parse(stdout),
    }));
    return { child, ended };
  }

  try(...args: string[]) {
    return this.start(...args).ended;
  }

  /** Runs a command that must end with this status, and returns its JSON. */
  async exits(status: number, ...args: string[]) {
    const result = await this.try(...args, '--json');
    expect(result.status, result.stderr).toBe(status);
    return result.json();
  }

  json(...args: string[]) {
    return this.exits(0, ...args);
  }

  /** Runs a command that must be refused, and returns the message. */
  async refusal(...args: string[]): Promise<string> {
    return (await this.exits(2, ...args)).error;
  }
}

/** An agent's or a pass's row in the run JSON. */
export function workOf(run, id: string) {
  return [...run.agents, ...run.passes].find((work) => work.id === id);
}

/** Opens a laptop's database beside the app, for as long as the test lasts. */
export function databaseOf({ data }: Pick<Laptop, 'data'>): Db {
  const db = openDatabase(data);
  onTestFinished(() => void db.close());
  return db;
}
