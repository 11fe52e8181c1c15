import { Refusal, messageOf } from '@shared/errors';
import { plainWords, problemsOf } from '@shared/problems';
import { type Document, LineCounter, isMap, isNode, isScalar, parseDocument, visit } from 'yaml';
import type { z } from 'zod';

const MOST_PROBLEMS = 10;

/** Where a field's key stands or, when it is missing, where the group that lacks it does. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parent: unknown = document.getIn(path.slice(0, -1), true);
  const node: unknown = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

/** A number that does not print as it was typed (007, 1.10, 1.250) stays text, for the schema to take or question. */
function keepSpelling(document: Document): void {
  visit(document, {
    Scalar(_key, node) {
      const typed = node.source ?? '';
      if (typeof node.value === 'number' && /^-?\d+(\.\d{1,3})?$/.test(typed) && String(node.value) !== typed)
        node.value = typed;
    },
  });
}

function hintFor(code: string, line: string): string {
  if (line.includes('\u00a0')) return ' The line has a no-break space; type a plain one.';
  if (/^\s*(```|\/\/)/.test(line)) return ' Delete this line: it is neither YAML nor JSON.';
  return code === 'BLOCK_AS_IMPLICIT_KEY' ? ' Put text that holds a colon in quotes.' : '';
}

/** Reads YAML or JSON against a schema. Each problem is given with its field and line. */
export function parseYaml<T>(text: string, schema: z.ZodType<T>): T {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, logLevel: 'error' });
  const line = (offset: number): number => lineCounter.linePos(offset).line;

  const [error] = document.errors;
  if (error) {
    const hint = hintFor(error.code, text.split('\n')[line(error.pos[0]) - 1] ?? '');
    throw new Refusal(`line ${line(error.pos[0])}: ${error.message}.${hint}`);
  }
  if (document.contents === null) throw new Refusal('The file is empty.');
  keepSpelling(document);

  let value: unknown;
  try {
    value = document.toJS();
  } catch (aliasError) {
    throw new Refusal(messageOf(aliasError));
  }
  const parsed = schema.safeParse(value, { error: plainWords });
  if (parsed.success) return parsed.data;
  const problems = problemsOf(parsed.error).slice(0, MOST_PROBLEMS);
  throw new Refusal(
    problems
      .map(({ path, field, message }) => `line ${line(offsetOf(document, path))}: ${field || 'the file'}: ${message}`)
      .join('\n'),
  );
}
