// Chromium as a printer and a camera, in a window that runs no script and stores nothing.
import { BrowserWindow, type WebContents } from 'electron';
import { z } from 'zod';
import type { Picture } from '@shared/review/paper';
import type { Pictures } from './formats/docx';
import { PICTURE_WIDTH } from './layout';

const DEADLINE_SECONDS = 300;
/** About 290 dots to the inch in print. */
const PICTURE_SCALE = 3;

const frameTreeSchema = z.object({ frameTree: z.object({ frame: z.object({ id: z.string() }) }) });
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

/** Returns the id of its frame. */
async function openBlankPage(contents: WebContents): Promise<string> {
  await contents.loadURL('about:blank');
  contents.debugger.attach();
  return frameTreeSchema.parse(await contents.debugger.sendCommand('Page.getFrameTree')).frameTree.frame.id;
}

async function withPage<T>(html: string, work: (contents: WebContents) => Promise<T>): Promise<T> {
  const window = new BrowserWindow({
    show: false,
    webPreferences: {
      // Without "persist:" it lives in memory, as the page does, so no evidence reaches a disk.
      partition: 'paper',
      // With no display, Electron crashes on any window that is not offscreen.
      offscreen: true,
      sandbox: true,
      javascript: false,
      spellcheck: false,
    },
  });
  const { webContents: contents } = window;
  const fillAndWork = async (): Promise<T> => {
    const frameId = await openBlankPage(contents);
    // A data URL holds only 2 MB, and serving the page would first load Node's whole fetch.
    await contents.debugger.sendCommand('Page.setDocumentContent', { frameId, html });
    return work(contents);
  };
  try {
    return await Promise.race([failureOf(contents), fillAndWork()]);
  } finally {
    if (!window.isDestroyed()) window.destroy();
  }
}

/** The page's style sheet sets the size, margins and page numbers. */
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
