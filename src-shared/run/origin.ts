// Where a run and its review came from, and how much of that this laptop could check.
import { z } from 'zod';
import { unique } from '../collections';
import { count, listed } from '../format';
import { type RunRecord, entriesOf, hasResult } from './entries';
import { type KnownKey, type Signer, fingerprintOf, sealSchema, signerInWords } from './signature';

/** What imports have established about a run. It is kept on this laptop, and no file can set it. */
export const provenanceSchema = z.object({
  seals: z.array(sealSchema).default([]),
  senders: z.array(z.object({ name: z.string(), key: z.string() })).default([]),
  arrived_encrypted: z.boolean().default(false),
  /** The ids of the calls and passages, and the names of the key figures and the loss, that were derived again from what they came from. */
  checked: z.array(z.string()).default([]),
});
export type Provenance = z.infer<typeof provenanceSchema>;

export interface Origin {
  imported: boolean;
  /** Empty unless all the models' work and every passage is signed. */
  made_by: Signer[];
  /** Who signed the files that it came in. */
  sent_by: Signer[];
  arrived_encrypted: boolean;
  /** What stands on the sender's word. */
  unchecked: string[];
  /** `key` is null for unsigned events. `in_part` had words left out, so only their values could be checked. */
  people: { name: string; key: string | null; events: number; in_part: number }[];
  warnings: string[];
}

function peopleOf({ entries }: RunRecord): Origin['people'] {
  const written = entries.filter((entry) => 'author' in entry);
  return [...Map.groupBy(written, ({ author, signature }) => `${signature?.key} ${author}`).values()].map((own) => ({
    name: own[0]?.author ?? '',
    key: own[0]?.signature?.key ?? null,
    events: own.length,
    in_part: own.filter(({ redacted_from }) => redacted_from).length,
  }));
}

function makersOf({ entries, passages }: RunRecord, { seals }: Provenance): Signer[] {
  const sealed = new Set(seals.flatMap((seal) => [...seal.entries, ...Object.keys(seal.passages)]));
  const work = [
    ...entries.filter((entry) => !('author' in entry)),
    ...passages.filter((each) => each.withheld === undefined),
  ];
  return work.every(({ id }) => sealed.has(id)) ? distinctSigners(seals) : [];
}

export function distinctSigners(signers: Signer[]): Signer[] {
  return [...new Map(signers.map(({ name, key }) => [key + name, { name, key }])).values()];
}

function uncheckedOf(record: RunRecord, provenance: Provenance): string[] {
  const checked = new Set(provenance.checked);
  const share = (items: { id: string }[], noun: string, apart: { id: string }[] = []): string | null => {
    const left = items.filter(({ id }) => !checked.has(id)).length - apart.length;
    return left === 0 ? null : `${left === items.length ? '' : `${left} of `}${count(items.length, noun)}`;
  };
  const results = entriesOf(record, 'call').filter(hasResult);
  const onlyIn = (part: string): typeof results =>
    results.filter(({ id }) => !checked.has(id) && checked.has(`${part} ${id}`));
  const [inPart, scores, words] = [onlyIn('answers'), onlyIn('score'), onlyIn('words')];
  const replies = share(results, 'result', [...inPart, ...scores, ...words]);
  const passages = share(
    record.passages.filter(({ document, withheld }) => document !== null && withheld === undefined),
    'passage',
  );
  const { figure_checks = [], loss } = record.inputs;
  const figures = share(
    figure_checks.filter(({ verified }) => verified).map(({ id }) => ({ id: `figure ${id}` })),
    'key figure',
  );
  const isTrained = entriesOf(record, 'revision').some(({ aggregator }) => aggregator.stage === 'trained');
  return [
    replies &&
      `The scores and reasoning of ${replies} are the sender’s word: they could not be checked against raw replies.`,
    scores.length > 0
      ? `An earlier release’s steps made ${count(scores.length, 'result')}. Their verdicts agree with the raw replies, and the reasoning beside them is the sender’s word.`
      : null,
    words.length > 0
      ? `In ${count(words.length, 'result')} of the passes, the model’s words agree with the raw replies, and what code wrote around them is the sender’s word.`
      : null,
    inPart.length > 0
      ? `An earlier release’s steps made ${count(inPart.length, 'result')}. Their scores, answers and words agree with the raw replies. Which sentences each step was given, and the days, dependencies and confidence that code worked out, are the sender’s word.`
      : null,
    passages &&
      `The text of ${passages} is the sender’s word: it could not be checked against the documents. A quotation from there is verified only against that text.`,
    figures && `The sources of ${figures} are the sender’s word: they could not be checked against the documents.`,
    loss && !checked.has('loss')
      ? `What depends on ${loss.name} is the sender’s word: it could not be checked against the register.`
      : null,
    isTrained ? 'The estimates are the sender’s word: they were trained on outcomes that no run file holds.' : null,
  ].filter((line) => line !== null);
}

export function sameName(one: string, other: string): boolean {
  const [a, b] = [one, other].map((name) =>
    name
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .replace(/\s+/g, ' ')
      .trim()
      .toLowerCase(),
  );
  return a === b;
}

function keyWarnings(claims: { name: string; key: string | null }[], known: KnownKey[]): string[] {
  return unique(
    claims.flatMap(({ name, key }) => {
      const theirs = known.filter((each) => each.accepted && sameName(each.name, name)).map((each) => each.key);
      if (theirs.length === 0 || (key !== null && theirs.includes(key))) return [];
      const now = key === null ? 'with no signature' : `with the key ${fingerprintOf(key)}`;
      return `“${name}” appears ${now}, but is known here by ${listed(theirs.map(fingerprintOf))}. Ask them before you rely on it.`;
    }),
  );
}

export function originOf(record: RunRecord, imported: boolean, provenance: Provenance, known: KnownKey[]): Origin {
  const people = peopleOf(record);
  // What someone wrote before their key was first seen may be from a release that did not sign.
  const unsigned = record.entries
    .filter((entry) => 'author' in entry)
    .filter(
      ({ author, at, signature }) =>
        !signature && known.some((each) => sameName(each.name, author) && each.first_seen < at),
    )
    .map(({ author }) => ({ name: author, key: null }));
  const claims = [...provenance.seals, ...provenance.senders, ...people.filter(({ key }) => key !== null), ...unsigned];
  return {
    imported,
    made_by: imported ? makersOf(record, provenance) : [],
    sent_by: provenance.senders,
    arrived_encrypted: imported && provenance.arrived_encrypted,
    unchecked: imported ? uncheckedOf(record, provenance) : [],
    people,
    warnings: keyWarnings(claims, known),
  };
}

/** In a few words, for a heading. Null for a run that was made here. */
export function originLabel(origin: Origin | undefined): string | null {
  if (!origin?.imported) return null;
  return `imported, ${origin.made_by.length > 0 ? 'signed' : 'unsigned'}`;
}

export function makerInWords({ imported, made_by }: Origin): string {
  if (!imported) return 'This run was made on this laptop.';
  return made_by.length > 0
    ? `This run was imported. It is signed by ${listed(made_by.map(signerInWords))}.`
    : 'This run was imported, and is unsigned: nothing shows who made it.';
}

export function personInWords({ name, key, events, in_part }: Origin['people'][number]): string {
  const signed = key === null ? 'unsigned' : `signed with key ${fingerprintOf(key)}`;
  const partly =
    key !== null && in_part > 0
      ? `. Words were left out of ${in_part}, so the rest of that wording is the sender’s word`
      : '';
  return `${name || 'An unnamed person'}: ${count(events, 'event')}, ${signed}${partly}.`;
}

export function originCaveats(origin: Origin): string[] {
  return [...origin.warnings, ...(origin.imported ? [makerInWords(origin)] : []), ...origin.unchecked];
}
