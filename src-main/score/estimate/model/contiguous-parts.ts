/** Cuts a list into runs as even as can be, the longer ones first. With fewer items than parts, each is its own. */
export function contiguousParts<T>(items: readonly T[], parts: number): T[][] {
  const startOf = (part: number): number =>
    part * Math.floor(items.length / parts) + Math.min(part, items.length % parts);
  return Array.from({ length: Math.min(parts, items.length) }, (_, part) =>
    items.slice(startOf(part), startOf(part + 1)),
  );
}
