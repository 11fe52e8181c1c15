// Checks each quotation against the passage that it names.
import type { Passage } from '@shared/document';
import { Refusal } from '@shared/errors';
import type { Evidence, Span } from '@shared/quotes/evidence';
import { quoteFinder } from '@shared/quotes/find';
import { evidenceOfCall } from '@shared/run/citations';
import { type Call, type RunRecord, entriesOf } from '@shared/run/entries';
import { LEFT_OUT, fillings } from '@shared/run/gaps';
import { recordFor } from '../../../ask';
import { altered, callInWords } from './contradiction';

type Passages = Map<string, Passage>;

function cutsNumber(text: string, at: number): boolean {
  return /\d$/.test(text.slice(Math.max(0, at - 1), at)) && /^\d/.test(text.slice(at, at + 1));
}

/** Null when the passage's text was left out. */
function wordsAt({ passage: id, start, end }: Span, call: Call, passages: Passages): string | null {
  const passage = passages.get(id);
  if (!passage || !call.shown.includes(id)) throw altered(`${callInWords(call)} quotes ${id}, which it was not shown`);
  if (start < 0 || end <= start || end > (passage.withheld ?? passage.text.length))
    throw altered(`${callInWords(call)} points outside ${id}`);
  return passage.withheld === undefined ? passage.text.slice(start, end) : null;
}

/**
 * The words are compared alone. What may stand on either side of a quotation has changed between releases, so an
 * earlier one's verdict is not judged by that.
 */
function isFaithful({ quote, passage, spans, where, page }: Evidence, call: Call, passages: Passages): boolean {
  const source = passages.get(passage);
  if (!source || !spans.some((span) => span.passage === passage) || page !== source.page) return false;
  const parts = spans.map((span) => wordsAt(span, call, passages));
  // An honest export leaves a quotation out along with its passage.
  if (parts.includes(null)) return call.redacted_from !== undefined && quote === LEFT_OUT;
  const isUnbroken = spans.every(({ passage: id, start, end }, index) => {
    const [{ text = '', follows = null } = {}, before] = [passages.get(id), spans[index - 1]];
    const skipped = (index > 0 ? text.slice(0, start) : '') + (index < spans.length - 1 ? text.slice(end) : '');
    return (
      !cutsNumber(text, start) && !cutsNumber(text, end) && skipped === '' && (!before || follows === before.passage)
    );
  });
  const words = parts.join('\n');
  const hasGaps = call.redacted_from !== undefined && quote.includes(LEFT_OUT);
  const pieces = hasGaps ? quote.split(LEFT_OUT).filter((piece) => /[\p{L}\p{N}]/u.test(piece)) : [quote];
  const isThere = quote === words || pieces.every((piece) => quoteFinder(words)(piece).length > 0);
  return isUnbroken && isThere && fillings(where ?? '', source.where) !== null;
}

function checkCall(call: Call, passages: Passages): void {
  for (const evidence of evidenceOfCall(call)) {
    const { verified, spans, nearest, quote } = evidence;
    if (verified ? !isFaithful(evidence, call, passages) : spans.length > 0)
      throw altered(
        `${callInWords(call)} marks “${quote.slice(0, 60)}” as verified, and its passage does not hold that`,
      );
    const real = nearest && nearest.end > nearest.start ? wordsAt(nearest, call, passages) : null;
    if (nearest && real !== null && fillings(nearest.text, real) === null)
      throw altered(`${callInWords(call)} gives nearest words that ${nearest.passage} does not hold`);
  }
}

function byId({ passages }: RunRecord): Passages {
  return new Map(passages.map((passage) => [passage.id, passage]));
}

export function checkQuotations(record: RunRecord): void {
  const passages = byId(record);
  for (const { author, evidence } of entriesOf(record, 'correction')) {
    const { passage: id = '', start = 0, end = 0 } = evidence?.spans[0] ?? {};
    const { text = '', withheld, page } = passages.get(id) ?? {};
    if (
      evidence &&
      (page !== evidence.page || (withheld === undefined && fillings(evidence.quote, text.slice(start, end)) === null))
    )
      throw altered(`an answer by ${author} quotes words that its passage does not hold`);
  }
  for (const call of entriesOf(record, 'call')) {
    try {
      checkCall(call, passages);
    } catch (error) {
      // A probe's agent saw the passages with some sentences blanked, and its words may run across such a place.
      if (!(error instanceof Refusal) || call.task.kind !== 'assess' || !call.task.probe) throw error;
      checkCall(call, byId(recordFor(record, call.task)));
    }
  }
}
