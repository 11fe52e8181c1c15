// On page two: each dispute in whole sentences, with its crux.
import { count, listed } from '@shared/format';
import { campPositions } from '@shared/map/map';
import { cruxOf, strongChallengeOf } from '@shared/run/model-texts';
import { paperTextOn } from '@shared/review/paper-texts';
import type { PaperSubject } from '@shared/review/review-entries';
import type { DimensionView, RunView } from '@shared/run/view';
import { rangeInWords } from '@shared/run/wording';
import { type Block, type Words, bold, heading, paragraph, present, quiet } from '../blocks';
import type { Room } from './fit';
import { agentNames, silenceOf } from './phrases';
import { type AnnexId, frontName, inReadingOrder, more, sectionOf } from './references';
import { nameOr, whole } from './whole';

/** The model's words, marked as such, or the analyst's in their place. */
export function attributed(run: RunView, label: string, { type, id }: PaperSubject, text: string, ems: number): Words {
  const own = paperTextOn(run.paper_texts, type, id);
  const annex: AnnexId = own ? 'review' : type === 'finding' ? 'findings' : 'positions';
  const by = own ? `in the words of ${nameOr(own.author, 15, 'the analyst')}` : 'written by AI';
  return [bold(label), quiet(` (${by}): `), whole(own?.text ?? text, ems, annex), ' '];
}

function campInWords(run: RunView, row: DimensionView, camp: 'low' | 'high', ems: number): string {
  const positions = campPositions(row, camp);
  const names = agentNames(
    run,
    positions.map(({ agent }) => agent),
  );
  const range = { min: positions[0]?.score ?? 0, max: positions.at(-1)?.score ?? 0 };
  const who = nameOr(` (${names})`, ems / 2, '');
  return `The ${camp} camp, of ${count(positions.length, 'agent')}${who && ` ${who}`}, scores it ${rangeInWords({ ...row, range })}. `;
}

function dispute(run: RunView, row: DimensionView, { ems }: Room): Block[] {
  const section = sectionOf(run, row);
  const { dimension: id, reference, review, noise, test } = row;
  const [crux, challenge] = [cruxOf(row), strongChallengeOf(row)];
  const gap = reference?.prominent ? (reference.gap ?? 0) : 0;
  const estimates = review.estimates.map(
    ({ author, score, blind }) => `${author} estimates ${score}${blind ? ' (blind)' : ''}`,
  );
  const sides = review.sides.map(({ author, camp }) => `${author} sides with the ${camp} camp`);
  const people = nameOr(listed([...estimates, ...sides]), ems / 2, '');
  const explained = [
    row.camps &&
      (crux
        ? attributed(run, 'The crux', { type: 'crux', id }, crux, ems)
        : quiet(`No crux: ${silenceOf(run, 'synthesis')}. `)),
    challenge && attributed(run, 'Strong challenge', { type: 'challenge', id }, challenge, ems),
  ];
  return [
    paragraph([
      bold(`${frontName(run, row, ems)} `),
      '(',
      { text: section, link: section },
      '). The event in question: ',
      whole(row.statement, ems, 'positions'),
      ' ',
      row.camps
        ? [campInWords(run, row, 'low', ems), campInWords(run, row, 'high', ems)]
        : row.range && `It is scored ${rangeInWords(row)} by ${count(row.positions.length, 'agent')}. `,
      row.camps && noise?.beyond_noise === false && 'That gap is within sampling noise. ',
      gap !== 0 &&
        `The analyst’s reference of ${reference?.score} is ${Math.abs(gap)} ${gap > 0 ? 'above' : 'below'} the agents’ range. `,
      test?.finding && `${test.finding}. `,
      people && `${people}. `,
      review.settled && 'A reviewer has marked it settled. ',
      explained,
    ]),
  ];
}

export function disputes(run: RunView, room: Room): Block[] {
  const rows = inReadingOrder(run).filter(
    (row) => row.camps || row.split || row.reference?.prominent || row.red_team === 'warning' || row.test?.finding,
  );
  const compared = run.map.some((row) => row.category !== 'sparse');
  const none = compared ? 'No dimension is contested.' : 'Too few agents scored to show either dispute or agreement.';
  return present([
    heading('heading1', 'What is disputed'),
    rows.length === 0 && paragraph(quiet(none)),
    ...rows.slice(0, room.items).flatMap((row) => dispute(run, row, room)),
    more(rows.length - room.items, 'dispute', 'positions'),
  ]);
}
