// Page two: the disputes, what changed, what is not known, and who does what.
import { interleave } from '@shared/collections';
import { longDay } from '@shared/figures/periods';
import { count } from '@shared/format';
import { type Action, isOverdue } from '@shared/review/actions';
import { asSentence } from '@shared/format';
import { paperTextOn } from '@shared/review/paper-texts';
import type { RunView } from '@shared/run/view';
import { type CellContent, type Words, bold, heading, list, note, paragraph, present, quiet, table } from '../blocks';
import type { Block } from '@shared/review/paper';
import { caveats } from './caveats';
import { attributed, disputes } from './disputes';
import { type Room, fitPage } from './fit';
import { dateOf, noteInWords, editRemarksOf } from './phrases';
import { annexLink, frontName, more } from './references';
import { since } from './since';
import { linesThatFit, nameOr, whole } from './whole';
import { whatIfs } from './what-ifs';

function blindSpots(run: RunView, ems: number): Words[] {
  // A model may say the same of several findings.
  const distinct = Map.groupBy(
    run.findings.filter(({ note: own, out_of_date }) => own?.material && !out_of_date),
    ({ id, note: own }) => paperTextOn(run.paper_texts, 'finding', id)?.text ?? own?.explanation,
  );
  const explained = [...distinct.values()]
    .flatMap((same) => same.slice(0, 1))
    .flatMap(({ id, note: own }) =>
      own?.explanation
        ? [attributed(run, 'A blind spot', { type: 'finding', id }, asSentence(own.explanation), ems)]
        : [],
    );
  const sparse = run.map
    .filter((row) => row.category === 'sparse')
    .map((row): Words => {
      const scored = row.positions.length === 0 ? 'no agent' : `only ${count(row.positions.length, 'agent')}`;
      return [bold(frontName(run, row, ems)), ` was scored by ${scored}.`];
    });
  const facts = run.to_ask_for.map(({ fact }) => fact);
  const named = linesThatFit(facts, ems);
  const others = facts.length - named.length;
  const missing: Words = [
    bold('Not found in the documents: '),
    present([...named, others > 0 && `${count(others, 'fact')} listed in ${annexLink('case').text}`])
      .join('; ')
      .replaceAll('?;', '?'),
    '.',
  ];
  const untested = run.map.filter(({ test }) => !test).map(({ name }) => name);
  const events = nameOr(untested.join('; '), ems / 2, count(untested.length, 'event'));
  const noSum = untested.length > 0 && untested.length < run.map.length;
  const open = run.to_check.filter(({ state, swing }) => state === 'open' && swing > 0);
  const [weightiest] = open;
  const unanswered: Words[] = weightiest
    ? [
        [
          bold('Not answered: '),
          `${count(open.length, 'question')}. The weightiest could move a score by ${weightiest.swing}: `,
          whole(weightiest.question, ems, 'positions'),
        ],
      ]
    : [];
  // In turn, so that many sparse dimensions cannot hide every finding.
  return interleave([
    unanswered,
    facts.length > 0 ? [missing] : [],
    explained,
    sparse,
    noSum ? [[bold('Not covered by the arithmetic: '), `${events}.`]] : [],
  ]);
}

function notKnown(run: RunView, { items, ems }: Room): Block[] {
  const spots = blindSpots(run, ems).slice(0, items + 1);
  return present([
    heading('heading1', 'What is not known'),
    list(spots) ?? paragraph(quiet('Enough agents scored every event, and no fact that was looked for is missing.')),
    note(['A blind spot is something that no agent covered. All are in ', annexLink('findings'), '.']),
  ]);
}

function dissentAndActions(run: RunView, { items, ems }: Room): Block[] {
  const dissents = run.conclusions.filter(({ type, withdrawn }) => type === 'dissent' && !withdrawn);
  const open = run.actions.filter(({ closed }) => !closed).toSorted((a, b) => a.due.localeCompare(b.due));
  const done = run.actions.filter(({ closed, carried }) => closed && carried).length;
  const wordsOf = ({ id, text }: Action): Words => {
    const own = run.conclusions.find((each) => each.id === id);
    return own ? noteInWords(own, ems) : whole(text, ems, 'review');
  };
  const rows = open
    .slice(0, items)
    .map((action): CellContent[] => [
      [paragraph([wordsOf(action), action.carried && quiet(' (from last time)')])],
      nameOr(action.owner, Math.min(ems, 40), `See ${annexLink('review').text}`),
      [paragraph([longDay(action.due), isOverdue(action, dateOf(run)) && bold(' Overdue', 'warning')])],
    ]);
  return present([
    heading('heading1', dissents.length > 0 ? 'Dissent and actions' : 'Actions'),
    ...dissents
      .slice(0, items)
      .map((own) =>
        paragraph([
          bold(`${nameOr(own.author, 15, 'A reviewer')} dissents: `),
          noteInWords(own, ems),
          editRemarksOf(own).map((mark) => quiet(` (${mark})`)),
        ]),
      ),
    more(dissents.length - items, 'dissent', 'review'),
    table({ Action: 54, Owner: 19, Due: 27 }, rows) ?? paragraph(quiet('No action is open.')),
    more(open.length - items, 'action', 'review'),
    done > 0 &&
      note([
        `${count(done, 'action')} from last time ${done === 1 ? 'is' : 'are'} closed: see `,
        annexLink('review'),
        '.',
      ]),
  ]);
}

export function secondPage(run: RunView): Block[] {
  return fitPage(
    run,
    [disputes, whatIfs, since, notKnown, dissentAndActions, caveats],
    [disputes, whatIfs, since, dissentAndActions, caveats],
  );
}
