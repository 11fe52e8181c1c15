import { existsSync } from 'node:fs';
import path from 'node:path';
import { cachePath, isInstalled, say, succeeds } from './tools.js';

/** Returns the llama-server that the tests use as a team's server, or null. The test that needs it then says so. */
export function ensureLlamaServer() {
  if (isInstalled('llama-server')) return 'llama-server';
  const prefix = cachePath('llama-cpp');
  const program = path.join(prefix, 'bin', 'llama-server');
  if (existsSync(program)) return program;
  if (!isInstalled('micromamba')) return null;
  say('Installing llama-server from conda-forge');
  return succeeds('micromamba', ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', 'llama.cpp=*=cpu*'])
    ? program
    : null;
}
