import { sum } from '@shared/collections';
import { Refusal, required } from '@shared/errors';
import { byteSize, count, listed } from '@shared/format';
import { entriesOf } from '@shared/run/entries';
import type { Contents, ExportPreview } from '@shared/run/file';
import { hashBytes } from '../system/hash';
import type { Db } from '../store/database';
import { documentBytes, documentInfo } from '../store/documents';
import { readTranscript } from '../store/entries';
import { readProvenance } from '../store/provenance';
import { readRecord, runState } from '../store/runs';
import type { Bundle } from './run-file/bundle';
import { redact } from './run-file/redact';
import { wordingByPath } from '../review';
import type { RunInputs } from '@shared/run/inputs';
import { readPapers } from '../store/signed-papers';
import { fileBody } from './run-file/body';

/** Until format 5 a run froze the words of the run before. Its signatures cover them, so they cannot be taken out. */
function holdsEarlierWords({ previous, rules = 1 }: RunInputs): boolean {
  if (!previous || rules >= 5) return false;
  return previous.dimensions.some(({ open_dispute }) => open_dispute?.crux) || previous.changes.scenario.length > 0;
}

/** What goes into a run file. The preview describes this same value, so the two cannot differ. */
export function gatherRun(
  db: Db,
  id: string,
  contents: Contents,
): Bundle<{ hash: string; name: string; size: number }> {
  const record = redact(readRecord(db, id), contents);
  if (contents === 'cited' && holdsEarlierWords(record.inputs))
    throw new Refusal(
      'This run holds words of the run before it, which cannot be left out. Export it with the passages shown, after reading the preview, or run its case again.',
    );
  // A prompt holds every passage shown, and a raw reply may repeat any of them.
  const calls = contents === 'cited' ? [] : entriesOf(record, 'call');
  const documents = contents === 'documents' ? record.inputs.documents : [];
  return {
    ...record,
    status: runState(db, id).status,
    contents,
    // A paper quotes what the Scanner found and what people wrote, with nothing left out.
    papers: contents === 'documents' ? readPapers(db, id) : [],
    seals: readProvenance(db, id).seals,
    transcripts: calls.flatMap(({ id: call }) => {
      const transcript = readTranscript(db, id, call);
      return transcript ? [{ call, ...transcript }] : [];
    }),
    documents: documents.flatMap(({ hash, name }) => {
      const stored = documentInfo(db, hash);
      return stored ? [{ hash, name, size: stored.bytes }] : [];
    }),
  };
}

type Gathered = ReturnType<typeof gatherRun>;

/** Base64 takes four characters for three bytes. */
export function documentsSize({ documents }: Gathered): number {
  return (sum(documents.map(({ size }) => size)) * 4) / 3;
}

export function withDocumentBytes(db: Db, gathered: Gathered): Bundle {
  const documents = gathered.documents.map(({ hash }) => ({
    hash,
    bytes: required(documentBytes(db, hash), 'the document'),
  }));
  return { ...gathered, documents };
}

export function digestOf(gathered: Gathered): string {
  return hashBytes(JSON.stringify(fileBody(gathered)));
}

const IDENTIFIER = /^(p\d+|[\da-f-]{36,}|\d{4}-\d\d-\d\dT[\d:.]+Z|)$/;

/** Read from the JSON that would be written, so that no field can be missed. Each text has the first place that holds it. */
function textsIn(json: string): Map<string, string> {
  const texts = new Map<string, string>();
  const collect = (value: unknown, where: string): void => {
    if (typeof value === 'string' && !IDENTIFIER.test(value) && !texts.has(value)) texts.set(value, where);
    if (typeof value !== 'object' || value === null) return;
    for (const [key, item] of Object.entries(value))
      collect(item, Array.isArray(value) ? where : `${where}${where && '.'}${key}`);
  };
  collect(JSON.parse(json), '');
  return texts;
}

export function describeExport(gathered: Gathered): ExportPreview {
  const { inputs, entries, transcripts, documents, papers = [] } = gathered;
  const passages = gathered.passages.filter(({ withheld }) => withheld === undefined);
  const calls = entriesOf(gathered, 'call').length;
  const written = entries.filter((entry) => 'author' in entry);
  const authors = new Set(written.map(({ author }) => author || 'an unnamed person'));
  const absent = inputs.documents.filter(({ hash }) => !documents.some((document) => document.hash === hash));
  const unquoted = sum(
    absent.map((each) => each.passages - passages.filter(({ document }) => document === each.hash).length),
  );
  const blanked = entries.filter((entry) => entry.redacted_from).length;
  const holds = [
    `The case: ${inputs.case.entity.name}’s overview${inputs.case.entity.figures?.length ? ' and key figures' : ''}, the scenario and ${count(inputs.case.dimensions.length, 'dimension')}`,
    inputs.loss !== undefined &&
      `The functions, providers and contract terms that depend on ${inputs.loss.name}, from the supplier register`,
    inputs.previous !== undefined &&
      'From the run before, in full: its ranges, open disputes and open actions, the indicators, and what changed in the figures, the scenario and the supplier register',
    `The frameworks, model names and settings of ${count(inputs.agents.length, 'agent')}`,
    `The results of ${count(calls, 'model call')}: scores, reasoning and quotations`,
    `The text of ${count(passages.length, 'passage')}`,
    transcripts.length > 0 && `The full prompt and raw reply of ${count(transcripts.length, 'call')}`,
    written.length > 0 &&
      `${count(written.length, 'review event')} by ${listed([...authors])}, withdrawn and edited text among them`,
    papers.length > 0 && `${count(papers.length, 'signed paper')}, whole`,
    ...documents.map(({ name, size }) => `The whole of ${name} (${byteSize(size)})`),
    absent.length > 0 && `The name and size of ${listed(absent.map(({ name }) => name))}`,
    ...absent.map(({ name, summary, warnings }) => `How ${name} was read: ${[`${summary}.`, ...warnings].join(' ')}`),
    'Your name from Settings and this laptop’s public key, in its signature',
  ];
  const omits = [
    absent.length > 0 && count(absent.length, 'document file'),
    unquoted > 0 && `The text of ${count(unquoted, 'other passage')}`,
    transcripts.length < calls && `The prompt and raw reply of ${count(calls - transcripts.length, 'call')}`,
    blanked > 0 &&
      `Words, names and numbers copied from those passages into ${count(blanked, 'reply or note', 'replies or notes')}`,
    'Private keys, hosts, paths and consents',
  ];
  const notes = written.flatMap((entry) =>
    [...wordingByPath(entry).values()].filter(Boolean).map((text) => ({ author: entry.author, text })),
  );
  const json = JSON.stringify(fileBody(gathered));
  const others = textsIn(json);
  for (const { text } of [...passages, ...notes]) others.delete(text);
  return {
    holds: holds.filter((line) => line !== false),
    omits: omits.filter((line) => line !== false),
    passages: passages.map(({ id, where, text }) => ({ id, where, text })),
    notes,
    other_texts: [...others].map(([text, where]) => ({ where, text })),
    digest: hashBytes(json),
  };
}
