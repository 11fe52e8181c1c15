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
  // In a table, the line before may stand elsewhere on the page.
  const before = text.slice(0, start);
  const leads = [before, before.slice(before.lastIndexOf('\n') + 1), ''].map((each) => bare(each).slice(-LEAD));
  const lead = leads.find((each) => page.includes(each + words));
  const at = lead === undefined ? -1 : page.indexOf(lead + words) + lead.length;
  const covered = new Map<number, Stretch>();
  for (const { index, offset } of at < 0 ? [] : letters.slice(at, at + words.length))
    covered.set(index, { start: covered.get(index)?.start ?? offset, end: offset + 1 });
  return covered;
}
