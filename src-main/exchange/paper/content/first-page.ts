// Page one: what is to be decided, what is recommended, and the map.
import { unique } from '@shared/collections';
import { count } from '@shared/format';
import { weakModelWarning } from '@shared/run/caveats';
import { originLabel } from '@shared/run/origin';
import { QUESTION_TITLES, type Questions } from '@shared/run/questions';
import { standingConclusions, wordingsOf } from '@shared/run/review';
import type { RunView } from '@shared/run/view';
import { WHAT_A_SCORE_IS, answeredInWords } from '@shared/run/wording';
import { type Block, bold, heading, note, paragraph, present, quiet, table } from '../blocks';
import { shorten } from '../measure';
import { MAP_LEGEND, mapPicture } from '../pictures/map';
import { type Room, fitPage } from './fit';
import { day, editsInWords, standingOf } from './phrases';
import { annexLink } from './references';

function masthead(run: RunView, { ems }: Room): Block[] {
  const weak = unique(
    present(run.agents.map(({ model }) => weakModelWarning({ ...model, name: shorten(model.name, 16) }))),
  );
  const facts = [
    day(run.created_at),
    `horizon ${count(run.case.scenario.horizon_days, 'day')}`,
    answeredInWords(run.agents),
    run.status !== 'complete' && `status: ${run.status}`,
    originLabel(run.origin),
    run.origin?.warnings.length ? `a signature is in doubt` : null,
    `AI-assisted${run.caveats.length > 0 ? ': read the caveats on page 2' : ''}`,
  ];
  return present([
    note(bold(`COMMITTEE PAPER · ${shorten(run.case.entity.name, 40)}`)),
    heading('title', shorten(run.case.title, Math.min(ems, 60))),
    note(present(facts).join(' · ')),
    weak[0] && paragraph(weak[0], 'notice'),
  ]);
}

function decisionSought(run: RunView, { ems }: Room): Block[] {
  const { question, brief } = run.case.scenario;
  return [
    heading('heading1', 'Decision sought'),
    question
      ? paragraph(shorten(question, 1.5 * ems), 'lead')
      : paragraph(quiet('The case states no question to decide.')),
    paragraph([bold('Scenario: '), shorten(brief, ems)]),
  ];
}

function conclusions(run: RunView, { ems, items }: Room): Block[] {
  const standingOfType = (type: 'recommendation' | 'decision', label: string): Block[] => {
    const shown = standingConclusions(run.conclusions, type).slice(0, items + 1);
    if (shown.length === 0) return [paragraph([bold(`${label}: `), quiet('none recorded.')])];
    const others = run.conclusions.filter((each) => each.type === type && !each.withdrawn).length - shown.length;
    return shown.map((own) => {
      const source = [shorten(own.author, 12), day(own.at), ...standingOf(own)].join(', ');
      const more = others > 0 && own === shown.at(-1) && [quiet(`; ${others} more in `), annexLink('review')];
      const room = (1.5 * ems) / shown.length;
      const words = [shorten(wordingsOf(own).own, room), quiet(` (${source}`), more, quiet(')')];
      return paragraph([bold(`${label}: `), words, editsInWords(own, room)]);
    });
  };
  return [
    heading('heading1', 'Recommendation and decision'),
    ...standingOfType('recommendation', 'Recommendation'),
    ...standingOfType('decision', 'Decision'),
  ];
}

function questions(run: RunView, { ems }: Room): Block[] {
  const keys = Object.keys(QUESTION_TITLES) as (keyof Questions)[];
  const answers = keys.map((key) => {
    const { headline, detail } = run.questions[key];
    return [paragraph(bold(shorten(headline, Math.min(ems / 2, 34)))), paragraph(detail)];
  });
  const columns = Object.fromEntries(keys.map((key) => [QUESTION_TITLES[key], 100 / keys.length]));
  return present([heading('heading1', 'The four questions'), table(columns, [answers])]);
}

function map(run: RunView, { items }: Room): Block[] {
  const lines = 8 + 2 * items;
  const cut =
    run.map.length > lines ? `These are ${lines} of ${run.map.length} dimensions; all are` : 'Each position is';
  return [
    heading('heading1', 'Where the agents agree and split'),
    mapPicture(run, lines),
    note(MAP_LEGEND),
    note([`${WHAT_A_SCORE_IS} Scores are never averaged on the map. ${cut} in `, annexLink('positions'), '.']),
  ];
}

function agentKey(run: RunView, { ems }: Room): Block[] {
  const scoring = run.agents.filter(({ id }) => run.map.some((row) => row.positions.some(({ agent }) => agent === id)));
  const key = scoring.map(({ id, name }) => `${id} ${name}`).join(' · ');
  return key ? [note([bold('Agents: '), shorten(key, 4 * ems)])] : [];
}

export function firstPage(run: RunView): Block[] {
  return fitPage(run, [masthead, decisionSought, conclusions, questions, map, agentKey], [conclusions, map]);
}
