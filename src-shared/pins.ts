import { unique } from './collections';
import { count, listed } from './format';
import type { PassageMark } from './workspace';

/** Says so when a passage is pinned only for agents that take no part, and so reaches nobody. */
export function strayPinsInWords(marks: readonly PassageMark[], takingPart: readonly string[]): string | null {
  const stray = marks.flatMap(({ mark }) =>
    mark.kind === 'pin' && mark.agents?.every((agent) => !takingPart.includes(agent)) ? [mark.agents] : [],
  );
  if (stray.length === 0) return null;
  const agents = unique(stray.flat());
  return (
    `${count(stray.length, 'passage is', 'passages are')} pinned only for ${listed(agents)}, ` +
    `which ${agents.length === 1 ? 'is' : 'are'} switched off or deleted. Such a pin reaches nobody.`
  );
}
