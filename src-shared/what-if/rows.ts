// The map under a what-if, with no more than it takes to draw it, so that it can follow a slider.
import { type Worked, tryTest } from '../arithmetic/stress';
import { Refusal } from '../errors';
import type { MapRow, Position } from '../map/map';
import { type Setting, caseAsKnown } from '../pathways/changes';
import { cruxInWords } from '../pathways/dispute';
import { pathwayMap } from '../pathways/map';
import { groundsOf } from '../pathways/of-run';
import { momentAt } from '../run/moments';
import type { RunLog } from '../run/tasks';

export type PlottedPosition = Pick<Position, 'agent' | 'score' | 'low' | 'high' | 'supported' | 'repeats'>;

export interface WhatIfRow extends Pick<
  MapRow,
  'dimension' | 'name' | 'category' | 'spread' | 'range' | 'camps' | 'reference' | 'mostly_open'
> {
  positions: PlottedPosition[];
  crux: string | null;
  test: Worked | null;
}

export function whatIfRows(log: RunLog, settings: Setting[]): WhatIfRow[] {
  const grounds = groundsOf(log, momentAt(log, undefined, settings));
  const assessed = caseAsKnown(log.inputs.case, grounds.knowledge);
  return pathwayMap(log.inputs, [], grounds).map((row, at) => {
    const { dimension, name, category, spread, range, camps, reference, mostly_open, crux } = row;
    const test = assessed.dimensions[at]?.test;
    const worked = test && tryTest(test, assessed);
    return {
      dimension,
      name,
      category,
      spread,
      range,
      camps,
      reference,
      mostly_open,
      positions: row.positions.map(({ agent, score, low, high, supported, repeats }) => ({
        agent,
        score,
        low,
        high,
        supported,
        repeats,
      })),
      crux: crux ? cruxInWords(crux, row) : null,
      test: !worked || worked instanceof Refusal ? null : worked,
    };
  });
}
