// Chromium reaches out by default, even with no window. None of that is allowed here.
import { app, protocol } from 'electron';

export const SCHEME = 'dissensus';
export const ORIGIN = `${SCHEME}://app`;

/** Must run before Electron is ready. */
export function lockDown(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  // Calls to models use Node's network stack, so Chromium's own needs no name, proxy or background service.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  for (const name of ['no-proxy-server', 'disable-background-networking', 'disable-component-update'])
    app.commandLine.appendSwitch(name);

  app.on('session-created', (session) => {
    // Only an empty language list stops the download of a spelling dictionary.
    session.setSpellCheckerEnabled(false);
    session.setSpellCheckerLanguages([]);
    session.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
    session.setPermissionCheckHandler(() => false);
    session.webRequest.onBeforeRequest(({ url }, decide) =>
      decide({ cancel: !url.startsWith(`${ORIGIN}/`) && !/^(data|blob):/.test(url) }),
    );
  });
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  });
}
