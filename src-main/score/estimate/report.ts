import type { CalibrationReport, DimensionOfRun } from '@shared/calibration';
import { mean, unique } from '@shared/collections';
import { required } from '@shared/errors';
import { modelKey } from '@shared/model';
import { entriesOf } from '@shared/run/entries';
import type { RunInputs } from '@shared/run/inputs';
import { type OutcomeUse, horizonEnd, currentOutcome } from '@shared/review/outcomes';
import type { RunLog } from '@shared/run/tasks';
import { brier } from '@shared/scoring';
import { unlessDamaged } from '../../system/damage';
import type { Db } from '../../store/database';
import {
  importedLogsWithOutcomes,
  latestLocalRun,
  logsOfCase,
  logsPastHorizon,
  logsWithOutcomes,
  runsWithVetoes,
} from '../../store/history';
import { readInputs, readView } from '../../store/runs';
import { passesGate, trackRecord } from './gate';
import { type Resolved, answerOf, distinctQuestions, historyBefore, outcomesOf, versionOf } from './history';
import { NOT_OURS, outcomeUses } from './outcome-use';
import { modelName } from '@shared/model';

function dimensionOfRun({ id, case: frozen }: Pick<RunInputs, 'id' | 'case'>, dimension: string): DimensionOfRun {
  const { name, statement } = required(
    frozen.dimensions.find((each) => each.id === dimension),
    'the dimension',
  );
  return { run: id, title: frozen.title, entity: frozen.entity.name, dimension, name, statement };
}

function agentRecords(history: Resolved[]): CalibrationReport['agents'] {
  const said = history.flatMap(({ scores, happened }) =>
    Object.entries(scores).map(([agent, score]) => ({ agent, probability: score / 100, happened })),
  );
  return [...Map.groupBy(said, ({ agent }) => agent)]
    .map(([agent, own]) => ({
      agent,
      outcomes: own.length,
      brier: brier(own),
      mean_score: 100 * mean(own.map(({ probability }) => probability)),
      came_true: mean(own.map(({ happened }) => Number(happened))),
    }))
    .toSorted((a, b) => a.brier - b.brier);
}

function changesBetween(before: RunInputs, after: RunInputs): string[] {
  return unique([...before.agents, ...after.agents].map(({ id }) => id)).flatMap((id) => {
    const [was, is] = [before, after].map(({ agents }) => agents.find((agent) => agent.id === id));
    if (!was || !is) return [`${id} ${is ? 'added' : 'removed'}`];
    const sameModel = modelKey(was.model) === modelKey(is.model);
    return [...(was.prompt_hash === is.prompt_hash ? [] : [`${id}’s prompt`]), ...(sameModel ? [] : [`${id}’s model`])];
  });
}

function versionsOf(history: Resolved[]): CalibrationReport['versions'] {
  const versions: CalibrationReport['versions'] = [];
  history.forEach(({ inputs, version }, index) => {
    const [previous, stretch] = [history[index - 1], versions.at(-1)];
    if (stretch && previous?.version === version) {
      stretch.outcomes++;
      return;
    }
    const models = unique(inputs.agents.map((agent) => modelName(agent.model)));
    versions.push({
      from: inputs.created_at,
      outcomes: 1,
      models,
      changed: previous ? changesBetween(previous.inputs, inputs) : [],
    });
  });
  return versions;
}

function dueOutcomes(logs: RunLog[], now: string): CalibrationReport['due'] {
  return distinctQuestions(logs.filter((log) => entriesOf(log, 'revision').length > 0))
    .filter((askings) => !answerOf(askings))
    .map(([{ log, dimension }]) => ({ ...dimensionOfRun(log.inputs, dimension), ended_at: horizonEnd(log.inputs) }))
    .filter(({ ended_at }) => ended_at < now);
}

function uncountedOutcomes(db: Db, own: RunLog[], now: string): CalibrationReport['not_counted'] {
  const imported = importedLogsWithOutcomes(db).flatMap((log) =>
    log.inputs.case.dimensions.map(({ id }) => ({ log, dimension: id, ...NOT_OURS })),
  );
  return [...outcomeUses(own, now), ...imported].flatMap(({ log, dimension, state, reason }) => {
    const outcome = state === 'not_counted' && currentOutcome(outcomesOf([{ log, dimension }]));
    return outcome ? [{ ...dimensionOfRun(log.inputs, dimension), result: outcome.result, reason }] : [];
  });
}

export function outcomeUsesOfRun(db: Db, id: string, now: string): OutcomeUse[] {
  const uses = outcomeUses(logsOfCase(db, id), now).filter(({ log }) => log.inputs.id === id);
  return readInputs(db, id).case.dimensions.map(({ id: dimension }) => {
    const { state, reason } = uses.find((use) => use.dimension === dimension) ?? NOT_OURS;
    return { dimension, state, reason };
  });
}

export function calibrationReport(db: Db, now: string): CalibrationReport {
  const withOutcomes = logsWithOutcomes(db);
  const recorded = historyBefore(withOutcomes, now);
  const history = recorded.filter(({ ended }) => ended);
  const latest = latestLocalRun(db);
  const version = latest && versionOf(latest);
  const current = trackRecord(history.filter((resolved) => resolved.version === version));
  const logs = new Map([...withOutcomes, ...logsPastHorizon(db, now)].map((log) => [log.inputs.id, log]));
  return {
    overall: trackRecord(history),
    current,
    calibrated: passesGate(current),
    pending: recorded.length - history.length,
    agents: agentRecords(history),
    versions: versionsOf(history),
    due: dueOutcomes([...logs.values()], now),
    not_counted: uncountedOutcomes(db, withOutcomes, now),
    vetoes: runsWithVetoes(db)
      .flatMap((id) => unlessDamaged(() => readView(db, id)) ?? [])
      .flatMap((run) =>
        run.map.flatMap(({ dimension, estimate }) =>
          estimate?.veto ? [{ ...dimensionOfRun(run, dimension), veto: estimate.veto }] : [],
        ),
      ),
  };
}
