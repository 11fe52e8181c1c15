import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Job } from '../app';
import { inWorker } from '../processes/worker';
import type { RunSource } from '../runs/sources';
import type { Labels } from './examples';

export async function healthyTwin(
  source: RunSource,
  { document, sick, healthy }: Labels['decisive'],
  job: Job,
): Promise<RunSource> {
  await using cleanUp = new AsyncDisposableStack();
  const folder = cleanUp.adopt(await mkdtemp(path.join(tmpdir(), 'dissensus-')), (made) =>
    rm(made, { recursive: true }),
  );
  const documents = [...source.unstored];
  for (const [index, { info, bytes }] of documents.entries()) {
    if (info.name !== document) continue;
    await writeFile(
      path.join(folder, document),
      Buffer.from(bytes)
        .toString()
        .replace(sick, () => healthy),
    );
    documents[index] = await inWorker('read', path.join(folder, document), job.signal);
  }
  // No agent sees the title.
  return {
    ...source,
    case: { ...source.case, title: `${source.case.title} (healthy twin)` },
    documents,
    unstored: documents,
  };
}
