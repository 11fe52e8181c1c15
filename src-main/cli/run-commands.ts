import path from 'node:path';
import { count, dateTime } from '@shared/format';
import { isolationSchema, methodSchema, providerSchema, readingStyleSchema } from '@shared/model';
import { type PassId, passIdSchema } from '@shared/passes';
import { probeInWords } from '@shared/map/probe';
import type { RunView } from '@shared/run/view';
import { forecastInWords } from '@shared/run/wording';
import type { RunOptions } from '@shared/workspace';
import { type Command, Option } from 'commander';
import { type Commands, EXIT, HOST_OPTION, type Output, numberOption } from './command';
import { followRun } from './follow-run';
import { runText } from './run-text';
import { table } from './terminal';
import { Refusal } from '@shared/errors';
import { dependentsInWords } from '@shared/quarter/dependents';
import { indented } from './terminal';

type Continuing = Pick<RunOptions, 'repeats' | 'deadline' | 'allowRemote' | 'allowRemotePlanner'>;

/** `--no-model` comes as a model of `false`. */
export type TypedRunOptions = Omit<RunOptions, 'model'> & { model?: string | false };

export function runOptionsOf({ model, ...options }: TypedRunOptions): RunOptions {
  return model === false ? { ...options, noModel: true } : { ...options, model };
}

function shown(run: RunView, detail = false): Output {
  return { json: run, lines: runText(run, detail) };
}

function finished(run: RunView): Output {
  if (run.repeats_pending?.failed === false) return { ...shown(run), status: EXIT.failed };
  const progress = run.sensitivity_progress;
  const lacking =
    run.status === 'partial' || (run.status === 'complete' && progress !== null && progress.done < progress.calls);
  return { ...shown(run), status: lacking ? EXIT.partial : run.status === 'complete' ? EXIT.done : EXIT.failed };
}

function withCallOptions(command: Command): Command {
  return command
    .option('--deadline <seconds>', 'for each call, from when it is sent', numberOption)
    .option('--allow-remote', 'let this command send the case to a remote model')
    .option('--allow-remote-planner', 'let a remote planner have the scenario and the statements, and no document');
}

export function withModelOptions(command: Command): Command {
  return withCallOptions(command)
    .addOption(new Option('--provider <name>', 'who runs the model').choices(providerSchema.options))
    .option('--model <name>', 'the run’s model; by default the one chosen in the window')
    .option(...HOST_OPTION)
    .option('--planner-model <name>', 'who drafts pathways; by default the run’s model')
    .addOption(new Option('--planner-provider <name>', 'who runs the planner').choices(providerSchema.options))
    .option('--planner-host <url>', 'the planner’s server')
    .option('--context <tokens>', 'the context to fill, up to the model’s own', numberOption)
    .option('--agents <ids>', 'only these agents, such as LS,FC,CT', (ids) =>
      ids
        .toUpperCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .option('--think', 'let a model that can think do so, briefly, before each answer')
    .option('--seed <n>', 'the sampling seed', numberOption);
}

export function withRunOptions(command: Command): Command {
  return withModelOptions(command)
    .option('--no-model', 'score from key figures, parameters and the case’s answers alone')
    .addOption(new Option('--method <name>', 'steps, the default, scores by pathways').choices(methodSchema.options))
    .addOption(
      new Option('--reading <style>', 'one question a request, or many; by default it follows the model').choices(
        readingStyleSchema.options,
      ),
    )
    .addOption(new Option('--isolation <level>', 'strict by default').choices(isolationSchema.options))
    .option('--parallel <n>', 'calls at once, where isolation allows', numberOption);
}

export function addRunCommands({ program, perform }: Commands): void {
  withRunOptions(program.command('run'))
    .description('assess a case')
    .argument('<case>', 'a YAML or JSON case file')
    .option('--repeats <n>', 'ask each agent this many times, to measure noise', numberOption)
    .option('--after <run>', 'the run that this one follows, for its open actions and for what changed')
    .action((file: string, { after, ...typed }: TypedRunOptions & { after?: string }) =>
      perform(async (client) => {
        const id = await client.send('runs.start', {
          source: { file: path.resolve(file) },
          options: runOptionsOf(typed),
          after,
        });
        client.display.say(`Run ${id}`);
        return finished(await followRun(client, id));
      }),
    );

  withRunOptions(program.command('resume'))
    .description('finish a run, asking only for what is missing or failed')
    .argument('<run>')
    .option('--repeats <n>', 'add repeats, up to this total', numberOption)
    .addOption(new Option('--pass <id>', 'retry only this pass').choices(passIdSchema.options).conflicts('repeats'))
    .addOption(
      new Option('--commentary', 'ask the passes again, about the map as corrected').conflicts(['repeats', 'pass']),
    )
    .addOption(
      new Option('--again', 'make a new run of its case and documents, with the options of run').conflicts([
        'pass',
        'commentary',
      ]),
    )
    .action(
      (
        run: string,
        {
          pass,
          commentary,
          again,
          ...typed
        }: TypedRunOptions & { pass?: PassId; commentary?: boolean; again?: boolean },
      ) =>
        perform(async (client) => {
          const { repeats, deadline, allowRemote, allowRemotePlanner, ...frozen } = typed;
          if (!again && Object.keys(frozen).length > 0)
            throw new Refusal(
              'A run keeps the model and the settings that it began with. To change them, add --again.',
            );
          const id = again
            ? await client.send('runs.start', { source: { again: run }, options: runOptionsOf(typed) })
            : await client.send('runs.continue', {
                run,
                scope: commentary ? 'commentary' : (pass ?? 'all'),
                repeats,
                deadline,
                allowRemote,
                allowRemotePlanner,
              });
          if (again) client.display.say(`Run ${id}`);
          return finished(await followRun(client, id));
        }),
    );

  withCallOptions(program.command('sensitivity'))
    .description('vary the scenario’s parameters, or finish doing so')
    .argument('<run>')
    .option('--dry-run', 'only give the number of calls and the expected time')
    .action((run: string, { dryRun, ...options }: Continuing & { dryRun?: boolean }) =>
      perform(async (client) => {
        const forecast = await client.send('runs.forecast', { run, work: 'sensitivity' });
        const cost = `Sensitivity needs ${forecastInWords(forecast)}.`;
        if (dryRun) return { json: forecast, lines: [cost] };
        client.display.say(cost);
        return finished(
          await followRun(client, await client.send('runs.continue', { run, scope: 'sensitivity', ...options })),
        );
      }),
    );

  withCallOptions(program.command('probe'))
    .description('score a dimension again without the evidence that each agent cited')
    .argument('<run>')
    .argument('<dimension>', 'its id')
    .option('--dry-run', 'only give the number of calls and the expected time')
    .action((run: string, probe: string, { dryRun, ...options }: Continuing & { dryRun?: boolean }) =>
      perform(async (client) => {
        const forecast = await client.send('runs.forecast', { run, work: { probe } });
        const cost = `The probe needs ${forecastInWords(forecast)}.`;
        if (dryRun) return { json: forecast, lines: [cost] };
        client.display.say(cost);
        const probed = await followRun(
          client,
          await client.send('runs.continue', { run, scope: { probe }, ...options }),
        );
        const positions = probed.map.find(({ dimension }) => dimension === probe)?.positions ?? [];
        const lines = positions.map(
          (each) => `${each.agent}: ${probeInWords(each) ?? 'no answer. Run the same command to ask again.'}`,
        );
        return { json: probed, lines, status: positions.every((each) => each.probe) ? EXIT.done : EXIT.partial };
      }),
    );

  program
    .command('list')
    .description('list the stored runs')
    .action(() =>
      perform(async ({ send }) => {
        const runs = await send('runs.list', {});
        const rows = runs.map((run) => [
          run.id,
          `${run.damaged ? 'damaged' : run.status}${run.imported ? ', imported' : ''}`,
          dateTime(run.created_at),
          run.entity,
          run.title,
        ]);
        return {
          json: runs,
          lines: runs.length > 0 ? table([['Id', 'Status', 'Started', 'Entity', 'Case'], ...rows]) : ['No runs yet.'],
        };
      }),
    );

  program
    .command('show')
    .description('show a stored run')
    .argument('<run>', 'its id, or the start of it')
    .option('--detail', 'add each agent’s pathways and evidence')
    .option('--revision <n>', 'an earlier revision of the map', numberOption)
    .action((run: string, options: { detail?: boolean; revision?: number }) =>
      perform(async ({ send }) => {
        const latest = await send('runs.get', { run });
        if (options.revision === undefined) return shown(latest, options.detail);
        const revision = latest.revisions.find(({ number }) => number === options.revision)?.id;
        if (!revision) return program.error(`This run has ${count(latest.revisions.length, 'revision')}.`);
        return shown(await send('runs.get', { run, revision }), options.detail);
      }),
    );

  program
    .command('delete')
    .description('delete a run and erase its text')
    .argument('<run>')
    .option('--force', 'even if a case was rolled forward from it')
    .action((run: string, { force }: { force?: boolean }) =>
      perform(async ({ send }) => {
        const dependents = await send('runs.dependents', { run });
        const consequences = dependentsInWords(dependents);
        if (dependents.cases.length > 0 && !force)
          throw new Refusal(`${consequences.join(' ')} Nothing was deleted. Add --force to delete it all the same.`);
        const id = await send('runs.delete', { run });
        return {
          json: { deleted: id, later_runs: dependents.later_runs, cases: dependents.cases },
          lines: indented(
            [`Deleted run ${id}. Exports, back-ups and any set-aside database keep their copies.`, ...consequences],
            0,
          ),
        };
      }),
    );
}
