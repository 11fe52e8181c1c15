// Each firm stands by its latest finished run of the portfolio's scenario, whoever started that run.
import path from 'node:path';
import { type Standing, standingOf } from '@shared/portfolio/standing';
import * as portfolios from '@shared/portfolio/view';
import type { RunInputs } from '@shared/run/inputs';
import type { App } from '../app';
import { hashJson } from '../system/hash';
import { unlessDamaged } from '../system/damage';
import type { Db } from '../store/database';
import { hasOwner } from '../store/ownership';
import { type Portfolio, finishedRuns, keptStanding, membersOf } from '../store/portfolios';
import { companyGroups } from '../store/registers';
import { readInputs, readView } from '../store/runs';
import { questionKey, untestedFigures } from './question';

export function documentsKey(documents: { hash: string }[]): string {
  return String(documents.map(({ hash }) => hash).toSorted());
}

/** The entity's latest finished run of this scenario, or the latest on other documents than `unlike`. */
export function latestRun(db: Db, { body }: Portfolio, entity: string, unlike?: { hash: string }[]): RunInputs | null {
  for (const { id } of finishedRuns(db, entity)) {
    const inputs = unlessDamaged(() => readInputs(db, id));
    if (!inputs || questionKey(inputs.case) !== questionKey(body)) continue;
    if (!unlike || documentsKey(inputs.documents) !== documentsKey(unlike)) return inputs;
  }
  return null;
}

function derivedStanding(db: Db, portfolio: Portfolio, entity: string): Standing | null {
  const latest = latestRun(db, portfolio, entity);
  if (!latest) return null;
  const earlier = latestRun(db, portfolio, entity, latest.documents);
  const lacking = untestedFigures(portfolio.body, latest.case.entity.figures ?? []);
  // A case that was made while a figure was missing has no test, even once the figure is there.
  const unworked = portfolio.body.dimensions
    .filter(({ test }, at) => test && !latest.case.dimensions[at]?.test)
    .map(({ id, name }) => ({ id, name: `A run with the test of “${name}”` }));
  return standingOf(readView(db, latest.id), {
    earlier: earlier ? readView(db, earlier.id) : undefined,
    untested: lacking.length > 0 ? lacking : unworked,
    suppliers: companyGroups(db, latest.documents).flatMap((group) => group.slice(0, 1)),
  });
}

export function summaryOf({ id, folder, body }: Portfolio): portfolios.PortfolioSummary {
  return { id, name: path.basename(folder), title: body.title };
}

export function viewPortfolio({ db, version }: App, portfolio: Portfolio): portfolios.PortfolioView {
  const { id, body } = portfolio;
  const asked = hashJson([version, portfolios.RANKING_RULE, body]);
  const firms = membersOf(db, id).map(({ name, entity, source, queued, refusals, failure, advice }) => {
    const standing =
      entity &&
      keptStanding(db, [id, name], hashJson([asked, finishedRuns(db, entity)]), () =>
        unlessDamaged(() => derivedStanding(db, portfolio, entity)),
      );
    return {
      name,
      file: path.basename(source),
      entity,
      ...(standing || { run: null, ...portfolios.NO_STANDING }),
      queued: queued !== null,
      problem: [...refusals, ...(failure ? [failure] : [])].join(' ') || null,
      ...(failure && advice && { advice }),
    };
  });
  const entities = portfolios.ranked(firms);
  return {
    ...summaryOf(portfolio),
    scenario: body.scenario,
    dimensions: body.dimensions.map((each) => ({ id: each.id, name: each.name, statement: each.statement })),
    rule: portfolios.RANKING_RULE,
    entities,
    in_common: portfolios.inCommon(entities),
    is_working: hasOwner(db, id),
  };
}
