import type { z } from 'zod';

/** Undefined for text that is not such JSON: streams hold blank lines and comments, and proxies answer in HTML. */
export function jsonOf<T>(line: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
