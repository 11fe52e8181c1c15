import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Refusal } from '@shared/errors';
import type { Job } from '../system/job';
import { inWorker } from '../system/worker';
import type { RunSource } from '../plan';
import type { Labels } from './examples';
import { placeOf } from './place-of';
import { decodeText, readFileJob } from '../read';

const TEXT_KINDS = ['text', 'markdown', 'csv', 'html'];

async function withHealthyWords(
  { unstored }: RunSource,
  { document, sick, healthy }: Labels['decisive'],
): Promise<string> {
  const found = unstored.find(({ info }) => info.name === document);
  if (!found) throw new Refusal(`evaluation.yaml names the document ${document}, which the case does not have.`);
  if (!TEXT_KINDS.includes(found.info.kind))
    throw new Refusal(
      `The decisive words must be in a text, Markdown or CSV file, so that they can be replaced, and ${document} is not one.`,
    );
  const { text } = decodeText(found.bytes);
  const place = placeOf(sick, text);
  if (!place) throw new Refusal(`The sick words of evaluation.yaml are not in ${document}. Copy them exactly.`);
  if (placeOf(sick, text.slice(place.end)))
    throw new Refusal(`The sick words of evaluation.yaml stand twice in ${document}. Quote more of the sentence.`);
  return text.slice(0, place.start) + healthy + text.slice(place.end);
}

export async function healthyTwin(source: RunSource, decisive: Labels['decisive'], job: Job): Promise<RunSource> {
  const text = await withHealthyWords(source, decisive);
  await using cleanUp = new AsyncDisposableStack();
  const folder = cleanUp.adopt(await mkdtemp(path.join(tmpdir(), 'dissensus-')), (made) =>
    rm(made, { recursive: true }),
  );
  const file = path.join(folder, decisive.document);
  await writeFile(file, text);
  const changed = await inWorker(readFileJob, file, job.signal);
  const documents = source.unstored.map((each) => (each.info.name === decisive.document ? changed : each));
  // No agent sees the title.
  return {
    ...source,
    case: { ...source.case, title: `${source.case.title} (healthy twin)` },
    documents,
    unstored: documents,
  };
}
