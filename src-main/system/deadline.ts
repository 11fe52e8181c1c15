const TICK_MS = 100;
/** A longer gap between ticks means that the machine slept. */
const LONGEST_WAKING_GAP_MS = 3000;

export class DeadlinePassed extends Error {}

/** A time limit that counts only waking time, so that closing the lid does not fail a night's run. */
export class Deadline implements Disposable {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  #timer: NodeJS.Timeout | undefined;
  #awakeMs = 0;
  #lastTick = 0;

  /** Starts counting, or starts again from zero. */
  start(seconds: number): void {
    clearInterval(this.#timer);
    this.#awakeMs = 0;
    this.#lastTick = Date.now();
    this.#timer = setInterval(() => {
      this.#tick();
      if (this.#awakeMs > seconds * 1000) this.#controller.abort(new DeadlinePassed());
    }, TICK_MS);
  }

  #tick(): void {
    const gap = Date.now() - this.#lastTick;
    this.#lastTick += gap;
    if (gap > 0 && gap < LONGEST_WAKING_GAP_MS) this.#awakeMs += gap;
  }

  /** Waking seconds since the start. */
  seconds(): number {
    if (this.#timer) this.#tick();
    return this.#awakeMs / 1000;
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
  }
}
