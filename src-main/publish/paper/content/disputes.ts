// On page two: each dispute in whole sentences, with its crux.
import { maxBy, unique } from '@shared/collections';
import { oneLine } from '@shared/compare/words';
import { count, listed } from '@shared/format';
import { campPositions } from '@shared/map/map';
import { CAMPS, cruxOf, reasoningOf, strongChallengeOf } from '@shared/run/model-texts';
import { paperTextOn } from '@shared/review/paper-texts';
import type { PaperSubject } from '@shared/review/review-entries';
import type { DimensionView, RunView } from '@shared/run/view';
import { rangeInWords } from '@shared/run/wording';
import { type Words, bold, heading, list, note, paragraph, present, quiet } from '../blocks';
import type { Block } from '@shared/review/paper';
import type { Room } from './fit';
import { agentNames, silenceOf } from './phrases';
import { type AnnexId, annexLink, frontName, inReadingOrder, sectionOf } from './references';
import { fits, nameOr, whole } from './whole';

/** The model's words, marked as such, or the analyst's in their place. */
export function attributed(run: RunView, label: string, { type, id }: PaperSubject, text: string, ems: number): Words {
  const own = paperTextOn(run.paper_texts, type, id);
  const annex: AnnexId = own ? 'review' : type === 'finding' ? 'findings' : 'positions';
  const by = own
    ? `in the words of ${nameOr(own.author, 15, 'the analyst')}`
    : run.scored_by === 'pathways' && type !== 'finding' && type !== 'challenge'
      ? 'by code'
      : 'written by AI';
  return [bold(label), quiet(` (${by}): `), whole(own?.text ?? text, ems, annex), ' '];
}

/** The room from which a dispute has each camp's reasoning, and not only its crux. */
const ROOMY = 120;

function campInWords(run: RunView, row: DimensionView, camp: 'low' | 'high', ems: number): Words {
  const positions = campPositions(row, camp);
  const ids = positions.map(({ agent }) => agent);
  const range = { min: positions[0]?.score ?? 0, max: positions.at(-1)?.score ?? 0 };
  const who = nameOr(`(${agentNames(run, ids)})`, ems / 2, '');
  const { subject, text } = reasoningOf(row, camp);
  return [
    `The ${camp} camp, of ${count(ids.length, 'agent')}${who && ` ${who}`}, scores it ${rangeInWords({ ...row, range })}. `,
    text && ems >= ROOMY && attributed(run, 'Why', subject, text, ems / 2),
  ];
}

/** What people and the arithmetic say beside the agents. */
function otherViews({ reference, review, noise, test, camps }: DimensionView, ems: number): Words {
  const estimates = review.estimates.map(
    ({ author, score, blind }) => `${author} estimates ${score}${blind ? ' (blind)' : ''}`,
  );
  const sides = review.sides.map(({ author, camp }) => `${author} sides with the ${camp} camp`);
  const people = nameOr(listed([...estimates, ...sides]), ems / 2, '');
  const source = reference?.source && nameOr(`(${reference.source})`, ems / 3, '');
  const place = reference?.gap && `, which is ${reference.gap > 0 ? 'above' : 'below'} every agent’s`;
  return [
    camps && noise?.beyond_noise === false && 'The gap between the camps may be chance. ',
    reference && `The in-house score${source ? ` ${source}` : ''} is ${reference.score}${place || ''}. `,
    test?.finding && `${test.finding}. `,
    people && `${people}. `,
    review.settled && 'A reviewer has marked it settled. ',
  ];
}

/** The source's words that most agents rest on. A decisive fact would otherwise stand only in the annex. */
function mostCited({ positions }: DimensionView, ems: number): Words {
  const quotes = positions.flatMap(({ evidence }) =>
    unique(evidence.flatMap((each) => (each.verified ? oneLine(each.quote) : []))),
  );
  const [quote = '', ...again] = maxBy([...Map.groupBy(quotes, (each) => each).values()], ({ length }) => length) ?? [];
  return again.length > 0 && fits(quote, ems) && [bold(`${again.length + 1} agents cite: `), `“${quote}”`];
}

function dispute(run: RunView, row: DimensionView, { ems }: Room): Block[] {
  const [section, id] = [sectionOf(run, row), row.dimension];
  const [crux, challenge] = [cruxOf(row), strongChallengeOf(row)];
  const against = row.challenges.find(({ strength, out_of_date }) => strength === 'strong' && !out_of_date)
    ?.evidence_against.evidence;
  const isQuoted = against?.some(({ verified }) => verified);
  return present([
    paragraph([
      bold(`${frontName(run, row, ems)} `),
      '(',
      { text: section, link: section },
      '). The event in question: ',
      whole(row.statement, ems, 'positions'),
      ' ',
      !row.camps && row.range && `It is scored ${rangeInWords(row)} by ${count(row.positions.length, 'agent')}. `,
      otherViews(row, ems),
    ]),
    list([
      ...CAMPS.map((camp) => row.camps && campInWords(run, row, camp, ems)),
      mostCited(row, ems / 1.5),
      row.camps &&
        (crux
          ? attributed(run, 'The crux', { type: 'crux', id }, crux, ems)
          : quiet(`No crux: ${silenceOf(run, 'synthesis')}.`)),
      challenge &&
        attributed(
          run,
          isQuoted ? 'Strong challenge' : 'Strong challenge, unverified',
          { type: 'challenge', id },
          challenge,
          ems,
        ),
    ]),
  ]);
}

/** A dispute that has no room for its camps still has its crux. */
function inBrief(run: RunView, row: DimensionView, { ems }: Room): Block[] {
  const crux = cruxOf(row);
  if (!row.camps || !crux || ems <= ROOMY) return [];
  return [
    paragraph([
      bold(frontName(run, row, ems)),
      ` is also disputed, with scores of ${rangeInWords(row)}. `,
      attributed(run, 'The crux', { type: 'crux', id: row.dimension }, crux, ems),
    ]),
  ];
}

export function disputes(run: RunView, room: Room): Block[] {
  const rows = inReadingOrder(run).filter(
    (row) => row.camps || row.split || row.reference?.prominent || row.red_team === 'warning' || row.test?.finding,
  );
  const compared = run.map.some((row) => row.category !== 'sparse');
  const none = compared ? 'No event is in dispute.' : 'Too few agents scored to show either dispute or agreement.';
  const [shown, left] = [rows.slice(0, room.items), rows.slice(room.items)];
  const names = nameOr(`(${left.map(({ name }) => name).join('; ')})`, room.ems / 2, '');
  const notes: Words[] = present([
    shown.some(({ camps }) => camps) && 'The crux would settle a dispute. A challenge attacks one side’s assumption. ',
    left.length > 0 && [
      `${count(left.length, 'more dispute')}${names && ` ${names}`} in `,
      annexLink('positions'),
      '.',
    ],
  ]);
  return present([
    heading('heading1', 'What is disputed'),
    rows.length === 0 && paragraph(quiet(none)),
    ...shown.flatMap((row) => dispute(run, row, room)),
    ...left.slice(0, 1).flatMap((row) => inBrief(run, row, room)),
    notes.length > 0 && note(notes),
  ]);
}
