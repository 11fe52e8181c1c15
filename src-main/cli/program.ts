import { Refusal } from '@shared/errors';
import { isRunFile } from '@shared/run/file';
import { Command, CommanderError } from 'commander';
import { app as electron } from 'electron';
import { explainFailure, terminalAdvice } from '../system/failure';
import { handle } from '../handlers';
import { claimDataFolder, closeApp, openApp } from '../shell/boot';
import { addCaseCommands } from './case-commands';
import { keepAwakeInRuns } from '../shell/keep-awake';
import { type Client, type Commands, EXIT, type Output } from './command';
import { addDataCommands } from './data-commands';
import { addEstimateCommands } from './estimate-commands';
import { addExchangeCommands } from './exchange-commands';
import { addEvaluateCommand, addModelCommands } from './model-commands';
import { addPathwayCommands } from './pathway-commands';
import { addRegisterCommand } from './register-command';
import { dataPassphrase } from './questions';
import { addReviewCommands } from './review-commands';
import { addRunCommands } from './run-commands';
import { addSetupCommands } from './setup-commands';
import { addSignerCommands } from './signer-commands';
import { ProgressDisplay, printable, printableJson, write } from './terminal';
import { addFigureCommands } from './figure-commands';
import { addScreenCommand } from './screen-command';
import { addWhatIfCommands } from './what-if-commands';
import { addPortfolioCommand } from './portfolio-command';
import { addValidationCommand } from './validation-command';

interface GlobalOptions {
  json?: boolean;
  dataDir?: string;
}

async function perform(
  options: GlobalOptions & { despiteDamage?: boolean },
  display: ProgressDisplay,
  work: (client: Client) => Promise<Output>,
): Promise<number> {
  // A command shows no window and Chromium loads nothing, so neither graphics nor the network is worth a slow start.
  electron.disableHardwareAcceleration();
  electron.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  const app = await openApp(claimDataFolder(options.dataDir), async (tryPassphrase) =>
    tryPassphrase(await dataPassphrase('The data folder is encrypted.')),
  );
  keepAwakeInRuns(app);
  const interrupt = new AbortController();
  // Electron sets its own handlers while it starts, so ours come after.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interrupt.abort());
  const job = { signal: interrupt.signal, progress: display.step.bind(display) };
  try {
    for (const news of app.recovered) display.say(news);
    if (app.damagedDatabase) {
      const news = `The database was damaged, and is set aside in ${app.damagedDatabase}.`;
      // Going on would make an empty database look like the truth.
      if (!options.despiteDamage)
        throw new Error(`${news} Run "dissensus restore BACKUP", or go on with an empty one.`);
      display.say(news);
    }
    const output = await work({ send: (name, input) => handle(app, name, input, job), events: app.events, display });
    display.clear();
    await write(
      process.stdout,
      `${options.json ? printableJson(output.json, 2) : printable(output.lines.join('\n'))}\n`,
    );
    return output.status ?? EXIT.done;
  } finally {
    await closeApp(app);
  }
}

/** Returns the exit status. With no command, that is once the window has closed. */
export async function runCommandLine(args: string[]): Promise<number> {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const display = new ProgressDisplay();
  let status: number = EXIT.done;
  const program = new Command('dissensus')
    .description(
      'Maps where fourteen isolated AI agents agree and split on a risk scenario. With no command, opens the window.',
    )
    .version(electron.getVersion())
    .option('--json', 'print one JSON value on standard output')
    .option('--data-dir <folder>', 'where everything is stored (also DISSENSUS_DATA_DIR)')
    .configureHelp({ showGlobalOptions: true })
    .helpCommand(true)
    .configureOutput({ writeErr: (text) => void process.stderr.write(printable(text)) })
    .exitOverride();
  const options = (): GlobalOptions => program.opts<GlobalOptions>();

  const commands: Commands = {
    program,
    perform: async (work, own) => void (status = await perform({ ...options(), ...own }, display, work)),
  };
  addRunCommands(commands);
  addCaseCommands(commands);
  addFigureCommands(commands);
  addScreenCommand(commands);
  addPathwayCommands(commands);
  addWhatIfCommands(commands);
  addPortfolioCommand(commands);
  addRegisterCommand(commands);
  addReviewCommands(commands);
  addExchangeCommands(commands);
  addEstimateCommands(commands);
  addModelCommands(commands);
  addEvaluateCommand(commands);
  addValidationCommand(commands);
  addSetupCommands(commands);
  addDataCommands(commands);
  addSignerCommands(commands);
  program.argument('[files...]', 'run files to open').action(async (files: string[]) => {
    const file = files.find((each) => !isRunFile(each));
    if (file !== undefined)
      throw new Refusal(`"${file}" is neither a command nor a .dissensus file. See "dissensus --help".`);
    const folder = claimDataFolder(options().dataDir);
    await (await import('../shell/window')).showWindow(folder, files);
  });

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return write(process.stdout, '').then(() => EXIT.done);
    const message = [explainFailure(error), terminalAdvice(error)].join(' ').trim();
    // Commander has already said its own.
    if (!(error instanceof CommanderError)) display.say(message);
    if (args.includes('--json')) await write(process.stdout, `${printableJson({ error: message })}\n`);
    status = error instanceof Refusal || error instanceof CommanderError ? EXIT.refused : EXIT.failed;
  }
  await write(process.stderr, '');
  return status;
}
