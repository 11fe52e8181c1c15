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

/** `from` is the first Ollama that can pull it, and hold it to a schema without thinking. */
const MODELS: (Omit<ModelAdvice, 'fits' | 'recommended'> & { from?: string })[] = [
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
  { name: 'gemma4:12b', memory_gb: 16, measured: null, from: '0.30.5' },
  { name: 'qwen3.5:9b', memory_gb: 16, measured: null, from: '0.31.2' },
  { name: 'qwen3:14b', memory_gb: 24, measured: null },
  { name: 'gemma4:26b', memory_gb: 32, measured: null, from: '0.20.0' },
  // Without this tag it only thinks, and never answers a schema.
  { name: 'qwen3:30b-instruct', memory_gb: 32, measured: null },
];

/** A laptop reports a little less memory than it was sold with. */
const REPORTED_SHARE = 0.9;

/** A build from source calls itself 0.0.0, and is taken to be new. */
export function isAtLeast(version: string, least: string): boolean {
  return version === '0.0.0' || version.localeCompare(least, 'en', { numeric: true }) >= 0;
}

/** Only what that version of Ollama can pull and run. Null is the latest. */
export function adviseModels(memoryBytes: number, ollama: string | null = null): ModelAdvice[] {
  const models = MODELS.flatMap(({ from = '0', ...model }) =>
    ollama === null || isAtLeast(ollama, from) ? model : [],
  );
  const fitting = models.filter(({ memory_gb }) => memory_gb * REPORTED_SHARE * 1024 ** 3 <= memoryBytes);
  const best = fitting.findLast(({ measured }) => measured !== null);
  return models.map((model) => ({ ...model, fits: fitting.includes(model), recommended: model === best }));
}

export const ADVICE_COLUMNS = ['Model', 'Memory', 'On this laptop', 'Measured'];

export function adviceRow({ name, memory_gb, measured, fits, recommended }: ModelAdvice): string[] {
  const fit = fits ? 'Fits' : 'Too large';
  return [name, `${memory_gb} GB`, recommended ? 'Recommended' : fit, measured ?? 'Not measured; listed for its size.'];
}
