import { GATE, type TrackRecord } from '@shared/calibration';
import { mean } from '@shared/collections';
import { type Forecast, brier, calibrationError, reliabilityBins } from '@shared/scoring';
import type { Resolved } from './history';

export function trackRecord(history: Resolved[]): TrackRecord | null {
  if (history.length === 0) return null;
  const saying = (probability: (resolved: Resolved) => number): Forecast[] =>
    history.map((resolved) => ({ probability: probability(resolved), happened: resolved.happened }));
  // Taken with hindsight, which makes it the harder mark to beat.
  const baseRate = mean(history.map(({ happened }) => Number(happened)));
  return {
    predictions: history.length,
    brier: brier(history),
    mean_brier: brier(saying(({ scores }) => mean(Object.values(scores)) / 100)),
    base_rate_brier: brier(saying(() => baseRate)),
    calibration_error: calibrationError(history),
    bins: reliabilityBins(history),
  };
}

export function passesGate(record: TrackRecord | null): boolean {
  return (
    record !== null &&
    record.predictions >= GATE.predictions &&
    record.calibration_error <= GATE.calibrationError &&
    record.brier < record.base_rate_brier
  );
}
