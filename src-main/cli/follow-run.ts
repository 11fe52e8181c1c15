import { PASS_NAMES } from '@shared/passes';
import type { RunView } from '@shared/run/view';
import type { Client } from './command';
import { oneLine, table } from './terminal';
import { sum } from '@shared/collections';
import { redrawMilliseconds } from '@shared/run/progress';

function rowsOf(run: RunView): string[][] {
  const agents = run.agents.map(({ id, name, state, detail, cause }) => [
    `${id} ${name}`,
    state.replace('_', ' '),
    detail ?? cause ?? '',
  ]);
  const passes = run.passes.map(({ id, state, detail, cause }) => [
    PASS_NAMES[id],
    state.replace('_', ' '),
    detail ?? cause ?? '',
  ]);
  return [...agents, ...(run.revision ? passes : [])];
}

/** Shows a live row for each agent and pass until the run ends. */
export async function followRun({ send, events, display }: Client, id: string): Promise<RunView> {
  const logged = new Map<string, string>();
  let nextAt = 0;
  const show = (run: RunView): void => {
    nextAt =
      Date.now() +
      redrawMilliseconds(sum([...run.agents, ...run.passes].map(({ calls }) => calls))) -
      redrawMilliseconds(0);
    const news = rowsOf(run).flatMap(([name = '', state = '', detail = '']) => {
      const line = oneLine(`${name}: ${state}${detail && ` (${detail.replace(/, [\d,]+ characters$/, '')})`}`);
      const isNews = logged.get(name) !== line && !/^waiting( its turn)?$/.test(detail || state);
      logged.set(name, line);
      return isNews ? [line] : [];
    });
    const progress = run.sensitivity_progress;
    display.board(
      [...table(rowsOf(run)), ...(progress ? [`Sensitivity: ${progress.done} of ${progress.calls} answers`] : [])],
      news,
    );
  };

  let changed = true;
  const onChange = (): void => void (changed = true);
  const timer = setInterval(() => {
    if (!changed || Date.now() < nextAt) return;
    // A redraw that fails is not the run's failure, which `runs.wait` reports.
    send('runs.get', { run: id }).then(show, () => {});
    changed = false;
  }, redrawMilliseconds(0));
  events.on('run-changed', onChange);
  try {
    const run = await send('runs.wait', { run: id });
    show(run);
    return run;
  } finally {
    clearInterval(timer);
    events.off('run-changed', onChange);
  }
}
