// The title above a table on a page, and the footnotes below it.
import { noteKey } from '@shared/table-text';
import { captionAmong, isTitleLike } from '../../tables/caption';
import { unwrapped } from '../../wording';
import { startsLow, type Strip, textOfStrip } from './pieces';

export interface Paragraph {
  text: string;
  strips: Strip[];
}

export function paragraphsOf(strips: readonly Strip[]): Paragraph[] {
  const groups: Strip[][] = [];
  const widest = Math.max(...strips.map(({ pieces }) => pieces.at(-1)?.right ?? 0));
  strips.forEach((strip, index) => {
    const above = strips[index - 1];
    const text = textOfStrip(strip);
    const isClose =
      above && strip.baseline - above.baseline < strip.size * 1.75 && Math.abs(strip.size - above.size) < 0.6;
    const isFull =
      above && (above.pieces.at(-1)?.right ?? 0) > widest - strip.size * 7 && textOfStrip(above).length > 35;
    const isItem = noteKey(text) !== undefined || /^(?:[•–-] |Notes?:|Sources?:|\(in )/.test(text);
    if (!isClose || isItem || !(isFull || startsLow(text))) groups.push([]);
    groups.at(-1)?.push(strip);
  });
  return groups.map((own) => ({ text: unwrapped(own.map(textOfStrip)), strips: own }));
}

/** The caption among the strips above a table, and the strips that it repeats whole. */
export function captionAbove(
  strips: readonly Strip[],
  top: Strip | undefined,
): { caption: string[]; taken: Paragraph[] } {
  const below = (at: number): number => (strips[at + 1] ?? top)?.baseline ?? 0;
  const apart = strips.findLastIndex((strip, at) => below(at) - strip.baseline > strip.size * 5.5);
  const paragraphs = paragraphsOf(strips.slice(Math.max(apart + 1, strips.length - 24)));
  const caption = captionAmong(paragraphs.map(({ text }) => text));
  return { caption, taken: paragraphs.filter(({ text }) => caption.includes(text)) };
}

/** Lines across the top of a page name all the tables that stand side by side under them. */
export function sharedTitle(above: readonly Strip[]): string[] {
  const texts = paragraphsOf(above).map(({ text }) => text);
  return texts.length <= 4 && texts.every(isTitleLike) ? texts : [];
}
