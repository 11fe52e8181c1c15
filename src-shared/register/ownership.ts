import { type Faults, someOf } from './faults';
import type { Provider } from './model';

/** Gives every provider its ultimate parent, visiting each once however long the chains are. */
export function settleOwnership(providers: Provider[], faults: Faults): void {
  for (const start of providers) {
    start.parent?.subsidiaries.push(start);
    const trail = new Set<Provider>();
    let top = start;
    for (; !top.ultimate && top.parent && !trail.has(top); top = top.parent) trail.add(top);
    if (trail.has(top)) {
      const loop = [...trail].slice([...trail].indexOf(top));
      faults.note('Loop of parents, taken as one group', top.at, someOf(loop.map(({ name }) => name)));
      top = loop.reduce((first, member) => (member.id < first.id ? member : first));
    }
    top.ultimate ??= top;
    for (const member of trail) member.ultimate = top.ultimate;
  }
}

/** Everyone who goes when these go, each with the nearest of them that is or owns it. */
export function withSubsidiaries(lost: Provider[]): Map<Provider, Provider> {
  const gone = new Map(lost.map((provider) => [provider, provider]));
  for (const [provider, cause] of gone)
    for (const subsidiary of provider.subsidiaries) if (!gone.has(subsidiary)) gone.set(subsidiary, cause);
  return gone;
}

/** A longer chain of owners is cut short before its last, who owns the rest all the same. */
const MOST_OWNERS = 8;

/** A provider's owners, from its parent up to `top`. */
export function ownersUpTo(provider: Provider, top: Provider): Provider[] {
  if (provider === top) return [];
  const between: Provider[] = [];
  for (let owner = provider.parent; owner && owner !== top && between.length < MOST_OWNERS; owner = owner.parent)
    between.push(owner);
  return [...between, top];
}
