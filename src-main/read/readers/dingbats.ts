import { codePoint } from 'dingbat-to-unicode';
import { tickBox } from './wording';

export function isDingbatFont(name: string | undefined): boolean {
  return /w(?:ing|eb)dings/i.test(name ?? '');
}

/** In these fonts a ticked box is stored as þ, or as that code moved up to F000. `font` may be a PDF's name for one. */
export function dingbatsIn(text: string, font: string): string {
  const [, family = '', number] = /(w(?:ing|eb)dings)[ -]?([23])?/i.exec(font) ?? [];
  const name = number ? `${family} ${number}` : family;
  const signs = text.replace(/[!-\u00ff\uf021-\uf0ff]/g, (it) => codePoint(name, it.charCodeAt(0) % 256)?.string ?? it);
  // The fonts have several boxes, and an answer should read alike whichever was used.
  return signs.replace(/[🞎🞏◻□]/gu, tickBox(false)).replace(/[🗹🗷🗵⌧⮽☑]/gu, tickBox(true));
}
