import type { BacktestResult } from '@shared/scoring';
import { readUserFile } from '../../system/files';
import { backtest } from './backtest';
import { HISTORY_LIMITS, parseHistory } from './history-file';

export async function backtestFile(file: string, onProgress: (fraction: number) => void): Promise<BacktestResult> {
  return backtest(parseHistory(await readUserFile(file, HISTORY_LIMITS.bytes)), onProgress);
}
