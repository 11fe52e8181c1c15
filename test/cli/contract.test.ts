// What users script against. Lines may be added here, and none may change. The run JSON is pinned by format-1.test.ts.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { historyCsv } from '../estimate/outcomes';
import { CASE, ELECTRON, Laptop, ROOT, THREE_AGENTS } from '../support/app';
import { standInOllama } from '../support/ollama';

const FLAGS = {
  run: '--provider --model --host --method --isolation --parallel --repeats --deadline --allow-remote --context --agents --seed',
  resume: '--repeats --pass --deadline --allow-remote',
  sensitivity: '--dry-run --deadline --allow-remote',
  probe: '--dry-run --deadline --allow-remote',
  'models setup': '--yes',
  show: '--detail --revision',
  annotate: '--author --text --agent --challenge --reply-to --side --estimate',
  conclude: '--author --text --owner --due',
  export: '--out --contents --encrypt --dry-run',
  outcome: '--author --note',
  veto: '--author --reason',
  evaluate:
    '--provider --model --host --method --isolation --parallel --deadline --allow-remote --context --agents --seed',
  restore: '--empty',
  doctor: '--host',
  'models list': '--provider --host',
  'models pull': '--host',
  'models add': '--name --template --quantize --host',
};

test.each(Object.entries(FLAGS))('%s takes %s', async (command, flags) => {
  const { status, stdout } = await new Laptop().try(...command.split(' '), '--help');
  expect(status).toBe(0);
  expect(stdout.match(/--[a-z-]+/g)).toEqual(expect.arrayContaining([...flags.split(' '), '--json', '--data-dir']));
});

test('each command’s JSON keeps its fields', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  const has = async (fields: string, ...args: string[]) => {
    const json = await laptop.json(...args);
    expect(Object.keys(Array.isArray(json) ? json[0] : json), args[0]).toEqual(
      expect.arrayContaining(fields.split(' ')),
    );
    return json;
  };
  const RUN = 'format id status agents map passes sensitivity annotations';
  const { id } = await has(RUN, 'run', laptop.writeCase(), ...ollama.flags, ...THREE_AGENTS);
  await has(RUN, 'resume', id);
  await has(RUN, 'outcome', id, 'liquidity', 'void');
  await has('id status title entity created_at model', 'list');
  await has('id dimension author text', 'annotate', id, 'liquidity', '--author', 'Treasury', '--text', 'Too high.');
  await has(
    'id type text owner due',
    'conclude',
    id,
    'action',
    '--author',
    'Analyst',
    '--text',
    'Test it.',
    '--owner',
    'Treasury',
    '--due',
    '2027-03-31',
  );
  await has('holds omits passages', 'export', id, '--out', 'run.dissensus', '--dry-run');
  await has('file bytes', 'export', id, '--out', 'run.dissensus');
  await has(`${RUN} imported`, 'import', 'run.dissensus');
  await has('runs changes verdict dimensions', 'compare', id, id);
  await has('overall current calibrated due vetoes', 'calibration');
  await has('tested brier calibration_error mean_brier', 'backtest', laptop.write('history.csv', historyCsv(70)));
  await has('name digest bytes remote', 'models', '--host', ollama.host);
  await has('name memory_gb measured fits recommended', 'models', 'advice');
  await has('ok checks', 'doctor', '--host', ollama.host);
  await has('at destination remote entity bytes_sent bytes_received', 'ledger');
  await has('file', 'backup', 'backup.db');
  await has('deleted', 'delete', id);
  expect(await laptop.json('read', laptop.write('note.txt', 'Deposits fell.'))).toMatchObject({
    passages: [{ id: 'p1', where: 'note.txt, line 1', page: null, text: 'Deposits fell.' }],
    warnings: [],
  });
});

test('bad input exits with 2, and a failure with 1', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  expect(
    await laptop.refusal('run', laptop.writeCase({ scenario: { ...CASE.scenario, horizon_days: 'soon' } })),
  ).toMatch(/case.yaml: line 9: scenario.horizon_days/);
  for (const args of [
    ['show', 'nothing'],
    ['list', '--unknown'],
    ['no-such-command'],
    ['run', laptop.writeCase(), '--repeats', '0'],
  ])
    await laptop.refusal(...args);
  ollama.close();
  expect((await laptop.exits(1, 'run', laptop.writeCase(), ...ollama.flags)).error).toMatch(/could not be reached/);
});

test('`npm start --` prints one JSON value and nothing else, with paths relative to where it was typed', async () => {
  const laptop = new Laptop({ ELECTRON_OVERRIDE_DIST_PATH: path.dirname(ELECTRON), DISPLAY: '' });
  laptop.write('note.txt', 'Deposits fell.');
  const npm = spawn('npm', ['--prefix', ROOT, 'start', '--', 'read', 'note.txt', '--json', '--data-dir', 'elsewhere'], {
    cwd: laptop.folder,
    env: laptop.env,
  });
  const [stdout, [status]] = await Promise.all([text(npm.stdout), once(npm, 'exit')]);
  expect([status, JSON.parse(stdout).passages.length]).toEqual([0, 1]);
});
