// Builds the app for this system into dist/, or into the folder given.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ensureApp } from './setup/development.js';
import { SetupError, exitWith, root, say, succeeds } from './setup/tools.js';

const output = path.resolve(process.argv[2] ?? path.join(root, 'dist'));
const manifest = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
const SYSTEM = `${process.platform}-${process.arch}`;

/** The built app with its one native library. Electron is left out, because the builder adds it. */
function stageApp(folder) {
  const sqlite = ['package.json', 'LICENSE', 'lib', `prebuilds/${SYSTEM}.node`].map(
    (part) => `node_modules/better-sqlite3-multiple-ciphers/${part}`,
  );
  rmSync(folder, { recursive: true, force: true });
  for (const part of ['out', 'prompts', 'resources', ...sqlite])
    cpSync(path.join(root, part), path.join(folder, part), { recursive: true });
  const { name, productName, version, description, type, main } = manifest;
  writeFileSync(
    path.join(folder, 'package.json'),
    JSON.stringify({ name, productName, version, description, type, main }),
  );
}

function archiveForLinux() {
  const name = `dissensus-${manifest.version}-${SYSTEM}`;
  const folder = path.join(output, name);
  rmSync(folder, { recursive: true, force: true });
  renameSync(path.join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`), folder);
  rmSync(path.join(folder, 'resources/default_app.asar'), { force: true });
  cpSync(path.join(root, 'resources/icon.png'), path.join(folder, 'dissensus.png'));
  if (!succeeds('tar', ['-czf', `${name}.tar.gz`, name], { cwd: output }))
    throw new SetupError('tar could not write the archive.');
  say(`Wrote ${folder}.tar.gz`);
}

await exitWith(async () => {
  const electron = ensureApp();
  const { stdout } = spawnSync(electron, ['-p', 'process.versions.electron'], {
    encoding: 'utf8',
    env: { ELECTRON_RUN_AS_NODE: '1' },
  });
  const staged = path.join(output, 'staged');
  stageApp(staged);
  const { build } = await import('electron-builder');
  await build({
    projectDir: root,
    config: {
      extends: 'scripts/packaging/electron-builder.yml',
      directories: { app: staged, output },
      files: ['**/*', { from: 'node_modules', to: 'node_modules' }],
      // The staged folder is complete, so the builder need not look for dependencies.
      beforeBuild: () => false,
      electronVersion: stdout.trim(),
      electronDist: path.resolve(electron, process.platform === 'darwin' ? '../../../..' : '..'),
    },
  });
  rmSync(staged, { recursive: true });
  if (process.platform === 'linux') archiveForLinux();
  return 0;
});
