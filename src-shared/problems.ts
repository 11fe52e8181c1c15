import type { z } from 'zod';

export interface Problem {
  path: PropertyKey[];
  /** As a person would write it: `dimensions[2].statement`. */
  field: string;
  message: string;
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number, such as 1250 or 0.5',
  int: 'a whole number',
  array: 'a list',
  object: 'a group of named fields',
};

/** Pass as zod's `error` option, for messages that an analyst can act on. */
export const plainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_type') {
    if (issue.input === undefined || issue.input === null) return 'is missing';
    const found = typeof issue.input === 'object' ? '' : `, not ${JSON.stringify(issue.input).slice(0, 40)}`;
    return `must be ${KINDS[issue.expected] ?? issue.expected}${found}`;
  }
  if (issue.code === 'too_small' && issue.origin === 'number') return `must be at least ${issue.minimum}`;
  if (issue.code === 'too_big' && issue.origin === 'number') return `must be at most ${issue.maximum}`;
  return undefined;
};

export function problemsOf(error: z.ZodError): Problem[] {
  const found = error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({ path: [...issue.path, key], message: 'is not a known field' }))
      : [issue],
  );
  return found.map(({ path, message }) => ({
    path,
    message,
    field: path
      .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
      .join('')
      .replace(/^\./, ''),
  }));
}

export function describeProblems(error: z.ZodError): string {
  return problemsOf(error)
    .slice(0, 3)
    .map(({ field, message }) => `${field} ${message}`.trim())
    .join('; ');
}

const ROWS: Record<string, string> = {
  dimensions: 'Dimension',
  parameters: 'Parameter',
  look_for: 'fact',
  pathways: 'Pathway',
  links: 'link',
};
const LABELS: Record<string, string> = {
  brief: 'the scenario',
  horizon_days: 'the horizon',
  deadline_seconds: 'the deadline',
  as_of: 'the date',
  score: 'the reference',
  stressed: 'the stressed value',
  test: 'the test',
};

/** For a form, whose rows are counted from 1 and whose fields have labels: "Dimension 3: the name must not be empty". */
export function describeFormProblems(error: z.ZodError): string {
  const described = problemsOf(error).map(({ path, message }) => {
    const rows = path.flatMap((key, at) =>
      typeof key === 'number' ? `${ROWS[String(path[at - 1])] ?? 'item'} ${key + 1}` : [],
    );
    const last = path.at(-1);
    const field = typeof last === 'string' ? (LABELS[last] ?? `the ${last.replaceAll('_', ' ')}`) : 'it';
    // Some messages are whole clauses already.
    const clause = /^(an? |")/.test(message) ? message : `${field} ${message}`;
    const words = last === 'test' ? 'the test needs a limit' : clause;
    return rows.length > 0 ? `${rows.join(', ')}: ${words}` : words.charAt(0).toUpperCase() + words.slice(1);
  });
  return described.slice(0, 3).join('. ');
}
