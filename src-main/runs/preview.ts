import { unique } from '@shared/collections';
import type { Isolation } from '@shared/model';
import { strayPinsInWords } from '@shared/pins';
import { weakModelWarning } from '@shared/run/caveats';
import { assessTasks } from '@shared/run/tasks';
import type { RunOptions, RunPreview, TimeForecast } from '@shared/workspace';
import type { App, Job } from '../app';
import { ConsentNeeded, remoteDestination } from '../providers/destination';
import { forecastTime } from './forecast';
import { defaultIsolation, freezeRun, modelsOf, resolvePanel } from './freeze';
import { reserveModels } from './lifecycle';
import { startFirstProcesses } from './scheduling';
import type { RunSource } from './sources';

/** How long processes wait for the button to be pressed. */
const SPARES_WAIT_SECONDS = 120;

/** Does all that a start does, short of storing or sending anything, so that any refusal comes before the button. */
export async function previewRun(app: App, job: Job, source: RunSource, options: RunOptions): Promise<RunPreview> {
  using _held = reserveModels(app);
  const panel = await resolvePanel(app, job, options, { entityId: source.entityId, allowRemote: false }).catch(
    (error: unknown) => {
      if (error instanceof ConsentNeeded) return error;
      throw error;
    },
  );
  if (panel instanceof ConsentNeeded)
    return { destinations: [{ name: panel.destination, allowed: false }], plan: null };

  const record = await freezeRun(app, job, source, panel, options);
  startFirstProcesses(app, panel.members, panel.hosts, record.inputs.settings);
  app.spareProcesses.endAfter(SPARES_WAIT_SECONDS);
  const tasks = assessTasks(record.inputs, record.inputs.settings.repeats);
  const forecast = (isolation: Isolation): TimeForecast =>
    forecastTime(app.db, record, panel.hosts, { tasks, isolation, withPasses: true });
  const models = modelsOf(panel);
  const stray = strayPinsInWords(
    source.marks,
    panel.members.map(({ agent }) => agent.id),
  );
  return {
    destinations: unique(models.flatMap((model) => remoteDestination(model, panel.hosts) ?? [])).map((name) => ({
      name,
      allowed: true,
    })),
    plan: {
      agents: panel.members.length,
      context: panel.model.context,
      default_isolation: defaultIsolation(panel),
      forecasts: { strict: forecast('strict'), shared: forecast('shared') },
      warnings: unique(models.flatMap((model) => [weakModelWarning(model) ?? [], model.warnings].flat())).concat(
        stray ?? [],
      ),
    },
  };
}
