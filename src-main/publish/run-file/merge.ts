// Merging is a union. It fills in what one copy left out, and refuses any other difference. So order cannot matter.
import type { Passage } from '@shared/document';
import { Refusal } from '@shared/errors';
import type { Entry, RunRecord } from '@shared/run/entries';
import { gapsIn } from '@shared/run/gaps';
import type { RunInputs } from '@shared/run/inputs';
import { hashJson } from '../../system/hash';
import { couldAgree, joinEntries } from './join';
import { fixedInputs, mapReadingNotes } from '../../review';
import { withhold } from './redact';

function conflict(what: string): never {
  throw new Refusal(
    `It has the id of a run that is here, but ${what}. One of the two was altered. Nothing was imported.`,
  );
}

function fullerInputs(ours: RunInputs, theirs: RunInputs): RunInputs {
  if (hashJson(fixedInputs(ours)) !== hashJson(fixedInputs(theirs))) conflict('other inputs');
  const notes = new Map<string, string>();
  mapReadingNotes(theirs, (note, _, place) => (notes.set(place, note), note));
  const fuller = mapReadingNotes(ours, (note, _, place) => {
    const other = notes.get(place) ?? '';
    if (!couldAgree(note, other)) conflict('other inputs');
    return gapsIn(other) < gapsIn(note) ? other : note;
  });
  return hashJson(fuller) === hashJson(ours) ? ours : fuller;
}

function fullerPassage(record: RunRecord, ours: Passage, theirs: Passage | undefined): Passage {
  if (!theirs) conflict('other passages');
  const bothWhole = ours.withheld === undefined && theirs.withheld === undefined;
  const [own, other] = [ours, theirs].map((each) => hashJson(bothWhole ? each : withhold(each, record)));
  if (own !== other) conflict(`other words in passage ${ours.id}`);
  return ours.withheld !== undefined && theirs.withheld === undefined ? theirs : ours;
}

function fullerEntry(ours: Entry | undefined, theirs: Entry): Entry {
  return ours ? (joinEntries(ours, theirs) ?? conflict(`another ${ours.kind} under one id`)) : theirs;
}

/** Whatever the merge leaves alone keeps its identity, which tells the caller what to store. */
export function mergeRecords(ours: RunRecord, theirs: RunRecord): RunRecord {
  const inputs = fullerInputs(ours.inputs, theirs.inputs);
  if (ours.passages.length !== theirs.passages.length) conflict('other passages');
  const passages = new Map(theirs.passages.map((passage) => [passage.id, passage]));
  const entries = new Map(ours.entries.map((entry) => [entry.id, entry]));
  for (const entry of theirs.entries) entries.set(entry.id, fullerEntry(entries.get(entry.id), entry));
  return {
    inputs,
    passages: ours.passages.map((passage) => fullerPassage(ours, passage, passages.get(passage.id))),
    entries: [...entries.values()].toSorted((a, b) => (`${a.at} ${a.id}` < `${b.at} ${b.id}` ? -1 : 1)),
  };
}
