import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync, zstdCompressSync } from 'node:zlib';
import { serviceModels } from '@main/models/providers/ollama/server';
import { expect, test } from 'vitest';
import { Laptop, temporaryFolder } from '../support/app';
import { standInOllama } from '../support/ollama';
import { addRealModel } from '../support/real-model';
import { serve } from '../support/stand-in';
import { openWindow, see } from '../support/window';

const ARCHIVES = ['ollama-linux-amd64.tar.zst', 'ollama-linux-arm64.tar.zst', 'ollama-darwin.tgz'];

/** A release whose program is the real Ollama. */
function release(): Buffer {
  const folder = temporaryFolder();
  mkdirSync(path.join(folder, 'bin'));
  const real = execFileSync('sh', ['-c', 'command -v "$0"', process.env.DISSENSUS_OLLAMA || 'ollama'], {
    encoding: 'utf8',
  }).trim();
  writeFileSync(path.join(folder, 'bin/ollama'), `#!/bin/sh\nexec '${real}' "$@"\n`, { mode: 0o755 });
  const tar = execFileSync('tar', ['-cf', '-', '-C', folder, 'bin']);
  return process.platform === 'darwin' ? gzipSync(tar) : zstdCompressSync(tar);
}

test('Ollama is fetched only when the user agrees, and kept only when its checksum holds', async () => {
  const archive = release();
  let listed = 'f'.repeat(64);
  const mirror = await serve(({ url }, _body, response) => {
    if (url === '/sha256sum.txt') return response.end(ARCHIVES.map((name) => `${listed}  ./${name}\n`).join(''));
    return url === '/moved' ? response.end(archive) : response.writeHead(302, { location: '/moved' }).end();
  });
  const laptop = new Laptop({ DISSENSUS_OLLAMA_MIRROR: mirror.host });
  // With a model already there, none is pulled from Ollama's library.
  await addRealModel(laptop);
  laptop.env.DISSENSUS_OLLAMA = '/nowhere/ollama';
  expect(await laptop.refusal('models', 'setup')).toMatch(/^Fetch Ollama .* To agree, add --yes.$/);
  expect(mirror.requests).toEqual([]);

  expect((await laptop.exits(1, 'models', 'setup', '--yes')).error).toMatch(/does not match Ollama’s checksum/);
  expect(readdirSync(laptop.data).filter((name) => name.startsWith('ollama'))).toEqual([]);

  listed = createHash('sha256').update(archive).digest('hex');
  expect(await laptop.json('models', 'setup', '--yes')).toEqual({ fetched: ['Ollama'] });
  expect(existsSync(path.join(laptop.data, 'ollama/bin/ollama'))).toBe(true);
  expect((await laptop.json('doctor')).checks).toContainEqual(expect.objectContaining({ id: 'ollama', state: 'ok' }));
  expect(await laptop.json('ledger')).toContainEqual(
    expect.objectContaining({ purpose: 'Download of Ollama', bytes_received: archive.length }),
  );
});

test('the window offers to fetch Ollama, and fetches nothing before the click', async () => {
  const archive = release();
  const checksum = createHash('sha256').update(archive).digest('hex');
  const mirror = await serve(({ url }, _body, response) =>
    response.end(url === '/sha256sum.txt' ? ARCHIVES.map((name) => `${checksum}  ./${name}\n`).join('') : archive),
  );
  const laptop = new Laptop({ DISSENSUS_OLLAMA_MIRROR: mirror.host, DISSENSUS_OLLAMA: '/nowhere/ollama' });
  const { button, inspect } = await openWindow(laptop);
  await see(button('Fetch Ollama')).toBeVisible();
  await inspect('offer-of-ollama');
  expect(mirror.requests).toEqual([]);
  await button('Fetch Ollama').click();
  await see(button('Fetch Ollama')).toBeHidden();
  expect(existsSync(path.join(laptop.data, 'ollama/bin/ollama'))).toBe(true);
});

test('the service’s models are used only by someone who has none', () => {
  const [own, service] = [temporaryFolder(), temporaryFolder()];
  const addModel = (folder: string) =>
    mkdirSync(path.join(folder, 'manifests/registry/library/granite/8b'), { recursive: true });
  addModel(service);
  expect(serviceModels(own, service)).toEqual({ OLLAMA_MODELS: service });
  addModel(own);
  expect(serviceModels(own, service)).toEqual({});
});

test('an Ollama that no longer converts says what to do instead', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama(undefined, { version: '0.34.1' })];
  expect(await laptop.refusal('models', 'add', laptop.folder, '--host', ollama.host)).toMatch(
    /Make a GGUF file with llama.cpp/,
  );
});
