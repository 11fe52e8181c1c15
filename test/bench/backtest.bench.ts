import { test } from 'vitest';
import { historyCsv } from '../estimate/outcomes';
import { Laptop } from '../support/app';
import { peakMegabytes, report, reportRatio, seconds } from './measure';

const given = process.env.DISSENSUS_BENCH_HISTORY;

test(`a backtest of ${given ? 'DISSENSUS_BENCH_HISTORY' : 'a generated history'}`, async () => {
  const laptop = new Laptop();
  const { child, ended } = laptop.start('backtest', given ?? laptop.write('history.csv', historyCsv(1500)), '--json');
  const peak = peakMegabytes(child.pid!, ended);
  report('Time, s', await seconds(() => ended), 15);
  report('Memory, MB', await peak, 500);
  const { brier, mean_brier } = (await ended).json();
  // Nothing beats the mean on the generated history, and there the recipe need only stay close.
  reportRatio('Brier score against the plain mean’s', [brier, mean_brier], given ? 0.92 : 1.03);
});
