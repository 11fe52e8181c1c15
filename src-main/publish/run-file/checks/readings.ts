// Holds what a run of pathways stores to its raw replies. Code scores it from those, so no prompt has to be written again.
import { isOutdated } from '@shared/document';
import { unitWithPeriod } from '@shared/figures/figure-at';
import type { Draft, Lead, Reading } from '@shared/pathways/records';
import type { RunRecord, Transcript } from '@shared/run/entries';
import { LEFT_OUT } from '@shared/run/gaps';
import type { AssessCall } from '@shared/run/tasks';
import { z } from 'zod';
import { readJson } from '../../../models/requests/reply-format';
import { likeliest, surest } from '../../../models/requests/step';
import { hashJson } from '../../../system/hash';
import { Excerpts, draftedPathways } from '../../../plan';
import { lettersOf } from './contradiction';
import { CELL_BAR } from '@shared/table-text';

const answerSchema = z.union([
  z.string(),
  z.object({ yes: z.array(z.int()), no: z.array(z.int()) }),
  z.object({ figure: z.string() }),
  z.object({ route: z.string(), makes_it: z.string() }),
]);
type Reply = Record<string, z.infer<typeof answerSchema>>;

/** The letters of a prompt, without the marks that stand before its figures. */
function lettersSent({ user }: Transcript): string {
  return lettersOf(user.replace(/\[[A-Z]{1,2}\] /g, ''));
}

/** A table's row is sent cell by cell. For a figure, the amounts that are not on offer are left out of it. */
function wasSent(quote: string, isFigure: boolean, transcript: Transcript): boolean {
  const sent = lettersSent(transcript);
  const [label = '', ...cells] = quote.split(CELL_BAR);
  const parts = isFigure && cells.length > 0 ? label.split(/\([^()]*\)?/) : [label, ...cells];
  return parts.flatMap((part) => part.split(LEFT_OUT)).every((piece) => sent.includes(lettersOf(piece)));
}

/** The digits stand after their mark in the prompt, and give that quantity where they stand in the passage. */
function isPointedAt(
  { source, mark, quantity }: Reading,
  { user }: Transcript,
  { inputs, passages }: RunRecord,
): boolean {
  const excerpts = new Excerpts(passages);
  const { text, withheld, document } = excerpts.passage(source.passage);
  if (withheld !== undefined) return true;
  const after = user.slice(user.indexOf(`[${mark}] `));
  const isMarked =
    after.startsWith('[') &&
    lettersOf(after.slice(0, source.end - source.start + 20)).includes(lettersOf(text.slice(source.start, source.end)));
  const printed = excerpts.quantities(source).find(({ start }) => start === source.start);
  const isPrinted =
    printed !== undefined &&
    Math.abs(printed.value) === Math.abs(quantity?.value ?? NaN) &&
    [printed.unit, unitWithPeriod(printed)].includes(quantity?.unit ?? '');
  // An earlier reader may have given the same digits another unit.
  const read = inputs.documents.find(({ hash }) => hash === document);
  return isMarked && (isPrinted || (read !== undefined && isOutdated(read)));
}

function readingFollows(reading: Reading, reply: Reply, transcript: Transcript, record: RunRecord): boolean {
  const { key, mark, answer, quantity, evidence } = reading;
  const said = reply[key];
  if ((answer === 'not stated') !== (evidence === undefined)) return false;
  if (evidence && !wasSent(evidence.quote, quantity !== undefined, transcript)) return false;
  if (key === 'answer' && typeof said === 'string')
    return !quantity && surest(said, transcript.odds).replace('unknown', 'not stated') === answer;
  const figure = typeof said === 'string' ? said : said && 'figure' in said ? said.figure : null;
  // A figure of the wrong kind is no answer, so silence can follow from any mark.
  if (figure !== null)
    return answer === 'not stated' ? !quantity : figure === mark && isPointedAt(reading, transcript, record);
  if (typeof said !== 'object' || !('yes' in said) || quantity) return false;
  return answer === 'not stated' ? said.yes.length + said.no.length === 0 : said[answer].includes(Number(mark));
}

/** Each answer of the reply has its readings, and each was to the question of its link. */
function readingsFollow(record: RunRecord, { readings = [] }: AssessCall, transcript: Transcript): boolean {
  const reply = readJson(transcript.reply, z.record(z.string(), answerSchema));
  const { inputs, entries } = record;
  const drafted = entries.flatMap((entry) => (entry.kind === 'call' ? (entry.draft?.pathways ?? []) : []));
  const links = [...(inputs.plan?.pathways ?? []), ...drafted].flatMap((pathway) => pathway.links);
  const questions = [...transcript.user.matchAll(/<question(?: key="(\w+)")?[^>]*>(.*)<\/question>/g)];
  const isOfItsLink = ({ fact, key }: Reading): boolean => {
    const asks = links.flatMap(({ id, ask, figures = {} }) => [
      id === fact ? ask : undefined,
      new Map(Object.entries(figures)).get(fact)?.ask,
    ]);
    const sent = questions.find(([, own = key]) => own === key)?.[2] ?? '';
    return asks.some((ask) => ask !== undefined && (ask.includes(LEFT_OUT) || lettersOf(ask) === lettersOf(sent)));
  };
  const isWhole = questions.every(([, key]) => {
    const said = key === undefined ? undefined : reply[key];
    const sides = typeof said === 'object' && 'yes' in said ? new Set(said.yes).size + new Set(said.no).size : 1;
    return readings.filter((reading) => reading.key === (key ?? reading.key)).length === Math.max(1, sides);
  });
  return (
    isWhole && readings.every((reading) => isOfItsLink(reading) && readingFollows(reading, reply, transcript, record))
  );
}

function leadsFollow(leads: Lead[], transcript: Transcript): boolean {
  const said = Object.values(readJson(transcript.reply, z.record(z.string(), answerSchema)));
  const effects = said.flatMap((each) =>
    typeof each === 'object' && 'route' in each && each.route !== 'none' ? each.makes_it : [],
  );
  return leads.length <= effects.length && leads.every(({ raises }) => effects.includes(raises ? 'likelier' : 'rarer'));
}

function draftFollows(
  { inputs }: RunRecord,
  { task, step, redacted_from }: AssessCall,
  draft: Draft | undefined,
  transcript: Transcript,
): boolean | null {
  if (step?.name === 'scope') {
    const choice = likeliest(readJson(transcript.reply, z.object({ answer: z.string() })).answer, transcript.odds);
    return (
      choice === step.choice &&
      (choice === 'yes' ? !draft : draft?.pathways.length === 0 && draft.dimension === step.dimension)
    );
  }
  if (redacted_from !== undefined) return null;
  return (
    draft?.dimension === step?.dimension &&
    hashJson(draftedPathways(transcript.reply, task.agent, inputs.case)) === hashJson(draft?.pathways ?? null)
  );
}

/** Null when the file left its transcript out. Throws `InvalidReply` for a reply that cannot be read. */
export function stepFollows(record: RunRecord, call: AssessCall, transcript: Transcript | undefined): boolean | null {
  const { step, assessment, draft, readings, leads } = call;
  const isDrafting = step?.name === 'scope' || step?.name === 'draft';
  if (!step || assessment || [isDrafting, readings, leads].filter(Boolean).length !== 1 || (draft && !isDrafting))
    return false;
  if (!transcript) return null;
  if (isDrafting) return draftFollows(record, call, draft, transcript);
  return leads ? leadsFollow(leads, transcript) : readingsFollow(record, call, transcript);
}
