import type { Veto } from './map/estimate';
import type { ReliabilityBin } from './scoring';

/** What the current prompts and models must show before the pre-calibration label goes. */
export const GATE = { predictions: 150, calibrationError: 0.1 } as const;

/** How stored predictions have fared against what happened. */
export interface TrackRecord {
  predictions: number;
  brier: number;
  mean_brier: number;
  base_rate_brier: number;
  calibration_error: number;
  bins: ReliabilityBin[];
}

export interface DimensionOfRun {
  run: string;
  title: string;
  entity: string;
  dimension: string;
  name: string;
  statement: string;
}

export interface CalibrationReport {
  /** Every outcome that counts: yes or no, with its horizon ended. Null when there is none. */
  overall: TrackRecord | null;
  /** Only those from the prompts and models of the latest run. */
  current: TrackRecord | null;
  calibrated: boolean;
  /** Recorded, but not counted until their horizons end. */
  pending: number;
  agents: { agent: string; outcomes: number; brier: number; mean_score: number; came_true: number }[];
  /** Stretches of the history with one set of prompts and models, oldest first. */
  versions: { from: string; outcomes: number; models: string[]; changed: string[] }[];
  due: (DimensionOfRun & { ended_at: string })[];
  /** Outcomes on record that the estimate will never learn from. */
  not_counted: (DimensionOfRun & { result: string; reason: string })[];
  vetoes: (DimensionOfRun & { veto: Veto })[];
}
