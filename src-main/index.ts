import { Socket } from 'node:net';
import { app } from 'electron';
import { runCommandLine } from './cli/program';
import { lockDown } from './shell/lockdown';

/** The launcher puts the user's arguments after `--`. Its own switches for Chromium come before. */
function userArguments(): string[] {
  const separator = process.argv.indexOf('--');
  const own = process.argv.slice(1);
  return separator >= 0
    ? process.argv.slice(separator + 1)
    : own.filter((argument) => !argument.startsWith('-')).slice(app.isPackaged ? 0 : 1);
}

function endWithLauncher(): void {
  const descriptor = Number(process.env.DISSENSUS_LAUNCHER_FD);
  if (!descriptor || process.platform === 'win32') return;
  new Socket({ fd: descriptor, readable: true, writable: false })
    .on('close', () => process.kill(process.pid, 'SIGKILL'))
    .resume();
}

lockDown();
endWithLauncher();
// A command may open and close a hidden window; only its own end decides when the app exits.
app.on('window-all-closed', () => {});
void runCommandLine(userArguments()).then((status) => app.exit(status));
