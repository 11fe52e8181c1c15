// Fetches Ollama from its makers into the app's own folder. Nothing calls this unless the user has agreed.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createZstdDecompress } from 'node:zlib';
import { Refusal } from '@shared/errors';
import { byteSize } from '@shared/format';
import type { ModelAccess } from '../../access';
import type { Job } from '../../../system/job';
import { recordCall } from '../../../store/ledger';
import { download } from '../download';
import { ownOllamaFolder, programsIn } from './server';
import { PLATFORM } from '../../../system/platform';

/** Newer models need a newer Ollama, so no version is fixed. */
const RELEASE = 'https://github.com/ollama/ollama/releases/latest/download';

export function releaseAddress(): string {
  return process.env.DISSENSUS_OLLAMA_MIRROR?.replace(/\/$/, '') || RELEASE;
}

async function publishedChecksum(archive: string, signal: AbortSignal): Promise<string> {
  const lines = (await text(await download(`${releaseAddress()}/sha256sum.txt`, signal))).split('\n');
  const checksum = lines.map((line) => line.trim().split(/[\s*/]+/)).find((words) => words.at(-1) === archive)?.[0];
  if (!checksum) throw new Error(`The release lists no checksum for ${archive}, so it was not fetched.`);
  return checksum;
}

/** Returns the checksum and the size of what arrived. */
async function save(url: string, file: string, job: Job): Promise<[string, number]> {
  const response = await download(url, job.signal);
  const size = Number(response.headers['content-length']);
  const hash = createHash('sha256');
  let done = 0;
  response.on('data', (chunk: Buffer) => {
    hash.update(chunk);
    done += chunk.length;
    job.progress(`Fetching Ollama${size ? `, ${byteSize(size)}` : ''}`, size ? done / size : null);
  });
  await pipeline(response, createWriteStream(file), { signal: job.signal });
  return [hash.digest('hex'), done];
}

/** Every system has a `tar` that reads its own archive, except that Linux's may lack zstd. */
async function unpack(archive: string, folder: string, signal: AbortSignal): Promise<void> {
  const plain = archive.replace(/\.zst$/, '');
  if (plain !== archive)
    await pipeline(createReadStream(archive), createZstdDecompress(), createWriteStream(plain), { signal });
  await mkdir(folder);
  await promisify(execFile)(PLATFORM.tar, ['-xf', plain, '-C', folder], { signal });
}

export async function fetchOllama({ dataFolder, db }: ModelAccess, job: Job): Promise<void> {
  const archive = PLATFORM.ollamaArchive;
  if (!archive) throw new Refusal('Ollama has no build for this kind of computer. Use a team’s server instead.');
  const folder = ownOllamaFolder(dataFolder);
  const staging = `${folder}-unfinished`;
  const clear = (each: string): Promise<void> => rm(each, { recursive: true, force: true });
  await clear(staging);
  await mkdir(staging);
  await using _cleared = { [Symbol.asyncDispose]: () => clear(staging) };

  const destination = new URL(releaseAddress()).host;
  const received = recordCall(db, { destination, remote: true, runId: null, purpose: 'Download of Ollama', bytes: 0 });
  const expected = await publishedChecksum(archive, job.signal);
  const [checksum, bytes] = await save(`${releaseAddress()}/${archive}`, path.join(staging, archive), job);
  received(bytes);
  if (checksum !== expected)
    throw new Error('What arrived does not match Ollama’s checksum, and was thrown away. Try again.');

  job.progress('Unpacking Ollama', null);
  const unpacked = path.join(staging, 'unpacked');
  await unpack(path.join(staging, archive), unpacked, job.signal);
  if (!programsIn(unpacked).some((program) => existsSync(program)))
    throw new Error('The archive holds no Ollama program.');
  await clear(folder);
  await rename(unpacked, folder);
}
