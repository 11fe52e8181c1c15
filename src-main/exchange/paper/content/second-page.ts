// Page two: the disputes, the blind spots, what people made of them, and the caveats.
import { interleave } from '@shared/collections';
import { count, listed, sentenceCase } from '@shared/format';
import { FINDING_NAMES, PASS_NAMES } from '@shared/passes';
import { campPositions } from '@shared/run/map';
import { stanceInWords, standingStances } from '@shared/run/review';
import type { DimensionView, RunView } from '@shared/run/view';
import { panelInWords, rangeInWords, referenceInWords, shapeInWords } from '@shared/run/wording';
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
import { shorten } from '../measure';
import { type Room, fitPage } from './fit';
import { arithmetic, thingsToAskFor } from './grounds';
import { noteInWords, silenceOf, standingOf, stateInWords } from './phrases';
import { type AnnexId, annexLink, categoryLabel, dimensionName, inReadingOrder, sectionOf } from './references';

const NAME_EMS = 18;

function more(total: number, noun: string, { items }: Room, annex: AnnexId): Block | false {
  return total > items && note([`${count(total - items, `more ${noun}`)} in `, annexLink(annex), '.']);
}

function campInWords(row: DimensionView, camp: 'low' | 'high'): Words {
  const positions = campPositions(row, camp);
  const who = positions.length > 4 ? count(positions.length, 'agent') : positions.map(({ agent }) => agent).join(', ');
  const range = { min: positions[0]?.score ?? 0, max: positions.at(-1)?.score ?? 0 };
  return [bold(`${sentenceCase(camp)} ${rangeInWords({ ...row, range })}: `), who];
}

function disputeRow(run: RunView, row: DimensionView, { ems }: Room): CellContent[] {
  const section = sectionOf(run, row);
  const crux = present(row.synthesis.map((synthesis) => synthesis.crux.trim())).join(' ');
  const strong = row.challenges.find(({ strength }) => strength === 'strong');
  const gap = row.reference?.prominent && referenceInWords({ ...row, reference: { ...row.reference, source: null } });
  const flags = present([row.noise?.beyond_noise === false && row.noise.label, row.review.settled && 'settled']);
  return [
    [
      paragraph([bold(`${shorten(row.name, Math.min(ems / 2, 30))} `), { text: section, link: section }]),
      paragraph([categoryLabel(row), quiet(`, ${[shapeInWords(row), ...flags].join(', ')}`)]),
    ],
    row.camps
      ? [paragraph(campInWords(row, 'low')), paragraph(campInWords(row, 'high'))]
      : [paragraph([bold(`${rangeInWords(row)}: `), count(row.positions.length, 'agent')])],
    [
      row.camps && paragraph(crux ? shorten(crux, ems) : quiet(`No crux: ${silenceOf(run, 'synthesis')}.`)),
      row.split && paragraph('Only two agents scored it, and they are far apart.'),
      gap && paragraph(`${gap}.`),
      strong && paragraph([bold('Strong challenge: ', 'warning'), shorten(strong.assumption, 0.6 * ems)]),
    ],
  ];
}

function disputes(run: RunView, room: Room): Block[] {
  const rows = inReadingOrder(run).filter(
    (row) => row.camps || row.split || row.reference?.prominent || row.red_team === 'warning',
  );
  const compared = run.map.some((row) => row.category !== 'sparse');
  const none = compared ? 'No dimension is contested.' : 'Too few agents scored to show either dispute or agreement.';
  const shown = rows.slice(0, room.items).map((row) => disputeRow(run, row, room));
  return present([
    heading('heading1', 'The disputes'),
    table({ Dimension: 27, Scores: 23, 'The crux: what would decide it': 50 }, shown) ?? paragraph(quiet(none)),
    more(rows.length, 'dispute', room, 'positions'),
  ]);
}

function blindSpots(run: RunView, room: Room): Block[] {
  const sparse = run.map
    .filter((row) => row.category === 'sparse')
    .map((row): Words => [bold(`${shorten(row.name, 20)}: `), `thinly covered (${panelInWords(row)}).`]);
  const findings = run.findings
    .toSorted((a, b) => Number(b.note?.material ?? false) - Number(a.note?.material ?? false))
    .map(({ kind, title, basis, note: explained }): Words => [
      bold(`${shorten(title, room.ems / 2)} `),
      quiet(`(${FINDING_NAMES[kind].toLowerCase()}) `),
      shorten(explained?.explanation || basis, 0.7 * room.ems),
    ]);
  // In turn, so that many sparse dimensions cannot hide every finding.
  const spots = interleave([sparse, findings]);
  const { headline, detail } = run.questions.blind_spots;
  return present([
    heading('heading1', 'Blind spots'),
    list(spots.slice(0, room.items)) ?? paragraph(quiet(`${headline}: ${detail}.`)),
    more(spots.length, 'blind spot', room, 'findings'),
  ]);
}

function reviewers(run: RunView, room: Room): Block[] {
  const standing = run.annotations.filter((annotation) => !annotation.withdrawn);
  const notes = [...standingStances(standing), ...standing.filter(({ type }) => type === 'comment')];
  const rows = notes.slice(0, room.items).map((own): CellContent[] => {
    const stance = [own.type === 'comment' ? 'comments' : stanceInWords(own), ...standingOf(own)].join(', ');
    return [
      shorten(own.author, NAME_EMS),
      shorten(dimensionName(run, own.dimension), NAME_EMS),
      [paragraph([bold(`${sentenceCase(stance)}. `), noteInWords(own, 0.7 * room.ems)])],
    ];
  });
  return present([
    heading('heading1', 'Reviewers’ positions'),
    table({ Reviewer: 18, Dimension: 22, Position: 60 }, rows) ??
      paragraph(quiet('No reviewer has recorded a position.')),
    more(notes.length, 'note', room, 'review'),
  ]);
}

function dissentAndActions(run: RunView, room: Room): Block[] {
  const standing = run.conclusions.filter((conclusion) => !conclusion.withdrawn);
  const dissents = standing.filter(({ type }) => type === 'dissent');
  const actions = standing.filter((conclusion) => conclusion.type === 'action');
  const textOf = (own: (typeof standing)[number]): Words => [
    noteInWords(own, room.ems),
    standingOf(own).map((mark) => quiet(` (${mark})`)),
  ];
  const rows = actions
    .slice(0, room.items)
    .map((action): CellContent[] => [[paragraph(textOf(action))], shorten(action.owner, NAME_EMS), action.due]);
  return present([
    heading('heading1', 'Dissent and actions'),
    ...dissents
      .slice(0, room.items)
      .map((own) => paragraph([bold(`${shorten(own.author, 12)} dissents: `), textOf(own)])),
    dissents.length === 0 && paragraph(quiet(`No dissent${actions.length === 0 ? ' or action' : ''} is recorded.`)),
    more(dissents.length, 'dissent', room, 'review'),
    table({ Action: 64, Owner: 22, Due: 14 }, rows),
    more(actions.length, 'action', room, 'review'),
  ]);
}

function caveats(run: RunView, room: Room): Block[] {
  // Failures share a line here: with a cause each, they would push every other caveat off the page.
  const failed = [
    ...run.agents.map(({ id, state }) => ({ name: id, state })),
    ...run.passes.map(({ id, state }) => ({ name: PASS_NAMES[id], state })),
  ].filter(({ state }) => state === 'failed' || state === 'timed_out');
  const failures = [...Map.groupBy(failed, ({ state }) => state)].map(
    ([state, own]) => `${listed(own.map(({ name }) => name))} ${stateInWords(state)}.`,
  );
  const others = run.caveats.filter(
    (caveat) => !failed.some(({ name, state }) => caveat.startsWith(`${name} ${stateInWords(state)}: `)),
  );
  const all = present([failures.join(' '), ...others]);
  const doubled = { ...room, items: 2 * room.items };
  const rest =
    all.length > doubled.items
      ? `${count(all.length - doubled.items, 'more caveat is', 'more caveats are')}`
      : 'The caveats, with the cause of any failure, are';
  return present([
    heading('heading1', 'Before relying on this paper'),
    list(all.slice(0, doubled.items).map((caveat) => shorten(caveat, Math.max(80, room.ems)))),
    note([`${rest} in `, annexLink('caveats'), '. Text that ends in “…” is whole in the annex.']),
    note(['Scores, cruxes, challenges and explanations were written by AI models: see ', annexLink('ai'), '.']),
  ]);
}

export function secondPage(run: RunView): Block[] {
  return fitPage(
    run,
    [arithmetic, disputes, blindSpots, thingsToAskFor, reviewers, dissentAndActions, caveats],
    [disputes, caveats],
  );
}
