import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';

export function hashBytes(bytes: Uint8Array | string): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** The same for equal JSON, whatever the order of its keys (RFC 8785). */
export function hashJson(value: unknown): string {
  return hashBytes(canonicalize(value) ?? '');
}
