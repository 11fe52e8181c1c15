/** Where these words stand, however the lines were wrapped. */
export function placeOf(words: string, text: string): { start: number; end: number } | null {
  const pattern = words
    .split(/\s+/)
    .map((word) => RegExp.escape(word))
    .join(String.raw`\s+`);
  const found = new RegExp(pattern).exec(text);
  return found && { start: found.index, end: found.index + found[0].length };
}
