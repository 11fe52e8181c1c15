import { app } from 'electron';
import { runCommandLine } from './cli/program';
import { lockDown } from './shell/lockdown';
import { catchOpenedFiles } from './shell/opened-files';
import { listenToLauncher } from './cli/launcher';

/** A launcher puts the user's arguments after `--`, and its own switches for Chromium before. The desktop uses none. */
function userArguments(): string[] {
  const separator = process.argv.indexOf('--');
  if (separator >= 0) return process.argv.slice(separator + 1);
  return process.argv
    .slice(app.isPackaged ? 1 : 2)
    .filter((argument) => !/^--(no-sandbox|ozone-platform|log-level)/.test(argument));
}

lockDown();
catchOpenedFiles();
listenToLauncher();
// A command may open and close a hidden window; only its own end decides when the app exits.
app.on('window-all-closed', () => {});
void runCommandLine(userArguments()).then((status) => app.exit(status));
