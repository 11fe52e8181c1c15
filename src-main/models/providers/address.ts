import { isIPv4 } from 'node:net';
import { Refusal } from '@shared/errors';

const OLLAMA_PORT = '11434';

/** Turns a host as people type it into a base address. */
export function parseHost(typed: string, usualPort = OLLAMA_PORT): string {
  const text = typed.trim();
  const hasScheme = text.includes('://');
  const url = URL.parse(hasScheme ? text : `http://${text}`);
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.search) {
    throw new Refusal(`"${typed}" is not a host. Write it like http://127.0.0.1:${usualPort}.`);
  }
  if (!hasScheme && !/:\d+(\/|$)/.test(text)) url.port = usualPort;
  // No look-up decides what is local, and Ollama listens on IPv4 only.
  if (url.hostname === 'localhost' || url.hostname === '0.0.0.0') url.hostname = '127.0.0.1';
  return `${url.origin}${url.pathname.replace(/(\/api|\/v1)?\/?$/, '')}`;
}

export function isLoopback(address: string): boolean {
  const { hostname } = new URL(address);
  return hostname === '[::1]' || (isIPv4(hostname) && hostname.startsWith('127.'));
}
