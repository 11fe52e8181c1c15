/** Stands where a run file left words out. */
export const LEFT_OUT = '[left out]';

export function gapsIn(text: string): number {
  return text.split(LEFT_OUT).length - 1;
}

/** What each gap in `blanked` stands for in `whole`. Null if `whole` differs anywhere else. */
export function fillings(blanked: string, whole: string): string[] | null {
  const [first = '', ...rest] = blanked.split(LEFT_OUT);
  if (rest.length === 0 || !whole.startsWith(first)) return blanked === whole ? [] : null;
  const found: string[] = [];
  let reached = first.length;
  for (const [index, part] of rest.entries()) {
    const at = index === rest.length - 1 ? whole.length - part.length : whole.indexOf(part, reached);
    if (at < reached || !whole.startsWith(part, at)) return null;
    found.push(whole.slice(reached, at));
    reached = at + part.length;
  }
  return found;
}
