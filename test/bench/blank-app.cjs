// The yardstick for start-up and memory: a blank window, or with "idle" fourteen empty utility processes.
const { BrowserWindow, app, utilityProcess } = require('electron');

if (process.type === 'utility') process.parentPort.on('message', () => {});
else {
  app.setPath('userData', process.env.DISSENSUS_DATA_DIR);
  app.on('session-created', (session) => session.setSpellCheckerLanguages([]));
  void app.whenReady().then(async () => {
    if (!process.argv.includes('idle'))
      return new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,<h1>Blank</h1>');
    for (let count = 0; count < 14; count++) utilityProcess.fork(__filename);
  });
}
