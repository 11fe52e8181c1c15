import { z } from 'zod';

const BIN_COUNT = 10;

export interface Forecast {
  probability: number;
  happened: boolean;
}

export interface ReliabilityBin {
  from: number;
  to: number;
  count: number;
  /** The mean forecast in the bin. */
  predicted: number;
  /** The share of them that happened. */
  observed: number;
}

export interface BacktestResult {
  /** Questions predicted. The earliest ones only train. */
  tested: number;
  brier: number;
  calibration_error: number;
  /** The Brier score of the agents' plain mean on the same questions. */
  mean_brier: number;
  /** The Brier score of the share of yes among the outcomes known at each prediction. */
  base_rate_brier: number;
  questions: number;
  agents: number;
  bins: ReliabilityBin[];
}

const share = z.number().min(0).max(1);
const count = z.int().nonnegative();

export const backtestResultSchema: z.ZodType<BacktestResult> = z.object({
  tested: count,
  brier: share,
  calibration_error: share,
  mean_brier: share,
  base_rate_brier: share,
  questions: count,
  agents: count,
  bins: z.array(z.object({ from: share, to: share, count, predicted: share, observed: share })),
});

function meanOf(forecasts: readonly Forecast[], measure: (forecast: Forecast) => number): number {
  return forecasts.reduce((sum, forecast) => sum + measure(forecast), 0) / forecasts.length;
}

/** The mean squared error. NaN without forecasts, so an empty record never compares as a good one. */
export function brier(forecasts: readonly Forecast[]): number {
  return meanOf(forecasts, ({ probability, happened }) => (probability - Number(happened)) ** 2);
}

/** The non-empty ones of ten equal bins. A bin includes its lower edge, and the last includes 1. */
export function reliabilityBins(forecasts: readonly Forecast[]): ReliabilityBin[] {
  const members = Array.from({ length: BIN_COUNT }, (): Forecast[] => []);
  for (const forecast of forecasts) {
    members[Math.min(Math.floor(forecast.probability * BIN_COUNT), BIN_COUNT - 1)]?.push(forecast);
  }
  return members
    .map((inBin, index) => ({
      from: index / BIN_COUNT,
      to: (index + 1) / BIN_COUNT,
      count: inBin.length,
      predicted: meanOf(inBin, ({ probability }) => probability),
      observed: meanOf(inBin, ({ happened }) => Number(happened)),
    }))
    .filter((bin) => bin.count > 0);
}

/** The gap between predicted and observed, averaged over the bins by their counts. NaN without forecasts. */
export function calibrationError(forecasts: readonly Forecast[]): number {
  const gaps = reliabilityBins(forecasts).map((bin) => bin.count * Math.abs(bin.predicted - bin.observed));
  return gaps.reduce((sum, gap) => sum + gap, 0) / forecasts.length;
}

export function scoreRows(
  scores: Pick<BacktestResult, 'brier' | 'mean_brier' | 'base_rate_brier' | 'calibration_error'>,
): string[][] {
  return [
    ['Brier score (lower is better)', scores.brier.toFixed(4)],
    ['The plain mean’s', scores.mean_brier.toFixed(4)],
    ['The base rate’s', scores.base_rate_brier.toFixed(4)],
    ['Calibration error', scores.calibration_error.toFixed(4)],
  ];
}
