import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Session } from 'electron';
import { SCHEME } from './lockdown';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
};

/** Serves the built window, and nothing outside its folder. */
export function serveWindow(session: Session, folder: string): void {
  session.protocol.handle(SCHEME, async ({ url }) => {
    const file = path.join(folder, new URL(url).pathname);
    const body = file.startsWith(folder + path.sep) ? await readFile(file).catch(() => null) : null;
    if (!body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: {
        'content-type': TYPES[path.extname(file)] ?? 'application/octet-stream',
        'content-security-policy': POLICY,
      },
    });
  });
}
