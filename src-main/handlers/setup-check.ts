import { statfs } from 'node:fs/promises';
import { totalmem } from 'node:os';
import { messageOf } from '@shared/errors';
import { byteSize, listed } from '@shared/format';
import type { Hosts } from '@shared/model';
import { adviseModels } from '@shared/model-advice';
import type { Check } from '@shared/workspace';
import type { App } from '../app';
import type { Job } from '../system/job';
import { inWorker } from '../system/worker';
import { hostsFor } from '../models/providers/destination';
import { ollamaApi } from '../models/providers/ollama/connection';
import { INSTALL_OLLAMA, findOllama } from '../models/providers/ollama/server';
import { databaseFile } from '../store/database';
import { damageInWords } from '../store/examine';
import { readSettings } from '../store/preferences';
import { examineJob } from '../store/jobs';

const LOW_DISK_BYTES = 1024 ** 3;

function check(id: string, name: string, state: Check['state'], detail: string, remedy: string | null = null): Check {
  return { id, name, state, detail, remedy };
}

async function dataCheck({ dataFolder }: App): Promise<Check> {
  const { bavail, bsize } = await statfs(dataFolder);
  const detail = `${dataFolder}, with ${byteSize(bavail * bsize)} free.`;
  return bavail * bsize < LOW_DISK_BYTES
    ? check('data', 'Data folder', 'note', detail, 'Free some space before a long run.')
    : check('data', 'Data folder', 'ok', detail);
}

/** It reads the whole database, so the window makes it only on request. */
export async function databaseCheck({ dataFolder, dataKey }: App, job: Job): Promise<Check> {
  const report = (fraction: number | null): void => job.progress('Checking the database', fraction);
  report(null);
  const database = { file: databaseFile(dataFolder), key: dataKey };
  const damage = damageInWords(await inWorker(examineJob, database, job.signal, report));
  if (damage) return check('database', 'Database', 'problem', damage.detail, damage.remedy);
  return check('database', 'Database', 'ok', `It reads back whole, and is ${dataKey ? '' : 'not '}encrypted.`);
}

function modelAdvice(): string {
  const best = adviseModels(totalmem()).find(({ recommended }) => recommended);
  if (!best) return 'This laptop has too little memory for a useful one. Use your team’s Ollama server, or Anthropic.';
  return `For this laptop’s memory, try ${best.name}. ${best.measured ?? 'It has not been measured.'} Pull it, or add a model from a file.`;
}

async function ollamaChecks(app: App, job: Job, hosts: Hosts): Promise<Check[]> {
  if (hosts.ollama === null && !findOllama(app.dataFolder))
    return [check('ollama', 'Ollama', 'problem', 'It is not installed.', INSTALL_OLLAMA)];
  try {
    const api = await ollamaApi(app, hosts.ollama ?? null, job.signal);
    const server = `Version ${await api.version()}, ${hosts.ollama ? `at ${hosts.ollama}` : 'started by the app on loopback'}`;
    const local = (await api.models()).filter((model) => !model.remote).map((model) => model.name);
    return [
      (await api.cloudDisabled())
        ? check('ollama', 'Ollama', 'ok', `${server}, with cloud features off.`)
        : check(
            'ollama',
            'Ollama',
            'note',
            `${server}. It may contact ollama.com by itself.`,
            'Start that server with OLLAMA_NO_CLOUD=1.',
          ),
      local.length > 0
        ? check('models', 'Local models', 'ok', `${listed(local)}.`)
        : check('models', 'Local models', 'problem', 'None is installed.', modelAdvice()),
    ];
  } catch (error) {
    return [
      check(
        'ollama',
        'Ollama',
        'problem',
        messageOf(error),
        hosts.ollama ? 'Start that server, or clear the host to use the app’s own.' : INSTALL_OLLAMA,
      ),
    ];
  }
}

function keyCheck({ secrets }: App): Check {
  const { source, keyring } = secrets.status('anthropic');
  const held = source
    ? `It is held in ${source === 'memory' ? source : `the ${source}`}.`
    : 'None is set. Only Anthropic’s models need one.';
  return check(
    'key',
    'Anthropic key',
    'ok',
    keyring ? held : `${held} There is no keyring here, so a key typed into the app stays in memory only.`,
  );
}

export async function checkSetup(app: App, job: Job, host: string | undefined): Promise<Check[]> {
  return [
    check('runtime', 'Runtime', 'ok', `Dissensus ${app.version} on Electron ${process.versions.electron}.`),
    await dataCheck(app),
    ...(await ollamaChecks(app, job, hostsFor(readSettings(app.db), { host }))),
    keyCheck(app),
  ];
}
