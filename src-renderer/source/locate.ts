// Finds a passage's words among a PDF page's runs of text, which are spaced and broken differently.
import type { Stretch } from '@shared/quotes/find';

export interface Quoted extends Stretch {
  /** The whole passage. */
  text: string;
}

/** Enough of the words before a quotation to tell it from a twin elsewhere on the page. */
const LEAD = 30;

function bare(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The stretch that the quotation covers in each run that it touches, by the run's position. */
export function locate(runs: string[], { text, start, end }: Quoted): Map<number, Stretch> {
  const letters = runs.flatMap((run, index) =>
    run.split('').flatMap((character, offset) =>
      bare(character)
        .split('')
        .map((letter) => ({ letter, index, offset })),
    ),
  );
  const page = letters.map(({ letter }) => letter).join('');
  const words = bare(text.slice(start, end));
  const lead = bare(text.slice(0, start)).slice(-LEAD);
  const led = page.indexOf(lead + words);
  const at = led >= 0 ? led + lead.length : page.indexOf(words);
  const covered = new Map<number, Stretch>();
  for (const { index, offset } of at < 0 ? [] : letters.slice(at, at + words.length))
    covered.set(index, { start: covered.get(index)?.start ?? offset, end: offset + 1 });
  return covered;
}
