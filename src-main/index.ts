import { Socket } from 'node:net';
import { app } from 'electron';
import { runCommandLine } from './cli/program';
import { lockDown } from './shell/lockdown';
import { catchOpenedFiles } from './shell/opened-files';

/** A launcher puts the user's arguments after `--`, and its own switches for Chromium before. The desktop uses none. */
function userArguments(): string[] {
  const separator = process.argv.indexOf('--');
  if (separator >= 0) return process.argv.slice(separator + 1);
  return process.argv
    .slice(app.isPackaged ? 1 : 2)
    .filter((argument) => !/^--(no-sandbox|ozone-platform|log-level)/.test(argument));
}

function endWithLauncher(): void {
  const descriptor = Number(process.env.DISSENSUS_LAUNCHER_FD);
  if (!descriptor || process.platform === 'win32') return;
  new Socket({ fd: descriptor, readable: true, writable: false })
    .on('close', () => process.kill(process.pid, 'SIGKILL'))
    .resume();
}

lockDown();
catchOpenedFiles();
endWithLauncher();
// A command may open and close a hidden window; only its own end decides when the app exits.
app.on('window-all-closed', () => {});
void runCommandLine(userArguments()).then((status) => app.exit(status));
