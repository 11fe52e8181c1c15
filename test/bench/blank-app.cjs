// The yardstick for start-up and memory: a blank window, or fourteen empty utility processes. With "idle" they stay, and
// with "start" the app exits once each has run. With "print" it makes a blank PDF and exits.
const { BrowserWindow, app, utilityProcess } = require('electron');
const events = require('node:events');

if (process.type === 'utility') process.parentPort.on('message', () => {}).postMessage('running');
else {
  app.setPath('userData', process.env.DISSENSUS_DATA_DIR);
  app.on('session-created', (session) => session.setSpellCheckerLanguages([]));
  void app.whenReady().then(async () => {
    if (process.argv.includes('print')) {
      const window = new BrowserWindow({ show: false, webPreferences: { offscreen: true } });
      await window.loadURL('data:text/html,');
      await window.webContents.printToPDF({});
      return app.exit();
    }
    if (!process.argv.includes('idle') && !process.argv.includes('start'))
      return new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,<h1>Blank</h1>');
    await Promise.all(Array.from({ length: 14 }, () => events.once(utilityProcess.fork(__filename), 'message')));
    if (process.argv.includes('start')) app.exit();
  });
}
