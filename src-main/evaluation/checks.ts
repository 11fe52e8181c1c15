// What checking would do for a pair of twins, with labelled answers in the place of an analyst's. No model is asked.
import type { Checked, TwinScores } from '@shared/evaluation';
import type { Setting } from '@shared/pathways/changes';
import type { ToCheck } from '@shared/pathways/check-list';
import { type PathwayRun, viewPathways } from '@shared/pathways/view';
import type { RunRecord } from '@shared/run/entries';
import { momentAt } from '@shared/run/moments';
import type { Labels } from './examples';
import { placeOf } from './place-of';

const FIRST_TO_CHECK = 5;
const CHECKS = 3;

type Answers = Map<string, string>;

function viewWith(record: RunRecord, settings: Setting[]): PathwayRun {
  return viewPathways(record, momentAt(record, undefined, settings));
}

/** A comparison is checked by giving its figures. What the labels do not answer, the documents do not say. */
function check(record: RunRecord, settings: Setting[], { link, kind }: ToCheck, answers: Answers): Setting[] {
  const answerTo = (id: string): Setting => ({ id, value: answers.get(id) ?? 'unknown' });
  if (kind === 'question' || answers.has(link)) return [...settings, answerTo(link)];
  const given = new Set(record.inputs.case.entity.figures?.map(({ id }) => id));
  const figures =
    viewWith(record, settings)
      .pathways.flatMap(({ links }) => links)
      .find(({ id }) => id === link)?.figures ?? {};
  const withFigures = [
    ...settings,
    ...Object.entries(figures).flatMap(([id, { ask }]) => (ask && !given.has(id) ? answerTo(id) : [])),
  ];
  const isStillOpen = viewWith(record, withFigures).results.to_check.some((each) => each.link === link);
  return isStillOpen ? [...withFigures, answerTo(link)] : withFigures;
}

/** By agent, its score on the dimension after so many checks, each of the weightiest thing left. */
function scoresAfter(record: RunRecord, answers: Answers, checks: number, dimension: string): Map<string, number> {
  let settings: Setting[] = [];
  for (let done = 0; done < checks; done++) {
    const [next] = viewWith(record, settings).results.to_check;
    if (!next) break;
    settings = check(record, settings, next, answers);
  }
  const row = viewWith(record, settings).map.find((each) => each.dimension === dimension);
  return new Map(row?.positions.map(({ agent, score }) => [agent, score]));
}

/** Null unless the labels hold answers. */
export function checkedTwins(sick: RunRecord, healthy: RunRecord, { decisive, answers }: Labels): Checked | null {
  if (!answers || !sick.inputs.plan) return null;
  const ofSick = new Map(Object.entries(answers.sick));
  const ofHealthy = new Map([...ofSick, ...Object.entries(answers.healthy)]);
  const after = (checks: number): TwinScores => {
    const [high, low] = [
      scoresAfter(sick, ofSick, checks, decisive.dimension),
      scoresAfter(healthy, ofHealthy, checks, decisive.dimension),
    ];
    return [...high].flatMap(([agent, score]) =>
      low.has(agent) ? { agent, sick: score, healthy: low.get(agent) ?? 0 } : [],
    );
  };
  const first = viewWith(sick, []).results.to_check.slice(0, FIRST_TO_CHECK);
  return {
    among_first_five: first.some(({ passages }) =>
      passages.some(({ text }) => placeOf(decisive.sick.replace(/^\s*\|\s*|\s*\|\s*$|\*\*/g, ''), text)),
    ),
    after_three: after(CHECKS),
    after_all: after(Infinity),
  };
}
