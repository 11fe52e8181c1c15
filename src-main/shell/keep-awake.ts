import { powerSaveBlocker } from 'electron';
import type { App } from '../app';

/** Keeps the machine from sleeping while this process works on a run. Returns whether it is doing so now. */
export function keepAwakeInRuns({ events }: App): () => boolean {
  let blocker: number | null = null;
  events.on('run-changed', () => (blocker ??= powerSaveBlocker.start('prevent-app-suspension')));
  events.on('run-ended', () => {
    if (blocker !== null) powerSaveBlocker.stop(blocker);
    blocker = null;
  });
  return () => blocker !== null;
}
