import { Refusal } from '@shared/errors';
import { byteSize } from '@shared/format';
import { LIMITS } from '@shared/limits';

/** A file that no copy of the app would open is not written. */
export function assertWithinLimit(bytes: number): void {
  if (bytes <= LIMITS.runFileBytes) return;
  const sizes = `would be ${byteSize(bytes)}, and the limit is ${byteSize(LIMITS.runFileBytes)}`;
  throw new Refusal(`The run file ${sizes}. Export it with less in it.`);
}
