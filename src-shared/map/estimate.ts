import type { Supervision } from '../passes';
import { type Prediction, type Revision, type Ruling, entriesOf } from '../run/entries';
import type { MapRow } from './map';
import { notesOf } from '../run/revisions';
import type { RunLog } from '../run/tasks';
import { agreed, creditOf } from '../review/standing';

export const PRE_CALIBRATION_CONFIDENCE_CAP = 0.65;

export interface Veto extends NonNullable<Supervision['veto']> {
  /** The revision of the map on which it was made. */
  revision: string;
  state: 'waiting' | Ruling['decision'];
  rulings: Ruling[];
}

export interface Estimate {
  probability: number;
  confidence: number;
  label: 'pre-calibration' | null;
  veto: Veto | null;
  /** A veto that nobody has overruled keeps the number out of summaries. */
  withheld: boolean;
  /** The Supervisor's words. */
  explanation: string | null;
  contributions: Pick<Prediction, 'base' | 'agents' | 'calibration'>;
  /** Agents that abstained or failed. The estimate treats the two alike. */
  absent: string[];
  aggregator: Revision['aggregator'];
}

/**
 * Before calibration the estimate is little more than an average, which would hide a dispute or a thin panel. It is made
 * from uncorrected scores, so it never stands beside corrected ones.
 */
export function shownPrediction(
  row: MapRow,
  revision: Pick<Revision, 'predictions' | 'aggregator'> | undefined,
): Prediction | undefined {
  const hidden = !revision?.aggregator.calibrated && (row.category === 'contested' || row.category === 'sparse');
  return hidden || row.corrected
    ? undefined
    : revision?.predictions.find((prediction) => prediction.dimension === row.dimension);
}

/** Each dimension's latest veto, up to a revision. A new revision does not lift one: only a person does. */
export function currentVetoes(log: RunLog, shown: Revision | undefined): Map<string, Veto> {
  const revisions = entriesOf(log, 'revision');
  const vetoes = new Map<string, Veto>();
  for (const revision of revisions.slice(0, revisions.findIndex(({ id }) => id === shown?.id) + 1)) {
    for (const note of notesOf(log, revision)) {
      if (note.kind !== 'supervision' || !note.veto) continue;
      const rulings = entriesOf(log, 'ruling').filter(
        (each) => each.revision === revision.id && each.dimension === note.dimension,
      );
      vetoes.set(note.dimension, {
        ...note.veto,
        revision: revision.id,
        state: agreed(rulings, ({ decision }) => decision)?.decision ?? 'waiting',
        rulings: rulings.map((ruling) => ({ ...ruling, author: creditOf(ruling) })),
      });
    }
  }
  return vetoes;
}

export function estimateOf(
  row: MapRow,
  revision: Revision | undefined,
  supervisions: Supervision[],
  veto: Veto | null,
): Estimate | null {
  const prediction = shownPrediction(row, revision);
  if (!prediction || !revision) return null;
  const { probability, base, agents, calibration } = prediction;
  const { calibrated } = revision.aggregator;
  return {
    probability,
    confidence: Math.min(Math.max(probability, 1 - probability), calibrated ? 1 : PRE_CALIBRATION_CONFIDENCE_CAP),
    label: calibrated ? null : 'pre-calibration',
    veto,
    withheld: veto !== null && veto.state !== 'overruled',
    explanation: supervisions.map((supervision) => supervision.explanation).join('\n') || null,
    contributions: { base, agents, calibration },
    absent: [...row.cannot_assess.map(({ agent }) => agent), ...row.no_answer],
    aggregator: revision.aggregator,
  };
}
