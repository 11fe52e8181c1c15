// What changed since the run that this one follows: in brief on page two, and whole in the annex.
import { interleave, unique } from '@shared/collections';
import { longDay } from '@shared/figures/periods';
import { listed } from '@shared/format';
import { checkIndicator } from '@shared/quarter/indicator';
import type { Previous } from '@shared/quarter/previous';
import { byVariety, carriedDisputesInWords, movedRangesInWords } from '@shared/quarter/wording';
import type { RunView } from '@shared/run/view';
import { heading, list, note, paragraph, present, quiet } from '../blocks';
import type { Block } from '@shared/review/paper';
import type { Room } from './fit';
import { day } from './phrases';
import { annexLink } from './references';
import { fits, nameOr } from './whole';

/** A register's changes repeat themselves contract by contract. */
const MOST_OF_REGISTER = 4;
const NO_EARLIER_RUN = 'This run follows no earlier one, so there is nothing to compare.';

function lastTime({ as_of, created_at }: Previous): string {
  return `Last time means ${as_of ? `the figures as of ${longDay(as_of)}, assessed on` : 'the assessment of'} ${day(created_at)}.`;
}

function cautions({ method_changed, changes }: Previous, ems: number): string {
  const subjects = unique(changes.scenario.map((change) => change.replace(/(: | was (added|removed)\b).*/s, '')));
  const edited = nameOr(
    listed(subjects.map((subject) => subject.replace(/^./, (first) => first.toLowerCase()))),
    ems / 3,
    'the case',
  );
  const changed = present([
    subjects.length > 0 && edited.replace('the brief', 'the scenario’s text'),
    method_changed && 'the method',
  ]);
  return changed.length > 0
    ? `Since then ${listed(changed)} changed, which alone could move the AI’s scores.`
    : 'The scenario and the method are the same, though scores also move by chance.';
}

function kept({ kept_figures }: Previous): string[] {
  return kept_figures.length > 0 ? [`The analyst kept these at their earlier values: ${listed(kept_figures)}.`] : [];
}

export function since(run: RunView, { items, ems }: Room): Block[] {
  const { previous } = run;
  const title = heading('heading1', 'What changed since last time');
  if (!previous) return [title, paragraph(quiet(NO_EARLIER_RUN))];
  const { headroom, key_figures, register } = previous.changes;
  const tripped = previous.indicators
    .map((each) => checkIndicator(each, run.figures))
    .flatMap((check) => (check.tripped === false ? [] : `The indicator ${check.text}`));
  const kinds = [
    tripped,
    headroom,
    kept(previous),
    key_figures,
    byVariety(register),
    movedRangesInWords(run),
    carriedDisputesInWords(run, false),
  ];
  const all = interleave(kinds);
  // Chosen in turn, so that no kind hides the others, and then printed kind by kind.
  const surplus = byVariety(register).slice(MOST_OF_REGISTER);
  const shown = all.filter((line) => fits(line, ems) && !surplus.includes(line)).slice(0, items + Math.floor(ems / 55));
  return present([
    title,
    all.length === 0 && paragraph('No key figure, headroom or range of scores changed.'),
    list(kinds.map((lines) => lines.filter((line) => shown.includes(line)).join(' '))),
    note([
      `${lastTime(previous)} ${cautions(previous, ems)} ${all.length > shown.length ? `All ${all.length} changes are` : 'The detail is'} in `,
      annexLink('since'),
      '.',
    ]),
  ]);
}

/** Compare marks an edit for the terminal. */
function editInWords(change: string): string {
  return change.replaceAll(/\[-(.*?)-\]/g, '[removed: $1]').replaceAll(/\{\+(.*?)\+\}/g, '[added: $1]');
}

export function sinceAnnex(run: RunView): Block[] {
  const { previous } = run;
  if (!previous) return [paragraph(NO_EARLIER_RUN)];
  const parts = {
    Indicators: previous.indicators.map((each) => checkIndicator(each, run.figures).text),
    'Red flags': previous.flags ?? [],
    Headroom: previous.changes.headroom,
    'Key figures': [...previous.changes.key_figures, ...kept(previous)],
    'Supplier register': previous.changes.register,
    'Disputes left open, with cruxes by AI unless the analyst replaced them': carriedDisputesInWords(run),
    'Ranges of scores': movedRangesInWords(run),
    'The scenario and its events': previous.changes.scenario.map(editInWords),
  };
  return present([
    paragraph(`${lastTime(previous)} That was run ${previous.run}. ${cautions(previous, 0)}`),
    ...Object.entries(parts).flatMap(([title, lines]) =>
      lines.length > 0 ? [heading('heading2', title), list(lines)] : [],
    ),
  ]);
}
