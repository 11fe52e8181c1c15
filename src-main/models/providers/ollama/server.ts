import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, openSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { homedir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@shared/errors';
import { guardedFetch } from '../guarded-fetch';
import { PLATFORM } from '../../../system/platform';

export const INSTALL_OLLAMA =
  'Let the app fetch it. Or install it from https://ollama.com/download, or name a server of yours.';
const START_SECONDS = 60;
const SERVICE_MODELS = '/usr/share/ollama/.ollama/models';

/** Settings that change only speed or where models live. Others could log prompts or open the server to a network. */
const INHERITED_OLLAMA_SETTINGS = [
  'OLLAMA_MODELS',
  'OLLAMA_FLASH_ATTENTION',
  'OLLAMA_KV_CACHE_TYPE',
  'OLLAMA_LOAD_TIMEOUT',
  'OLLAMA_VULKAN',
  'OLLAMA_IGPU_ENABLE',
];

// The shell waits on a pipe that closes however the app ends, SIGKILL included, and then ends its whole process
// group, runners too. On Windows, `stop` ends the tree.
const WATCHDOG = '("$0" serve; kill -KILL 0) </dev/null & read -r _; kill -KILL 0';

const PROGRAM = PLATFORM.ollamaProgram;

export function ownOllamaFolder(dataFolder: string): string {
  return path.join(dataFolder, 'ollama');
}

/** Where an unpacked release may have its program. */
export function programsIn(folder: string): string[] {
  return [path.join(folder, 'bin', PROGRAM), path.join(folder, PROGRAM)];
}

export function findOllama(dataFolder: string): string | null {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), ...PLATFORM.ollamaFolders];
  const chosen = process.env.DISSENSUS_OLLAMA;
  const candidates =
    chosen && path.isAbsolute(chosen) ? [chosen] : folders.filter(Boolean).map((folder) => path.join(folder, PROGRAM));
  return [...candidates, ...programsIn(ownOllamaFolder(dataFolder))].find((candidate) => existsSync(candidate)) ?? null;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Linux's Ollama service keeps its models in its own home. They are used by someone who has none of their own. */
export function serviceModels(
  own = path.join(homedir(), '.ollama/models'),
  service = SERVICE_MODELS,
): NodeJS.ProcessEnv {
  const hasModels = (cwd: string): boolean => globSync('manifests/*/*/*/*', { cwd }).length > 0;
  return !hasModels(own) && hasModels(service) ? { OLLAMA_MODELS: service } : {};
}

function spawnServer(program: string, port: number, slots: number): ChildProcess {
  const logFile = process.env.DISSENSUS_OLLAMA_LOG;
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(OLLAMA|ANTHROPIC|OPENAI)_/.test(name) || INHERITED_OLLAMA_SETTINGS.includes(name),
  );
  const env = {
    ...serviceModels(),
    ...Object.fromEntries(inherited),
    OLLAMA_HOST: `127.0.0.1:${port}`,
    OLLAMA_NO_CLOUD: '1',
    OLLAMA_NOPRUNE: '1',
    OLLAMA_NUM_PARALLEL: String(slots),
    // Its runner would otherwise keep gigabytes of earlier agents' prompts.
    LLAMA_ARG_CACHE_RAM: '0',
    // Level 1 shows cache use. Level 2 would log prompts.
    OLLAMA_DEBUG: logFile ? '1' : '0',
  };
  const log = logFile ? openSync(logFile, 'a') : 'ignore';
  return !PLATFORM.hasProcessGroups
    ? spawn(program, ['serve'], { env, stdio: ['ignore', log, log], windowsHide: true })
    : spawn('/bin/sh', ['-c', WATCHDOG, program], { env, stdio: ['pipe', log, log], detached: true });
}

/** The app's own `ollama serve`: on a free loopback port, with cloud features off, started when first needed. */
export class PrivateOllama {
  #child: ChildProcess | undefined;
  #address: Promise<string> | undefined;
  #slots = 1;
  readonly #dataFolder: string;

  constructor(dataFolder: string) {
    this.#dataFolder = dataFolder;
  }

  /** Starts the server if it is not running, has died, or serves fewer calls at once than `slots`. */
  address(slots = 1): Promise<string> {
    if (slots > this.#slots) this.stop();
    this.#slots = Math.max(slots, this.#slots);
    return (this.#address ??= this.#start().catch((error: unknown) => {
      this.stop();
      throw error;
    }));
  }

  async #start(): Promise<string> {
    const port = await freePort();
    const program = findOllama(this.#dataFolder);
    if (!program)
      throw new Refusal(`Ollama is not installed. ${INSTALL_OLLAMA}`, {
        inTerminal: 'See "dissensus models setup" and --host.',
      });
    const child = (this.#child = spawnServer(program, port, this.#slots));
    const forget = (): void => {
      if (this.#child === child) this.#child = this.#address = undefined;
    };
    child.once('exit', forget).once('error', forget);

    const address = `http://127.0.0.1:${port}`;
    const timeUp = AbortSignal.timeout(START_SECONDS * 1000);
    const ask = guardedFetch(address, timeUp);
    while (this.#child === child && !timeUp.aborted) {
      if (
        await ask(`${address}/api/version`).then(
          (response) => response.text(),
          () => null,
        )
      )
        return address;
      await sleep(25);
    }
    throw new Error('Ollama did not start. Run "ollama serve" in a terminal to see why.');
  }

  stop(): void {
    if (this.#child?.stdin) this.#child.stdin.destroy();
    else if (this.#child?.pid)
      spawnSync('taskkill', ['/pid', String(this.#child.pid), '/t', '/f'], { windowsHide: true });
    this.#child = this.#address = undefined;
    this.#slots = 1;
  }
}
