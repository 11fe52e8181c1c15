// Runs the built command line without Chromium, which would take most of a kill's time. Workers and agents share its
// process. It counts the writes that follow WORK_BEGINS on standard error, and is killed at the one that KILL_AT names.
import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import module from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'better-sqlite3-multiple-ciphers';

const { WORK_BEGINS = '', KILL_AT, KILLED_BY } = process.env;
const root = path.resolve(import.meta.dirname, '../..');

let [hasBegun, writes] = [WORK_BEGINS === '', 0];

function beforeWrite() {
  if (!hasBegun || writes++ !== Number(KILL_AT)) return;
  // Its own signal falls exactly between two writes. The test's takes a moment, and so can fall inside one.
  if (KILLED_BY === 'itself') process.kill(process.pid, 'SIGKILL');
  else fs.writeSync(2, 'Kill now\n');
}

function countCalls(owner, names, isWrite = () => true) {
  for (const name of names) {
    const original = owner[name];
    owner[name] = function (...args) {
      if (isWrite(this)) beforeWrite();
      return original.apply(this, args);
    };
  }
}

const isData = ({ name }) => path.basename(path.dirname(name)) !== 'locks';
countCalls(Object.getPrototypeOf(new Database().prepare('SELECT 1')), ['run'], ({ database }) => isData(database));
countCalls(Database.prototype, ['exec', 'close'], isData);
countCalls(fs, ['appendFileSync', 'copyFileSync', 'fsyncSync', 'renameSync', 'rmSync', 'utimesSync', 'writeFileSync']);
module.syncBuiltinESMExports();

const say = process.stderr.write.bind(process.stderr);
process.stderr.write = (text, ...rest) => {
  hasBegun ||= String(text).includes(WORK_BEGINS);
  return say(text, ...rest);
};

/** What each copy of a child's script sees as `process`. */
const processes = [];

function addProcess(argv) {
  const own = { argv: { value: argv }, parentPort: { value: new EventEmitter() } };
  return processes.push(Object.create(process, own)) - 1;
}

/** As `utilityProcess.fork`, with a copy of the script. */
function fork(script, args) {
  const [child, copy] = [new EventEmitter(), addProcess([script, ...args])];
  const port = processes[copy].parentPort;
  port.postMessage = (message) => setImmediate(() => child.emit('message', message));
  void import(`${pathToFileURL(script).href}?copy=${copy}`).then(() => child.emit('spawn'));
  const postMessage = (data) => port.emit('message', { data: structuredClone(data) });
  return Object.assign(child, { pid: process.pid, postMessage, kill: () => true });
}

function exit(status) {
  fs.writeSync(2, `Writes: ${writes}\n`);
  process.exit(status);
}

const nothing = () => {};
const electron = {
  app: {
    on: nothing,
    setPath: nothing,
    disableHardwareAcceleration: nothing,
    commandLine: { appendSwitch: nothing },
    whenReady: async () => {},
    getVersion: () => '0.0.0',
    getAppPath: () => root,
    exit,
  },
  BrowserWindow: nothing,
  powerSaveBlocker: { start: () => 0, stop: nothing },
  protocol: { registerSchemesAsPrivileged: nothing },
  safeStorage: { getSelectedStorageBackend: () => 'unknown', isEncryptionAvailable: () => false },
  utilityProcess: { fork },
};
globalThis.withoutChromium = { electron, processes };

module.registerHooks({
  resolve: (specifier, context, next) =>
    specifier === 'electron' ? { url: 'electron:', shortCircuit: true } : next(specifier, context),
  load: (url, context, next) => {
    if (url === 'electron:') {
      const source = `export const { ${Object.keys(electron).join()} } = withoutChromium.electron`;
      return { format: 'module', source, shortCircuit: true };
    }
    const child = /\/(?:agent|worker)\.js(?:\?copy=(\d+))?$/.exec(url);
    if (!child) return next(url, context);
    // Another chunk may import the script for its exports. That copy is sent nothing.
    const copy = child[1] ?? addProcess(processes.at(-1).argv);
    const source = `const process = withoutChromium.processes[${copy}];${fs.readFileSync(new URL(url), 'utf8')}`;
    return { format: 'module', source, shortCircuit: true };
  },
});
process.setMaxListeners(0);
module.enableCompileCache();
await import(pathToFileURL(path.join(root, 'out/main/index.js')).href);
