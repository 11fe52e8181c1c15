import { unique } from '@shared/collections';
import type { Isolation } from '@shared/model';
import { strayPinsInWords } from '@shared/pins';
import { weakModelWarning } from '@shared/run/caveats';
import { assessTasks } from '@shared/run/tasks';
import type { RunOptions, RunPreview, TimeForecast } from '@shared/workspace';
import type { App } from '../app';
import type { Job } from '../system/job';
import { ConsentNeeded, asPlanner, consentName, remoteDestination } from '../models/providers/destination';
import { forecastTime } from './forecast';
import { type RunSource, defaultIsolation, freezeRun } from '../plan';
import { panelFor } from './lifecycle';
import { reserveModels } from '../models/access';
import { startFirstProcesses } from '../ask';
import { modelsOf } from '@shared/run/inputs';
import { plannerRequests } from './case-pathways';

/** How long processes wait for the button to be pressed. */
const SPARES_WAIT_SECONDS = 120;

/** Does all that a start does, short of storing or sending anything, so that any refusal comes before the button. */
export async function previewRun(app: App, job: Job, source: RunSource, options: RunOptions): Promise<RunPreview> {
  using _held = reserveModels(app);
  const consent = { entityId: source.entityId, allowRemote: false };
  const plannerAt = (destination: string, allowed: boolean): RunPreview['planner'] => ({
    name: consentName({ forPlanner: true }, destination),
    allowed,
    requests: plannerRequests(app, source.case, options),
  });
  const panel = await panelFor(app, job, source, options, consent).catch((error: unknown) => {
    if (error instanceof ConsentNeeded) return error;
    throw error;
  });
  if (panel instanceof ConsentNeeded && panel.forPlanner)
    return { destinations: [], planner: plannerAt(panel.destination, false), plan: null };
  if (panel instanceof ConsentNeeded)
    return { destinations: [{ name: panel.destination, allowed: false }], plan: null };

  const record = await freezeRun(app, job, source, panel, options);
  startFirstProcesses(app, panel.agents, panel.hosts, record.inputs.settings);
  app.spareProcesses.endAfter(SPARES_WAIT_SECONDS);
  const tasks = assessTasks(record.inputs, record.inputs.settings.repeats);
  const forecast = (isolation: Isolation): TimeForecast =>
    forecastTime(app.db, record, panel.hosts, { tasks, isolation, withPasses: true });
  const models = modelsOf(panel);
  const stray = strayPinsInWords(
    source.marks,
    panel.agents.map(({ agent }) => agent.id),
  );
  const planner =
    panel.planner && remoteDestination(panel.planner, asPlanner(panel.hosts, consent, panel.planner).hosts);
  const lacksShocks =
    !source.case.scenario.shocks?.length &&
    record.inputs.plan?.pathways.some(({ links }) => links.some(({ shock }) => shock));
  return {
    ...(planner && { planner: plannerAt(planner, true) }),
    destinations: unique(models.flatMap((model) => remoteDestination(model, panel.hosts) ?? [])).map((name) => ({
      name,
      allowed: true,
    })),
    plan: {
      agents: panel.agents.length,
      context: panel.model?.context ?? null,
      default_isolation: defaultIsolation(panel),
      forecasts: { strict: forecast('strict'), shared: forecast('shared') },
      warnings: unique(models.flatMap((model) => [weakModelWarning(model) ?? [], model.warnings].flat())).concat(
        stray ?? [],
        lacksShocks
          ? 'The scenario declares no shocks, so every pathway will count its shock as unlikely. Tick them under the scenario first.'
          : [],
      ),
    },
  };
}
