export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

export function width(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}

export function unique<T>(values: Iterable<T>): T[] {
  return [...new Set(values)];
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** The first item with the highest measure. */
export function maxBy<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (best, item) => (best === undefined || measure(item) > measure(best) ? item : best),
    undefined,
  );
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return upTo(Math.ceil(items.length / size)).map((index) => items.slice(index * size, (index + 1) * size));
}

/** Takes one from each list in turn. */
export function interleave<T>(lists: readonly (readonly T[])[]): T[] {
  const longest = Math.max(0, ...lists.map((list) => list.length));
  return upTo(longest).flatMap((index) => lists.flatMap((list) => list.slice(index, index + 1)));
}
