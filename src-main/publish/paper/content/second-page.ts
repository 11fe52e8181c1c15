// Page two: the disputes, what changed, what is not known, and who does what.
import { interleave } from '@shared/collections';
import { longDay } from '@shared/figures/sentences';
import { count } from '@shared/format';
import { PASS_NAMES } from '@shared/passes';
import { type Action, isOverdue } from '@shared/review/actions';
import { asSentence } from '@shared/run/model-texts';
import type { RunView } from '@shared/run/view';
import {
  type Block,
  type CellContent,
  type Words,
  bold,
  heading,
  list,
  note,
  paragraph,
  present,
  quiet,
  table,
} from '../blocks';
import { attributed, disputes } from './disputes';
import { type Room, fitPage } from './fit';
import { agentNames, noteInWords, editRemarksOf, stateInWords } from './phrases';
import { annexLink, frontName, more } from './references';
import { since } from './since';
import { fits, linesThatFit, nameOr, whole } from './whole';

function blindSpots(run: RunView, ems: number): Words[] {
  const explained = run.findings.flatMap(({ id, note: own }) =>
    own?.material && own.explanation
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
    present([...named, others > 0 && `${count(others, 'fact')} listed in ${annexLink('case').text}`]).join('; '),
    '.',
  ];
  // In turn, so that many sparse dimensions cannot hide every finding.
  return interleave([facts.length > 0 ? [missing] : [], explained, sparse]);
}

function notKnown(run: RunView, { items, ems }: Room): Block[] {
  const spots = blindSpots(run, ems).slice(0, items + 1);
  return present([
    heading('heading1', 'What is not known'),
    list(spots) ?? paragraph(quiet('No dimension is thinly covered, and no fact that was looked for is missing.')),
    note(['Thin dimensions and all that the search for blind spots found are in ', annexLink('findings'), '.']),
  ]);
}

function dissentAndActions(run: RunView, { items, ems }: Room): Block[] {
  const dissents = run.conclusions.filter(({ type, withdrawn }) => type === 'dissent' && !withdrawn);
  const open = run.actions.filter(({ closed }) => !closed).toSorted((a, b) => a.due.localeCompare(b.due));
  const when = run.version.signed_by[0]?.at ?? run.version.at;
  const wordsOf = ({ id, text }: Action): Words => {
    const own = run.conclusions.find((each) => each.id === id);
    return own ? noteInWords(own, ems) : whole(text, ems, 'review');
  };
  const rows = open
    .slice(0, items)
    .map((action): CellContent[] => [
      [paragraph([wordsOf(action), action.carried && quiet(' (from last time)')])],
      nameOr(action.owner, Math.min(ems, 40), `See ${annexLink('review').text}`),
      [paragraph([longDay(action.due), isOverdue(action, when) && bold(' Overdue', 'warning')])],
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
    table({ Action: 56, Owner: 20, Due: 24 }, rows) ?? paragraph(quiet('No action is open.')),
    more(open.length - items, 'action', 'review'),
  ]);
}

function caveats(run: RunView, { items, ems }: Room): Block[] {
  // Failures share a line here: with a cause each, they would push every other caveat off the page.
  const hasFailed = ({ state }: { state: string }): boolean => state === 'failed' || state === 'timed_out';
  const [agents, passes] = [run.agents.filter(hasFailed), run.passes.filter(hasFailed)];
  const names = nameOr(
    `(${agentNames(
      run,
      agents.map(({ id }) => id),
    )})`,
    ems / 2,
    '',
  );
  const failures = present([
    agents.length > 0 && `${count(agents.length, 'agent')}${names && ` ${names}`} failed or timed out.`,
    ...passes.map(({ id, state }) => `The ${PASS_NAMES[id]} pass ${stateInWords(state)}.`),
  ]);
  const openings = [...agents, ...passes.map((pass) => ({ ...pass, id: PASS_NAMES[pass.id] }))].map(
    ({ id, state }) => `${id} ${stateInWords(state)}: `,
  );
  const others = run.caveats.filter((caveat) => !openings.some((opening) => caveat.startsWith(opening)));
  const shown = [...failures, ...others.filter((caveat) => fits(caveat, ems)).slice(0, items + 1)];
  return present([
    heading('heading1', 'Before relying on this paper'),
    shown.length > 0 && paragraph(shown.join(' ')),
    note([
      run.caveats.length > 0 && ['Every caveat is in ', annexLink('caveats'), '. '],
      'The scores, and the text marked as written by AI, come from language models: see ',
      annexLink('ai'),
      '.',
      run.annotations.some(({ withdrawn }) => !withdrawn) && [' Reviewers’ notes are in ', annexLink('review'), '.'],
    ]),
  ]);
}

export function secondPage(run: RunView): Block[] {
  return fitPage(run, [disputes, since, notKnown, dissentAndActions, caveats], [dissentAndActions]);
}
