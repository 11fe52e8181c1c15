// What pathways add to a run's view.
import type { Case } from '../case';
import { unique } from '../collections';
import { count, listed } from '../format';
import type { MapRow } from '../map/map';
import type { ParameterSensitivity } from '../map/sensitivity';
import type { RunRecord } from '../run/entries';
import type { RunInputs } from '../run/inputs';
import { type Setting, caseAsKnown } from './changes';
import { type ToCheck, checkList } from './check-list';
import { panelOf, pathwayMap, scoreSheets } from './map';
import { type Grounds, type Moment, dimensionsUsing, groundsOf, namesOf } from './of-run';
import type { PlacedPathway } from './pathway';
import { liveLinks } from './positions';
import { unsettledDimensions } from './to-check';
import { pathwaySensitivity, withoutReadings } from './variations';
import { standing } from '../review/standing';
import { type WhatIfView, savedWhatIfs } from '../what-if/view';
import { Refusal, orRefusal } from '../errors';
import { measureOf, quantityInWords } from '../figures/measure';
import { parseQuantity } from '../figures/typed';
import type { Reading } from './records';

export interface CorrectionView {
  id: string;
  link: string;
  /** The link, or the figure's name. */
  question: string;
  /** Null takes an earlier answer back. */
  answer: string | null;
  author: string;
  reason: string;
  at: string;
  /** No later answer has replaced it. */
  stands: boolean;
  /** It stands beside another person's different answer, so the link is open until someone answers again. */
  conflict: boolean;
  /** What the model had read. */
  model_said: string[];
  /** The answer differs from one of those readings. */
  overrules: boolean;
  where: string | null;
  dimensions: string[];
}

export interface PathwayResults {
  /** Open links and unchecked readings, the largest swing first. */
  to_check: ToCheck[];
  /** The dimensions whose category those could still change. */
  unsettled: string[];
  /** Oldest first. */
  corrections: CorrectionView[];
  pathway_edits: { agent: string; dimension: string; author: string; reason: string; at: string; stands: boolean }[];
  /** Answers that came with the case or the entity. */
  answers: { link: string; question: string; answer: string; author: string | null }[];
  /** Null unless this view is a what-if. */
  what_if: readonly Setting[] | null;
  what_ifs: WhatIfView[];
}

export const NO_PATHWAYS: PathwayResults = {
  to_check: [],
  unsettled: [],
  corrections: [],
  pathway_edits: [],
  answers: [],
  what_if: null,
  what_ifs: [],
};

/** Silence is no reading. A figure is the same to within its rounding, in whatever scale it is typed. */
export function overrules(answer: string, { answer: read, quantity }: Reading): boolean {
  if (read === 'not stated') return false;
  if (!quantity) return read !== answer;
  const typed = orRefusal(() => parseQuantity(answer));
  if (typed instanceof Refusal) return true;
  const [given = 0, pointed = 0] = [{ ...typed, unit: typed.unit || quantity.unit }, quantity].map(
    ({ value, unit }) => value * measureOf(unit).scale,
  );
  return Math.abs(given - pointed) > 0.005 * Math.abs(pointed);
}

function peoplesChanges(
  { case: assessed, plan }: RunInputs,
  grounds: Grounds,
  { changes }: Moment,
): Pick<PathwayResults, 'corrections' | 'pathway_edits' | 'answers'> {
  const names = namesOf(grounds);
  const stand = new Set(standing(changes));
  const readings = Map.groupBy(
    grounds.sheets.flatMap((sheet) => sheet.readings),
    ({ fact }) => fact,
  );
  const { answers, figures } = grounds.knowledge;
  const corrections = changes
    .filter((change) => change.kind === 'correction')
    .map((correction): CorrectionView => {
      const { id, link, answer, author, reason, at, evidence } = correction;
      const said = (readings.get(link) ?? []).flatMap((each) =>
        each.quantity ? quantityInWords(each.quantity) : each.evidence ? each.answer : [],
      );
      const stands = stand.has(correction);
      const conflict = stands && Boolean(answers.get(link)?.conflict ?? figures.get(link)?.conflict);
      const about = { question: names.get(link) ?? link, dimensions: [...dimensionsUsing(grounds.pathways, link)] };
      return {
        id,
        link,
        answer,
        author,
        reason,
        at,
        stands,
        conflict,
        model_said: unique(said),
        overrules: answer !== null && (readings.get(link) ?? []).some((reading) => overrules(answer, reading)),
        where: evidence?.where ?? null,
        ...about,
      };
    });
  const given = [
    ...Object.entries(assessed.entity.answers ?? {}).map(([link, answer]) => ({ link, answer, author: null })),
    ...(plan?.kept ?? []),
  ];
  return {
    corrections,
    pathway_edits: changes.flatMap((change) => {
      const { author, reason, at } = change;
      return change.kind === 'pathway_edit'
        ? { agent: change.agent, dimension: change.dimension, author, reason, at, stands: stand.has(change) }
        : [];
    }),
    answers: given.flatMap(({ link, answer, author }) =>
      names.has(link) ? { link, question: names.get(link) ?? link, answer, author } : [],
    ),
  };
}

export interface PathwayRun {
  results: PathwayResults;
  map: MapRow[];
  sensitivity: ParameterSensitivity[] | null;
  /** With the figures and parameters that people replaced. */
  case: Case;
  pathways: PlacedPathway[];
  /** What a person has looked for in vain, with the ids of the dimensions that want it. */
  unknown: { fact: string; dimensions: string[] }[];
}

export function viewPathways(record: RunRecord, moment: Moment): PathwayRun {
  const { inputs, passages } = record;
  const grounds = groundsOf(record, moment);
  const { knowledge, pathways } = grounds;
  const scored = scoreSheets(grounds.sheets, knowledge);
  const panel = panelOf(scored);
  const map = pathwayMap(inputs, passages, grounds, scored);
  const assessed = caseAsKnown(inputs.case, knowledge);
  const names = namesOf(grounds);
  // A figure that is not stated need not be asked for if it has been worked out.
  const figures = map
    .flatMap(({ positions }) => positions.flatMap((position) => liveLinks(position.pathways)))
    .flatMap((link) => link.figures);
  const worked = new Set(figures.flatMap(({ id, quantity }) => (quantity ? id : [])));
  return {
    map: withoutReadings(grounds, map),
    sensitivity: grounds.sheets.length > 0 ? pathwaySensitivity(assessed.scenario, grounds, panel, map) : null,
    case: assessed,
    pathways,
    unknown: [...knowledge.answers]
      .filter(([link, { value, conflict }]) => value === null && !conflict && names.has(link) && !worked.has(link))
      .map(([link]) => ({ fact: names.get(link) ?? link, dimensions: [...dimensionsUsing(pathways, link)] })),
    results: {
      to_check: checkList(record, grounds, panel, map),
      unsettled: unsettledDimensions(
        panel,
        map.map(({ dimension }) => dimension),
      ),
      ...peoplesChanges(inputs, grounds, moment),
      what_if: moment.whatIf.length > 0 ? moment.whatIf : null,
      what_ifs: savedWhatIfs(record, moment),
    },
  };
}

export function pathwayCaveats(run: PathwayResults & { map: MapRow[]; case: Case; repeats: number }): string[] {
  const names = (rows: MapRow[]): string => listed(rows.map(({ name }) => name));
  const links = run.map.flatMap(({ positions }) => positions.flatMap(({ pathways }) => liveLinks(pathways)));
  const unchecked = unique(links.flatMap(({ id, by }) => (by === 'model' ? id : []))).length;
  const comfort = run.map.filter(({ positions }) => positions.some(({ rests_on }) => rests_on));
  const open = run.map.filter(({ mostly_open }) => mostly_open);
  const unreached = run.map.filter(({ positions, cannot_assess }) => {
    const pathways = [...positions, ...cannot_assess].flatMap((each) => each.pathways ?? []);
    return pathways.length > 0 && pathways.every(({ ruled_out }) => ruled_out);
  });
  const conflicts = unique(run.corrections.flatMap(({ conflict, question }) => (conflict ? `“${question}”` : [])));
  const edits = Map.groupBy(
    run.pathway_edits.filter(({ stands }) => stands),
    ({ agent, dimension }) => `${agent} on ${dimension}`,
  );
  const clashing = [...edits].flatMap(([what, own]) => (own.length > 1 ? what : []));
  return [
    run.what_if &&
      `This is a what-if, with ${listed(run.what_if.map(({ id, value }) => `${id} set to ${value}`))}. The run’s own map is unchanged.`,
    unchecked > 0 && `The scores rest on ${count(unchecked, 'reading')} by a model that nobody has checked.`,
    comfort.length > 0 &&
      `A low score on ${names(comfort)} rests on an unchecked reading, and would rise if that is wrong.`,
    open.length > 0 && `The scores on ${names(open)} rest mostly on open links, which count as what is usual.`,
    unreached.length > 0 &&
      `No pathway to ${names(unreached)} starts from this scenario’s shocks and fits its horizon. That is a gap in the pathways, and no sign of safety.`,
    links.some(({ kind, state }) => kind === 'shock' && state === 'open') &&
      'The scenario declares no shocks, so each pathway counts its shock as only as likely as usual, and the scores are low. Declare the shocks, and run the case again.',
    conflicts.length > 0 &&
      `People answered ${listed(conflicts)} differently. It counts as open until someone answers again.`,
    clashing.length > 0 &&
      `People edited the pathways of ${listed(clashing)} without seeing each other’s edit. The later one is shown.`,
    links.length > 0 && 'The numbers in the pathways are stated judgements, and are not calibrated.',
    run.repeats > 1 &&
      'Repeats measure only the noise of reading and drafting, and not the doubt in the pathways’ numbers.',
  ].filter((caveat) => typeof caveat === 'string');
}
