// Takes passages out of a record, along with every place where their words were repeated.
import type { Passage } from '@shared/document';
import { required } from '@shared/errors';
import type { Evidence } from '@shared/quotes/evidence';
import { evidenceOfCall } from '@shared/run/citations';
import { type Call, type Entry, type RunRecord, entriesOf } from '@shared/run/entries';
import type { Contents } from '@shared/run/file';
import { hashJson } from '../../system/hash';
import { copyBlanker } from './copied-words';
import { UNKNOWN, closedUp, contentOf, mapWording, spreadOut, withoutNamesInNotes } from '../../review';
import { groundsOf } from '@shared/pathways/of-run';
import { isInEarlierSteps } from '@shared/run/inputs';
import { momentAt } from '@shared/run/moments';

/** The Scanner points at what nobody cited, so its quotations do not make a passage a cited one. */
function citedBy(call: Call): string[] {
  const named = ({ passage, where, spans }: Evidence): string[] =>
    where === null ? [] : [passage, ...spans.map((span) => span.passage)];
  return [
    ...evidenceOfCall({ ...call, notes: call.notes.filter(({ kind }) => kind !== 'finding') }).flatMap(named),
    ...(call.assessment?.other_risks ?? []).flatMap((risk) => risk.passages),
  ];
}

function keptPassages(record: RunRecord, contents: Contents): Set<string> {
  const calls = entriesOf(record, 'call');
  const candidates = entriesOf(record, 'revision').flatMap((revision) => revision.candidates);
  const shown = [...calls.flatMap((call) => call.shown), ...candidates.flatMap(({ passages }) => passages)];
  // The earlier steps searched all that the agent was given.
  if (isInEarlierSteps(record.inputs))
    shown.push(
      ...record.inputs.agents.flatMap(({ id, supplement }) =>
        calls.some(({ task, step }) => step && task.kind === 'assess' && task.agent === id) ? supplement : [],
      ),
    );
  // A reviewer is shown each link's passages to check it, whether or not a model read them.
  shown.push(
    ...(record.inputs.plan ? groundsOf(record, momentAt(record)).sources : []).flatMap(({ spans }) =>
      spans.map(({ passage }) => passage),
    ),
  );
  const answeredFrom = entriesOf(record, 'correction').flatMap(({ evidence }) => evidence?.passage ?? []);
  return new Set([...record.inputs.core, ...answeredFrom, ...(contents === 'shown' ? shown : calls.flatMap(citedBy))]);
}

/** A heading is the document's text too, so only the file's name and the page remain. */
export function withhold(passage: Passage, { inputs }: Pick<RunRecord, 'inputs'>): Passage {
  const { id, page, form, document, index, follows } = passage;
  const name = inputs.documents.find(({ hash }) => hash === document)?.name ?? '';
  const where = `${name}, ${page ? `page ${page}` : `passage ${index + 1}`}`;
  return {
    id,
    where,
    page,
    form,
    text: '',
    document,
    index,
    follows,
    withheld: passage.withheld ?? passage.text.length,
  };
}

function unknown(text: string): string {
  return UNKNOWN.repeat(text.length);
}

/** Blanks what is wholly about a passage that is left out: its quotations, its nearest words, the Scanner's account of it. */
function blankAccounts(call: Call, record: RunRecord, isGone: (id: string) => boolean): void {
  for (const evidence of evidenceOfCall(call)) {
    const { nearest, spans } = evidence;
    if (nearest && isGone(nearest.passage)) nearest.text = unknown(nearest.text);
    if ([...spans, ...(nearest ? [nearest] : [])].some(({ passage }) => isGone(passage)))
      evidence.quote = unknown(evidence.quote);
  }
  const { task } = call;
  const revision = entriesOf(record, 'revision').find(({ id }) => task.kind === 'pass' && id === task.revision);
  for (const note of call.notes.filter((each) => each.kind === 'finding'))
    if (revision?.candidates.find(({ id }) => id === note.candidate)?.passages.some(isGone))
      note.explanation = unknown(note.explanation);
}

function textsOf(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsOf) : [];
}

export function redact(record: RunRecord, contents: Contents): RunRecord {
  if (contents === 'documents') return record;
  const ids = keptPassages(record, contents);
  const inputs = withoutNamesInNotes(record.inputs);
  const kept = record.passages.filter(({ id }) => ids.has(id));
  const gone = record.passages.filter(({ id, withheld }) => !ids.has(id) && withheld === undefined);
  const passages = record.passages.map((passage) => (ids.has(passage.id) ? passage : withhold(passage, record)));
  if (gone.length === 0) return { inputs, passages, entries: record.entries };

  const authors = record.entries.flatMap((entry) => ('author' in entry ? entry.author : []));
  const places = new Set(passages.map(({ where }) => where));
  const blankCopies = copyBlanker(gone, [...kept.map(({ text }) => text), ...places, ...textsOf(inputs), ...authors]);
  const headings = new Map(
    gone
      .filter(({ where }) => !places.has(where))
      .map(({ where, document }) => {
        const name = `${inputs.documents.find(({ hash }) => hash === document)?.name}, `;
        return [where, where.startsWith(name) ? name + unknown(where.slice(name.length)) : unknown(where)];
      }),
  );
  const isGone = (id: string): boolean => gone.some((passage) => passage.id === id);

  const cleaned = (entry: Entry): Entry => {
    // A model knew only what it was shown, and its raw reply goes along.
    if (entry.kind === 'call' && contents === 'shown') return entry;
    const spread = required(spreadOut(entry), 'the place of a gap');
    if (spread.kind === 'call') blankAccounts(spread, record, isGone);
    // A verified quotation that is still whole comes from passages that are kept.
    const quotations = spread.kind === 'call' ? evidenceOfCall(spread).filter(({ verified }) => verified) : [];
    const isOpen = (text: string, key: string): boolean =>
      key === 'quote' && quotations.some(({ quote }) => quote === text);
    const blanked = closedUp(
      mapWording(spread, (text, _, key) => (isOpen(text, key) ? text : (headings.get(text) ?? blankCopies(text)))),
    );
    if (hashJson(contentOf(blanked)) === hashJson(contentOf(entry))) return entry;
    // A copy from the first release does not say how long its gaps are, so neither can a copy of that.
    const isLoose = entry.redacted_from !== undefined && !entry.gaps;
    return {
      ...(isLoose ? contentOf(blanked) : blanked),
      ...(entry.signature && { signature: entry.signature }),
      redacted_from: entry.redacted_from ?? hashJson(entry),
    };
  };
  return { inputs, passages, entries: record.entries.map(cleaned) };
}
