// Merging is a union, and where two copies differ by what was left out, the fuller wins. So order cannot matter.
import type { Passage } from '@shared/document';
import { Refusal } from '@shared/errors';
import type { Entry, RunRecord } from '@shared/run/entries';
import { hashJson } from '../../hash';

function conflict(what: string): Refusal {
  return new Refusal(
    `It has the id of a run that is here, but ${what}. One of the two was altered. Nothing was imported.`,
  );
}

function fullerPassage(ours: Passage, theirs: Passage | undefined): Passage {
  if (!theirs) throw conflict('other passages');
  if (theirs.withheld !== undefined) return ours;
  const agrees =
    ours.withheld === undefined ? hashJson(ours) === hashJson(theirs) : ours.withheld === theirs.text.length;
  if (!agrees) throw conflict(`other words in passage ${ours.id}`);
  return ours.withheld === undefined ? ours : theirs;
}

function fullerEntry(ours: Entry | undefined, theirs: Entry): Entry {
  if (!ours) return theirs;
  const original = (entry: Entry): string => entry.redacted_from ?? hashJson(entry);
  if (original(ours) !== original(theirs)) throw conflict(`another ${ours.kind} under one id`);
  if (!ours.redacted_from || !theirs.redacted_from) return ours.redacted_from ? theirs : ours;
  const longer = JSON.stringify(theirs).length - JSON.stringify(ours).length;
  return (longer || hashJson(theirs).localeCompare(hashJson(ours))) > 0 ? theirs : ours;
}

/** Passages and entries that the merge leaves alone keep their identity, which tells the caller what to store. */
export function mergeRecords(ours: RunRecord, theirs: RunRecord): RunRecord {
  if (hashJson(ours.inputs) !== hashJson(theirs.inputs)) throw conflict('other inputs');
  const passages = new Map(theirs.passages.map((passage) => [passage.id, passage]));
  const entries = new Map(ours.entries.map((entry) => [entry.id, entry]));
  for (const entry of theirs.entries) entries.set(entry.id, fullerEntry(entries.get(entry.id), entry));
  return {
    inputs: ours.inputs,
    passages: ours.passages.map((passage) => fullerPassage(passage, passages.get(passage.id))),
    entries: [...entries.values()].toSorted((a, b) => (`${a.at} ${a.id}` < `${b.at} ${b.id}` ? -1 : 1)),
  };
}
