/** Bad input, or something the app will not do. The message names the cause; the command line exits with 2. */
export class Refusal extends Error {
  /** A further sentence that names a flag or a command. Only the command line prints it. */
  readonly inTerminal: string | undefined;

  constructor(message: string, options: ErrorOptions & { inTerminal?: string | undefined } = {}) {
    super(message, options);
    this.inTerminal = options.inTerminal;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Unwraps a value that cannot be missing, and says why if it is. */
export function required<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Internal error: ${what} is missing.`);
  return value;
}

/** For work on input that may be half typed, or come from someone else's file. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
