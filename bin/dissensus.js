#!/usr/bin/env node
// Sets up what is missing, then starts Electron. The window and the command line are the same program.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { ensureElectron } from '../scripts/setup/electron.js';
import { ensureOllama } from '../scripts/setup/ollama.js';
import { ensureBuild, ensurePackages, isCheckout } from '../scripts/setup/project.js';
import { exitWith, root } from '../scripts/setup/tools.js';
import { askAtTerminal } from '../scripts/setup/ask.js';

/**
 * A person is asked by the app before Ollama is fetched. A script cannot be, so one that needs local models gets it from
 * conda-forge, where micromamba is installed.
 */
function needsOllama(args) {
  const usesModels =
    !process.stdin.isTTY &&
    !args.includes('setup') &&
    args.some((each) =>
      ['run', 'resume', 'sensitivity', 'probe', 'screen', 'portfolio', 'evaluate', 'models', 'doctor'].includes(each),
    );
  return usesModels && !args.some((each) => /^--host|^(anthropic|openai|--no-model)$/.test(each));
}

await exitWith(async () => {
  if (isCheckout) {
    ensurePackages();
    ensureBuild();
  }
  const electron = ensureElectron();
  const ollama = ensureOllama(needsOllama(process.argv.slice(2)));

  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  if (ollama) env.DISSENSUS_OLLAMA = ollama;

  const switches = ['--log-level=3'];
  if (process.getuid?.() === 0) switches.push('--no-sandbox');
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) switches.push('--ozone-platform=headless');

  // `npm start` moves to the project's folder, but the user's paths are relative to where they typed it.
  const startedByNpm = env.npm_lifecycle_event === 'start' && env.npm_package_name === 'dissensus';
  const app = spawn(electron, [...switches, root, '--', ...process.argv.slice(2)], {
    cwd: startedByNpm ? env.INIT_CWD : undefined,
    // The fourth pipe carries its questions and Ctrl+C. The app ends when that closes, even after a SIGKILL.
    env: { ...env, DISSENSUS_LAUNCHER_FD: '3', DISSENSUS_LAUNCHER_ASKS: process.stdin.isTTY ? '1' : '' },
    stdio: ['inherit', 'inherit', 'inherit', 'pipe'],
  });
  const tell = (message) => app.stdio[3].write(`${JSON.stringify(message)}\n`);
  createInterface({ input: app.stdio[3] })
    .on('error', () => {})
    .on('line', (line) => {
      const { question, isSecret } = JSON.parse(line);
      void askAtTerminal(question, isSecret).then((answer) => tell({ answer }));
    });
  // On Windows a signal would end the app at once, with nothing saved.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => tell({ interrupt: true }));
  const [status] = await once(app, 'exit');
  return status ?? 1;
});
