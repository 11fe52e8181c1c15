import type { Supervision } from '../passes';
import type { Prediction, Revision, Ruling } from './entries';
import type { MapRow } from './map';

export const PRE_CALIBRATION_CONFIDENCE_CAP = 0.65;

export interface Veto extends NonNullable<Supervision['veto']> {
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

/** Before calibration the estimate is little more than an average, which would hide a dispute or a thin panel. */
export function shownPrediction(row: MapRow, revision: Revision | undefined): Prediction | undefined {
  const hidden = !revision?.aggregator.calibrated && (row.category === 'contested' || row.category === 'sparse');
  return hidden ? undefined : revision?.predictions.find((prediction) => prediction.dimension === row.dimension);
}

export function estimateOf(
  row: MapRow,
  revision: Revision | undefined,
  supervisions: Supervision[],
  rulings: Ruling[],
): Estimate | null {
  const prediction = shownPrediction(row, revision);
  if (!prediction || !revision) return null;
  const { probability, base, agents, calibration } = prediction;
  const { calibrated } = revision.aggregator;
  const vetoed = supervisions.find((supervision) => supervision.veto);
  const own = rulings.filter((ruling) => ruling.revision === revision.id && ruling.dimension === row.dimension);
  const veto: Veto | null = vetoed?.veto
    ? { ...vetoed.veto, state: own.at(-1)?.decision ?? 'waiting', rulings: own }
    : null;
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
