// Page one: what is to be decided, what is recommended, how much room is left, and the map.
import { parameterValue } from '@shared/case';
import { unique } from '@shared/collections';
import { longDay } from '@shared/figures/periods';
import { count, listed, sentenceCase } from '@shared/format';
import { weakModelWarning } from '@shared/run/caveats';
import { originLabel } from '@shared/run/origin';
import { QUESTION_TITLES } from '@shared/map/questions';
import { currentConclusions, wordingsOf } from '@shared/review/review';
import { versionInWords } from '@shared/review/versions';
import type { RunView } from '@shared/run/view';
import { answeredInWords, doubtsOf } from '@shared/run/wording';
import { bold, heading, note, paragraph, present, quiet } from '../blocks';
import type { Block } from '@shared/review/paper';
import { mapLegend, mapPicture } from '../pictures/map';
import { type Room, fitPage } from './fit';
import { arithmetic } from './headroom';
import { dependencies } from './loss';
import { day, editsInWords, editRemarksOf } from './phrases';
import { annexLink } from './references';
import { fits, linesThatFit, nameOr, whole } from './whole';
import { modelName } from '@shared/model';
import { routes } from './routes';

export function classificationOf({ classification }: RunView): string {
  return nameOr(classification.toUpperCase(), 50, `CLASSIFIED: SEE ${annexLink('case').text.toUpperCase()}`);
}

export function versionLine({ version }: RunView, ems: number): string {
  return nameOr(
    versionInWords(version, day),
    ems,
    `Version ${version.number}, signed off: see ${annexLink('review').text}.`,
  );
}

function masthead(run: RunView, { ems }: Room): Block[] {
  const { title, entity, scenario } = run.case;
  const [weak] = present(
    run.agents.map(({ model }) => model && weakModelWarning({ ...model, name: nameOr(model.name, 20, 'The model') })),
  );
  // Rolling forward puts the date in the title, and the line below has it.
  const dated = entity.as_of && `, as of ${longDay(entity.as_of)}`;
  const subject = dated && title.endsWith(dated) ? title.slice(0, -dated.length) : title;
  const facts = [
    entity.as_of ? `Figures as of ${longDay(entity.as_of)}` : 'No as-of date is given',
    `assessed on ${day(run.created_at)}`,
    `horizon ${count(scenario.horizon_days, 'day')}`,
    `${run.model ? 'AI-assisted' : 'no model read the documents'}, ${answeredInWords(run.agents)}`,
    run.status !== 'complete' && `status: ${run.status}`,
    originLabel(run.origin),
    run.origin?.warnings.length ? 'a signature is in doubt' : null,
  ];
  return present([
    note(bold(`BOARD PAPER · ${classificationOf(run)}`)),
    heading('title', nameOr(subject, Math.min(ems, 70), 'Risk assessment')),
    paragraph([
      bold(nameOr(entity.name, Math.min(ems, 60), `The entity named in ${annexLink('case').text}`)),
      ' · ',
      { text: versionLine(run, Math.max(40, ems)), tone: run.version.digest ? 'verified' : 'warning' },
    ]),
    note(present(facts).join(' · ')),
    weak && paragraph(weak, 'notice'),
  ]);
}

function decisionSought(run: RunView, { ems }: Room): Block[] {
  const { question } = run.case.scenario;
  return [
    heading('heading1', 'Decision sought'),
    question
      ? paragraph(whole(question, 1.5 * ems, 'case'), 'lead')
      : paragraph(quiet('The case states no question to decide.')),
  ];
}

function conclusions(run: RunView, { ems, items }: Room): Block[] {
  const blocksOfType = (type: 'recommendation' | 'decision', label: string): Block[] => {
    const shown = currentConclusions(run.conclusions, type).slice(0, items + 1);
    const others = run.conclusions.filter((each) => each.type === type && !each.withdrawn).length - shown.length;
    return shown.map((own) => {
      const source = [nameOr(own.author, ems / 2, 'a reviewer'), day(own.at), ...editRemarksOf(own)].join(', ');
      const more = others > 0 && own === shown.at(-1) && [quiet(`; ${others} more in `), annexLink('review')];
      const room = (2 * ems) / shown.length;
      const words = [whole(wordingsOf(own).own, room, 'review'), quiet(` (${source}`), more, quiet(')')];
      return paragraph([bold(`${label}: `), words, editsInWords(own, room)]);
    });
  };
  const recommended = blocksOfType('recommendation', 'Recommendation');
  return [
    ...(recommended.length > 0 ? recommended : [paragraph([bold('Recommendation: '), quiet('none recorded.')])]),
    ...blocksOfType('decision', 'Decision'),
  ];
}

function scenario(run: RunView, { ems }: Room): Block[] {
  const { brief, parameters = [] } = run.case.scenario;
  const assumed = linesThatFit(
    parameters.map((parameter) => `${parameter.name}, ${parameterValue(parameter, 'base')}`),
    ems,
  );
  const rest = assumed.length < parameters.length && [quiet('; more in '), annexLink('case')];
  return [
    paragraph([
      bold('Scenario: '),
      whole(brief, 2 * ems, 'case'),
      assumed.length > 0 && [bold(' It assumes: '), assumed.join('; '), rest, '.'],
    ]),
  ];
}

function redFlags({ flags }: RunView, { ems, items }: Room): Block[] {
  const unweighed = flags.filter((flag) => flag.unweighed);
  const shown = unweighed.slice(0, Math.min(2, items + 1));
  return shown.map(({ name, text, where }, at) =>
    paragraph([
      bold(`Red flag that no score weighs: ${nameOr(name.toLowerCase(), 20, 'a matter')}. `, 'warning'),
      text && fits(text, 2 * ems) && `“${text}” `,
      quiet(`(${nameOr(where, 40, 'in the documents')}; found by code, and not checked`),
      at === shown.length - 1 && unweighed.length > shown.length && [quiet('; more in '), annexLink('findings')],
      quiet(')'),
    ]),
  );
}

function map(run: RunView, { items, ems }: Room): Block[] {
  const shown = Math.min(run.map.length, 2 * items + 2);
  const rest = run.map.length > shown ? `These are ${shown} of ${run.map.length} events. All are` : 'Each score is';
  const [model = '', ...others] = unique(run.agents.map((agent) => modelName(agent.model)));
  const sameModel = others.length === 0 ? nameOr(`(all are ${model})`, 25, '(all are the same one)') : '';
  const answers = (['exposure', 'uncertainty', 'lever'] as const).flatMap((key) => {
    const { headline, detail, dimension } = run.questions[key];
    const isKnown = key === 'lever' ? run.sensitivity !== null : dimension !== null;
    return isKnown && fits(headline, ems / 2) ? [[bold(`${QUESTION_TITLES[key]}: `), `${headline} (${detail}). `]] : [];
  });
  const doubts = [
    ...Map.groupBy(
      run.map.flatMap((row) => doubtsOf(row).map((doubt) => ({ doubt, row }))),
      ({ doubt }) => doubt,
    ),
  ].map(([doubt, own]) => [
    bold(`${sentenceCase(doubt)}: `, 'warning'),
    `${nameOr(listed(own.map(({ row }) => row.name)), ems, count(own.length, 'event'))}. `,
  ]);
  return present([
    heading('heading1', 'How likely the AI agents judge each event'),
    note(
      run.scored_by === 'pathways'
        ? `An agent is one kind of specialist’s set of routes to each event. ${run.model ? 'An AI model read the documents for each step of a route' : 'No AI model read the documents'}${run.corrections.length + run.answers.length > 0 ? ', people answered some steps' : ''}, and code scored it from 0 to 100 for how likely it is within ${count(run.case.scenario.horizon_days, 'day')} if the scenario happens. That is a judgement, not a measured probability.`
        : `An agent is an AI model${sameModel && ` ${sameModel}`} told to think as one kind of specialist. It scores only the events in its field, from 0 to 100 for how likely each is within ${count(run.case.scenario.horizon_days, 'day')} if the scenario happens. That is a judgement, not a measured probability.`,
    ),
    mapPicture(run, shown, ems),
    answers.length > 0 && paragraph(answers),
    doubts.length > 0 && note(doubts),
    note([
      `${mapLegend(run, shown)}. Spread is the highest score less the lowest. ${rest} in `,
      annexLink('positions'),
      '.',
    ]),
  ]);
}

export function firstPage(run: RunView): Block[] {
  return fitPage(
    run,
    [masthead, decisionSought, conclusions, scenario, redFlags, arithmetic, dependencies, map, routes],
    [masthead, decisionSought, conclusions, redFlags, arithmetic, dependencies, map, routes],
  );
}
