// Real Ollama, with a small pretrained model. `npm test` sets both up.
import { execFileSync } from 'node:child_process';
import { CASE, type Laptop } from './app';

export const ONE_DIMENSION = { dimensions: CASE.dimensions.slice(0, 1) };

/** Adds the model from its Hugging Face folder, and returns the flags that choose it. */
export async function addRealModel(laptop: Laptop, method = 'one-reply'): Promise<string[]> {
  const { DISSENSUS_OLLAMA: ollama, DISSENSUS_TEST_MODEL: folder } = process.env;
  if (!ollama || !folder)
    throw new Error(
      'This test needs Ollama and the test model. Run it through "npm test", and install Ollama if that says so.',
    );
  const { name } = await laptop.json('models', 'add', folder);
  return ['--model', name, '--context', '3072', '--seed', '1', '--method', method];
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
