/** One request from the window or the command line. */
export interface Job {
  signal: AbortSignal;
  /** `fraction` is null when the length of the work is unknown. */
  progress: (label: string, fraction: number | null) => void;
}
