// Starts the app that `npm run package` left in dist/, and has it read, score and print an example with no model.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { SetupError, exitWith, root, say } from './setup/tools.js';

const PROGRAMS = ['dissensus', 'dissensus.exe', 'dissensus.app/Contents/MacOS/dissensus'];

await exitWith(() => {
  const dist = path.resolve(process.argv[2] ?? path.join(root, 'dist'));
  const program = readdirSync(dist)
    .flatMap((folder) => PROGRAMS.map((name) => path.join(dist, folder, name)))
    .find((file) => existsSync(file));
  if (!program) throw new SetupError('There is no packaged app in dist. Run "npm run package" first.');
  const folder = mkdtempSync(path.join(tmpdir(), 'dissensus-package-'));
  const json = (...args) =>
    JSON.parse(
      execFileSync(program, [...args, '--json', '--data-dir', folder + '/data'], { encoding: 'utf8', maxBuffer: 1e8 }),
    );
  const run = json('run', path.join(root, 'resources/examples/hidden-losses/funding-run.yaml'), '--no-model');
  if (!run.map.every(({ positions }) => positions.length > 0)) throw new SetupError('The example was not scored.');
  const paper = json('export', run.id, '--out', path.join(folder, 'paper.pdf'));
  if (statSync(paper.file).size < 10_000) throw new SetupError('The paper is empty.');
  say(`${program} scored the example and printed its paper.`);
  return 0;
});
