// The linter and the formatter on all code, the type checker on the source, and the import rules.
import { ensureElectron } from './setup/electron.js';
import { ensurePackages } from './setup/project.js';
import { exitWith, say, succeeds } from './setup/tools.js';
import { runTool } from './tool.js';

const SOURCE = ['src-shared', 'src-main', 'src-renderer'];

await exitWith(() => {
  ensurePackages();
  const tool = (...args) => succeeds('npx', ['--no', '--', ...args], { shell: process.platform === 'win32' });
  const passed = {
    lint: tool('oxlint', '--type-aware', '--deny-warnings'),
    format: tool('oxfmt', '--check'),
    types: SOURCE.map((folder) => tool('tsc', '-p', folder)).every(Boolean),
    imports: runTool([ensureElectron()], 'dependency-cruiser/bin/dependency-cruiser.mjs', SOURCE) === 0,
  };
  for (const [name, ok] of Object.entries(passed)) say(`${name}: ${ok ? 'passed' : 'FAILED'}`);
  return Object.values(passed).every(Boolean) ? 0 : 1;
});
