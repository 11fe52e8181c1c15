// Chromium as a printer and a camera, in a window that runs no script and stores nothing.
import { randomUUID } from 'node:crypto';
import { BrowserWindow, type WebContents, session } from 'electron';
import { z } from 'zod';
import { ORIGIN, SCHEME } from '../../shell/lockdown';
import type { Picture } from './blocks';
import type { Pictures } from './formats/docx';
import { PICTURE_WIDTH } from './layout';

const DEADLINE_SECONDS = 300;
/** About 290 dots to the inch in print. */
const PICTURE_SCALE = 3;

const screenshotSchema = z.object({ data: z.base64() });

/** Chromium's promises may never settle once its process is gone. */
function failureOf(contents: WebContents): Promise<never> {
  return new Promise((_resolve, reject) => {
    const fail = (cause: string): void =>
      reject(new Error(`The paper could not be drawn: ${cause}. Try the HTML export.`));
    const timer = setTimeout(() => fail(`it took more than ${DEADLINE_SECONDS / 60} minutes`), 1000 * DEADLINE_SECONDS);
    contents.once('render-process-gone', (_event, { reason }) => fail(`its process ended (${reason})`));
    contents.once('destroyed', () => {
      clearTimeout(timer);
      fail('its window was closed');
    });
  });
}

async function withPage<T>(html: string, work: (contents: WebContents) => Promise<T>): Promise<T> {
  // A partition without "persist:" lives in memory, and the page is served from memory, so no evidence reaches a disk.
  const own = session.fromPartition(`paper-${randomUUID()}`, { cache: false });
  own.protocol.handle(SCHEME, () => new Response(html, { headers: { 'content-type': 'text/html; charset=utf-8' } }));
  const window = new BrowserWindow({
    show: false,
    // With no display, Electron crashes on any window that is not offscreen.
    webPreferences: { session: own, offscreen: true, sandbox: true, javascript: false, spellcheck: false },
  });
  try {
    const { webContents } = window;
    return await Promise.race([
      failureOf(webContents),
      window.loadURL(`${ORIGIN}/paper`).then(() => work(webContents)),
    ]);
  } finally {
    if (!window.isDestroyed()) window.destroy();
    own.protocol.unhandle(SCHEME);
  }
}

/** The page's own style sheet sets the size, the margins and the page numbers. */
export function printPdf(html: string): Promise<Uint8Array> {
  return withPage(html, (contents) =>
    contents.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    }),
  );
}

/** `html` holds the pictures one under another. Unlike `capturePage`, the debugger reaches past the window's edge. */
export function capturePictures(html: string, pictures: Picture[]): Promise<Pictures> {
  return withPage(html, async (contents) => {
    contents.debugger.attach();
    const captured: Pictures = {};
    let y = 0;
    for (const { id, height } of pictures) {
      const clip = { x: 0, y, width: PICTURE_WIDTH, height, scale: PICTURE_SCALE };
      const reply: unknown = await contents.debugger.sendCommand('Page.captureScreenshot', {
        clip,
        captureBeyondViewport: true,
      });
      captured[id] = Buffer.from(screenshotSchema.parse(reply).data, 'base64');
      y += height;
    }
    return captured;
  });
}
