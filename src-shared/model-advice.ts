export interface ModelAdvice {
  /** Its name in Ollama's library. */
  name: string;
  /** The laptop that it needs, with room for the default context and the rest of the desktop. */
  memory_gb: number;
  /** What `evaluate` found. Null when the advice rests on its size alone. */
  measured: string | null;
  fits: boolean;
  /** The largest that fits and has been measured. */
  recommended: boolean;
}

/** Only what Ollama 0.24, which the app fetches, can pull and hold to a schema without thinking. */
const MODELS = [
  {
    name: 'granite3.3:2b',
    memory_gb: 8,
    measured: 'Its scores on a real filing were not credible. Use it only to try the app.',
  },
  {
    name: 'granite3.3:8b',
    memory_gb: 16,
    measured:
      'It reads most plain figures and clauses rightly, and some wrongly. Check its readings before you rely on a map.',
  },
  { name: 'granite4.1:3b', memory_gb: 8, measured: null },
  { name: 'ministral-3:8b', memory_gb: 16, measured: null },
  { name: 'qwen3:14b', memory_gb: 24, measured: null },
  // Without this tag it only thinks, and never answers a schema.
  { name: 'qwen3:30b-instruct', memory_gb: 32, measured: null },
];

/** A laptop reports a little less memory than it was sold with. */
const REPORTED_SHARE = 0.9;

export function adviseModels(memoryBytes: number): ModelAdvice[] {
  const fitting = MODELS.filter(({ memory_gb }) => memory_gb * REPORTED_SHARE * 1024 ** 3 <= memoryBytes);
  const best = fitting.findLast(({ measured }) => measured !== null);
  return MODELS.map((model) => ({ ...model, fits: fitting.includes(model), recommended: model === best }));
}

export const ADVICE_COLUMNS = ['Model', 'Memory', 'On this laptop', 'Measured'];

export function adviceRow({ name, memory_gb, measured, fits, recommended }: ModelAdvice): string[] {
  const fit = fits ? 'Fits' : 'Too large';
  return [name, `${memory_gb} GB`, recommended ? 'Recommended' : fit, measured ?? 'Not measured; listed for its size.'];
}
