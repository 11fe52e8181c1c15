import { existsSync } from 'node:fs';
import path from 'node:path';
import { cachePath, isInstalled, say, succeeds } from './tools.js';

/** Returns the Ollama program to use, or null. The app opens without one and says how to get it. */
export function ensureOllama(needed = true) {
  if (process.env.DISSENSUS_OLLAMA) return process.env.DISSENSUS_OLLAMA;
  if (isInstalled('ollama')) return 'ollama';

  const prefix = cachePath('ollama');
  const program = path.join(prefix, 'bin', 'ollama');
  if (existsSync(program)) return program;
  if (!needed) return null;
  if (isInstalled('micromamba')) {
    say('Installing Ollama from conda-forge');
    if (succeeds('micromamba', ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', 'ollama=0.24.0=cpu*']))
      return program;
  }
  return null;
}
