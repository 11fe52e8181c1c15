import { unique } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { count, listed } from '@shared/format';
import type { Entry, RunRecord } from '@shared/run/entries';
import type { ImportResult } from '@shared/run/file';
import { type Provenance, distinctSigners } from '@shared/run/origin';
import type { Signer } from '@shared/run/signature';
import type { RunStatus } from '@shared/run/progress';
import { settledStatus } from '@shared/run/status';
import { type Db, inTransaction } from '../store/database';
import { type LoadedDocument, storeDocument } from '../store/documents';
import { insertEntry, insertTranscript } from '../store/entries';
import { readProvenance, rememberKeys, writeProvenance } from '../store/provenance';
import * as runs from '../store/runs';
import type { Bundle } from './run-file/bundle';
import { checkRevisions } from './run-file/checks/revisions';
import { mergeRecords } from './run-file/merge';
import { sealHolds } from '../review';
import { mergeChangeInWords, mergeChanges } from '@shared/review/conflicts';
import { storePaper } from '../store/signed-papers';

const ENTRY_NAMES: Partial<Record<Entry['kind'], string>> = {
  call: 'model call',
  revision: 'map revision',
  note: 'note',
  correction: 'correction',
  pathway_edit: 'pathway edit',
  what_if: 'what-if',
  amendment: 'edit',
  settlement: 'queue change',
  ruling: 'veto ruling',
  outcome: 'outcome',
  action_update: 'action update',
  paper_text: 'paper edit',
  sign_off: 'sign-off',
};

function entriesInWords(entries: Entry[]): string[] {
  return [...Map.groupBy(entries, ({ kind }) => ENTRY_NAMES[kind])].flatMap(([name, own]) => {
    const authors = unique(own.flatMap((entry) => ('author' in entry && entry.author) || []));
    return name ? [`${count(own.length, name)}${authors.length > 0 ? ` by ${listed(authors)}` : ''}`] : [];
  });
}

/** The log decides, except that only the file knows why an unfinished run stopped. */
function importedStatus(record: RunRecord, exported: RunStatus): RunStatus {
  const status = settledStatus(record, exported === 'cancelled');
  return status !== 'complete' && (exported === 'running' || exported === 'interrupted') ? 'interrupted' : status;
}

function signersOf({ seals = [], sender, entries }: Bundle<unknown>): Signer[] {
  const people = entries.flatMap((entry) =>
    'author' in entry && entry.signature ? { name: entry.author, key: entry.signature.key } : [],
  );
  return distinctSigners([...seals, ...(sender ? [sender] : []), ...people]);
}

/** Of a run that was made here, a file can tell only who sent it. */
export function provenanceWith(before: Provenance, bundle: Bundle<unknown>, madeHere = false): Provenance {
  const senders = distinctSigners([...before.senders, ...(bundle.sender ? [bundle.sender] : [])]);
  if (madeHere) return { ...before, senders };
  return {
    senders,
    seals: [...new Map([...before.seals, ...(bundle.seals ?? [])].map((seal) => [seal.value, seal])).values()],
    arrived_encrypted: before.arrived_encrypted || bundle.wasEncrypted === true,
    checked: unique([...before.checked, ...(bundle.checked ?? [])]),
  };
}

/** Two copies can each be sound, and still answer one question differently: after a restored back-up, say. */
function assertOneHistory(merged: RunRecord): void {
  try {
    checkRevisions(merged);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      'The file and the copy that is here are one run, continued in two different ways. ' +
        'Nothing was imported. To use the file’s version, delete the run first.',
    );
  }
}

/** Stores a verified bundle, or merges it into the run that it came from. All of it lands, or none. */
function storeRun(db: Db, bundle: Bundle<LoadedDocument>, mayOverrule: boolean): ImportResult {
  const { inputs, passages } = bundle;
  const { id } = inputs;
  return inTransaction(db, () => {
    const isNew = !runs.runExists(db, id);
    const before: RunRecord = isNew ? { inputs, passages, entries: [] } : runs.readRecord(db, id);
    // It has no entity and no hosts, so it can neither borrow a consent nor make a call.
    if (isNew) runs.insertRun(db, before, { entity_id: null, hosts: null }, 'partial');
    const merged = mergeRecords(before, bundle);

    // A file may have left out a passage that its seal names and another file supplied.
    if ([...readProvenance(db, id).seals, ...(bundle.seals ?? [])].some((seal) => !isNew && !sealHolds(merged, seal)))
      throw new Refusal(
        'Together with the copy that is here, the run is not as its maker signed it. Nothing was imported.',
      );

    const changes = isNew ? [] : mergeChanges(before, merged);
    if (!mayOverrule && changes.some(({ overrules }) => overrules))
      throw new Refusal(
        `It overrules what is recorded here. ${changes.map(mergeChangeInWords).join(' ')} Nothing was imported. Add --yes to accept that.`,
      );

    const stored = new Map(before.entries.map((entry) => [entry.id, entry]));
    const fresh = merged.entries.filter((entry) => !stored.has(entry.id));
    const madeHere = runs.localRunFacts(db, id).hosts !== null;
    const bringsCalls = fresh.some((entry) => !('author' in entry));
    if (madeHere && bringsCalls) {
      throw new Refusal(
        'This run was made here, and the file holds model calls that this machine never made. ' +
          'Nothing was imported. To use the file’s version, delete the run first.',
      );
    }
    if (!isNew && bringsCalls) assertOneHistory(merged);
    for (const entry of merged.entries) if (stored.get(entry.id) !== entry) insertEntry(db, id, entry);
    const revealed = merged.passages.filter((passage, index) => passage !== before.passages[index]).length;
    if (revealed > 0 || merged.inputs !== before.inputs) runs.replaceInputs(db, merged);
    const filled = merged.entries.filter((entry) => (stored.get(entry.id) ?? entry) !== entry).length;
    writeProvenance(db, id, provenanceWith(readProvenance(db, id), bundle, madeHere));
    rememberKeys(db, signersOf(bundle));
    const transcripts = bundle.transcripts.filter(({ call, ...transcript }) =>
      insertTranscript(db, id, call, transcript),
    );
    for (const paper of bundle.papers ?? []) storePaper(db, id, paper);
    for (const document of bundle.documents) storeDocument(db, document);
    const documents = runs.keepDocuments(db, inputs);
    if (isNew || bringsCalls) runs.setStatus(db, merged, importedStatus(merged, bundle.status));

    const material = Object.entries({ passage: revealed, transcript: transcripts.length, document: documents });
    const added = material.filter(([, amount]) => amount > 0).map(([name, amount]) => count(amount, name));
    if (filled > 0) added.push(`words that had been left out of ${count(filled, 'event')}`);
    if (merged.inputs !== before.inputs) added.push('names that had been left out of the reading notes');
    return {
      run: id,
      is_new: isNew,
      added: [...entriesInWords(fresh), ...added],
      changes,
    };
  });
}

/** A dry run does all the same work, and then takes it back. */
export function importRun(db: Db, bundle: Bundle<LoadedDocument>, { dryRun = false, yes = false } = {}): ImportResult {
  if (!dryRun) return storeRun(db, bundle, yes);
  db.exec('BEGIN IMMEDIATE');
  try {
    return storeRun(db, bundle, true);
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK');
  }
}
