// Real Ollama, with a small pretrained model. `npm test` sets both up.
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { hashBytes } from '@main/system/hash';
import { PrivateOllama } from '@main/models/providers/ollama/server';
import { onTestFinished, vi } from 'vitest';
import { CASE, type Laptop } from './app';

export const ONE_DIMENSION = { dimensions: CASE.dimensions.slice(0, 1) };

/** Ollama's threads spin while they wait for each other, so beside other tests one is many times faster than two. */
function limitToOneThread(laptop: Laptop): void {
  const blob = (digest: string) => laptop.path(`models/blobs/${digest.replace(':', '-')}`);
  const [file] = globSync(laptop.path('models/manifests/*/*/*/*'));
  const manifest = JSON.parse(readFileSync(file!, 'utf8'));
  const layer = manifest.layers.find(({ mediaType }) => mediaType.endsWith('.params'));
  const params = Buffer.from(
    JSON.stringify({ ...JSON.parse(readFileSync(blob(layer.digest), 'utf8')), num_thread: 1 }),
  );
  Object.assign(layer, { digest: `sha256:${hashBytes(params)}`, size: params.length });
  writeFileSync(blob(layer.digest), params);
  writeFileSync(file!, JSON.stringify(manifest));
}

/** Adds the test model, or the one in `source`, and returns the flags that choose it. */
export async function addRealModel(
  laptop: Laptop,
  { method = 'one-reply', oneThread = true, source = process.env.DISSENSUS_TEST_MODEL } = {},
): Promise<string[]> {
  const ollama = process.env.DISSENSUS_OLLAMA;
  if (!ollama || !source)
    throw new Error(
      'This test needs Ollama and the test model. Run it through "npm test", and install Ollama if that says so.',
    );
  const { name } = await laptop.json('models', 'add', source);
  if (oneThread) limitToOneThread(laptop);
  return ['--model', name, '--context', '3072', '--seed', '1', '--method', method];
}

/** Serves a laptop's models as the app would, for as long as the test lasts. Returns the address. */
export function startOllama(laptop: Laptop): Promise<string> {
  vi.stubEnv('OLLAMA_MODELS', laptop.env.OLLAMA_MODELS);
  const server = new PrivateOllama(laptop.data);
  onTestFinished(() => server.stop());
  return server.address();
}

/** The living processes that descend from one, or all of them. */
export function processes(ancestor?: number) {
  const all = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith('Z'))
    .map(([pid, parent, , ...words]) => ({ pid: Number(pid), parent: Number(parent), command: words.join(' ') }));
  const below = (pid: number): typeof all =>
    all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...below(child.pid)]);
  return ancestor === undefined ? all : below(ancestor);
}
