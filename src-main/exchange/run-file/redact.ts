// Takes passages out of a record, along with every place where their words were repeated.
import type { Passage } from '@shared/document';
import type { Evidence } from '@shared/quotes/evidence';
import { UNSPACED_LETTER } from '@shared/quotes/tokens';
import { type Entry, type RunRecord, entriesOf } from '@shared/run/entries';
import { evidenceOfCall } from '@shared/run/citations';
import type { Contents } from '@shared/run/file';
import { hashJson } from '../../hash';

/** This many words in a row are a copy. Fewer are a common phrase. */
const COPIED_WORDS = 6;
/** A whole row is a copy from three words on. */
const COPY_SIZES = [3, 4, 5, COPIED_WORDS];
/** Scripts that put no spaces between words count each character as one. */
const WORD = new RegExp(String.raw`${UNSPACED_LETTER}|[\p{L}\p{N}]+`, 'gu');
const LEFT_OUT = '[left out]';

function keptPassages(record: RunRecord, contents: Contents): Set<string> {
  if (contents === 'documents') return new Set(record.passages.map(({ id }) => id));
  const calls = entriesOf(record, 'call');
  const named = ({ passage, where, spans }: Evidence): string[] =>
    where === null ? [] : [passage, ...spans.map((span) => span.passage)];
  const kept =
    contents === 'shown'
      ? [
          ...calls.map((call) => call.shown),
          ...entriesOf(record, 'revision').flatMap(({ candidates }) => candidates.map((each) => each.passages)),
        ]
      : calls.flatMap((call) => [
          ...evidenceOfCall(call).map(named),
          ...(call.assessment?.other_risks ?? []).map((risk) => risk.passages),
        ]);
  return new Set([...record.inputs.core, ...kept.flat()]);
}

function wordsOf(text: string): RegExpExecArray[] {
  return [...text.matchAll(WORD)];
}

function phraseOf(words: RegExpExecArray[]): string {
  return words.join(' ').toLowerCase();
}

/** Every stretch of words that could be a copy, in order. */
function phrasesOf(text: string, sizes: number[]): { phrase: string; start: number; end: number }[] {
  const words = wordsOf(text);
  return words.flatMap((first, at) =>
    sizes.flatMap((size) => {
      const last = words[at + size - 1];
      return last
        ? { phrase: phraseOf(words.slice(at, at + size)), start: first.index, end: last.index + last[0].length }
        : [];
    }),
  );
}

function phraseSet(texts: string[], sizes: number[]): Set<string> {
  return new Set(texts.flatMap((text) => phrasesOf(text, sizes)).map(({ phrase }) => phrase));
}

/** What would give these passages away: any long phrase, or a whole short row of a table. */
function tellingPhrases(passages: Passage[]): Set<string> {
  const rows = passages
    .filter(({ form }) => form === 'table')
    .flatMap(({ text }) => text.split('\n').map((row) => phraseOf(wordsOf(row))));
  return phraseSet(
    passages.map(({ text }) => text),
    [COPIED_WORDS],
  ).union(new Set(rows));
}

function blankCopies(text: string, secret: Set<string>): string {
  let result = '';
  let reached = -1;
  for (const { start, end } of phrasesOf(text, COPY_SIZES).filter(({ phrase }) => secret.has(phrase))) {
    if (start > reached) result += text.slice(Math.max(0, reached), start) + LEFT_OUT;
    reached = Math.max(reached, end);
  }
  return result + text.slice(Math.max(0, reached));
}

/** A heading is the document's text too, so only the file's name and the page remain. */
function withhold({ computed: _computed, ...passage }: Passage, { inputs }: RunRecord): Passage {
  const name = inputs.documents.find(({ hash }) => hash === passage.document)?.name ?? '';
  const where = `${name}, ${passage.page ? `page ${passage.page}` : `passage ${passage.index + 1}`}`;
  return { ...passage, where, text: '', withheld: passage.withheld ?? passage.text.length };
}

export function redact(record: RunRecord, contents: Contents): RunRecord {
  const ids = keptPassages(record, contents);
  const kept = record.passages.filter(({ id }) => ids.has(id));
  const gone = record.passages.filter(({ id }) => !ids.has(id));
  const open = phraseSet([...kept.map(({ text }) => text), JSON.stringify(record.inputs.case)], COPY_SIZES);
  const secret = tellingPhrases(gone).difference(open);
  const places = new Map(gone.map((passage) => [passage.where, withhold(passage, record).where]));
  for (const { where } of kept) places.delete(where);

  const clean = (key: string, value: unknown): unknown => {
    if (key === 'nearest' && value) return ids.has((value as NonNullable<Evidence['nearest']>).passage) ? value : null;
    return typeof value === 'string' ? (places.get(value) ?? blankCopies(value, secret)) : value;
  };
  const cleaned = (entry: Entry): Entry => {
    const json = JSON.stringify(entry, clean);
    if (json === JSON.stringify(entry)) return entry;
    return { ...(JSON.parse(json) as Entry), redacted_from: entry.redacted_from ?? hashJson(entry) };
  };
  return {
    inputs: record.inputs,
    passages: record.passages.map((passage) => (ids.has(passage.id) ? passage : withhold(passage, record))),
    entries: gone.length > 0 ? record.entries.map(cleaned) : record.entries,
  };
}
