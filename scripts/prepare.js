// npm runs this before it packs the project, which it also does to install from a git URL.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { ensureBuild, ensurePackages } from './setup/project.js';
import { exitWith, root } from './setup/tools.js';

await exitWith(() => {
  if (!existsSync(path.join(root, 'node_modules/electron-vite'))) ensurePackages();
  ensureBuild();
  return 0;
});
