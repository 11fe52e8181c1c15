// What stands on one page, as a reader of it sees it.
import { sum } from '@shared/collections';
import { annotationsOf, withAnswers } from './annotations';
import { drawingOf } from './drawing';
import { areaOf, type Box } from './geometry';
import { linesOf, type Page } from './lines';
import type { Layers, Pdf } from './open';
import { seenOn } from './seen';
import { drawnTicks } from './ticks';
import { wordsOf } from './words';

export interface ReadPage extends Page {
  rules: Box[];
  /** The share of it that pictures cover. */
  pictured: number;
  /** Its words came from OCR: ours, or that of whoever made the file. */
  isScanned: boolean;
  hasStruck: boolean;
  hasHidden: boolean;
  comments: number;
}

export async function readPage(pdf: Pdf, number: number, layers: Layers): Promise<ReadPage> {
  const page = await pdf.getPage(number);
  const drawing = await drawingOf(page, layers);
  const { answers, strikes, comments, hasHidden } = await annotationsOf(page, drawing.matrix);
  page.cleanup();
  const seen = seenOn(drawing, strikes);
  const words = wordsOf(seen.texts, seen.struck);
  return {
    number,
    width: drawing.page.right,
    height: drawing.page.bottom,
    lines: linesOf(withAnswers(words, [...answers, ...drawnTicks(drawing.outlines, words, answers)])),
    rules: drawing.rules,
    pictured: sum(drawing.pictures.map(areaOf)) / areaOf(drawing.page),
    isScanned: seen.isTextLayer,
    hasStruck: [...seen.struck].some(({ text }) => text.trim()),
    hasHidden: hasHidden || seen.hasHidden,
    comments,
  };
}
