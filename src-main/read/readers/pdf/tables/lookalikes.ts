// What stands in rows and columns on a page, and is no table.
import { headingOf } from '../../tables/groups';
import type { Table } from '../../tables/row';
import { isFigure, isScale, namesPeriod, namesUnit } from '../../tables/words';
import { orderOf, type Strip, textOfStrip } from './pieces';

/** The numbers along a chart's axes also stand in rows. */
export function isAxis(anchors: readonly Strip[]): boolean {
  const firsts = anchors.map(({ pieces }) => pieces[0]?.text.replace('−', '-') ?? '');
  const falling = firsts.slice(1).filter((text, at) => isScale([text, firsts[at] ?? '', 'Infinity'])).length;
  const isBare = anchors.filter(({ pieces }) => pieces.every(({ isValue }) => isValue)).length > anchors.length * 0.6;
  return (
    isBare &&
    (anchors.length < 3 ||
      falling >= (firsts.length - 1) * 0.7 ||
      anchors.some(({ pieces }) => pieces.length > 3 && isScale(pieces.map(({ text }) => text))))
  );
}

/** An axis that a legend stands beside still falls in equal steps. */
export function fallsEvenly(strips: readonly Strip[]): boolean {
  const anchors = strips.filter(({ pieces }) => pieces.at(-1)?.isValue);
  const values = anchors.map(({ pieces }) => Number.parseFloat(pieces.at(-1)?.text.replace(/^[−–]/, '-') ?? ''));
  const steps = values.slice(1).map((value, at) => (values[at] ?? 0) - value);
  const isNameless = anchors.filter(({ pieces }) => pieces[0]?.isValue).length > anchors.length / 2;
  return isNameless && steps.length > 3 && steps.every((step) => step > 0 && Math.abs(step - (steps[0] ?? 0)) < 1e-6);
}

/** The words in brackets under the answers of a form. */
export function isBracketed({ pieces }: Strip): boolean {
  return pieces.length > 1 && pieces.every(({ text }) => /^\(\p{L}{3}/u.test(text) && !namesUnit(text));
}

/** Answers with their questions above them, or in brackets below. */
export function isForm(head: readonly Strip[], anchors: readonly Strip[], columns: number): boolean {
  const namesColumns = (it: Strip): boolean => namesPeriod(textOfStrip(it)) || namesUnit(textOfStrip(it));
  if (head.some(namesColumns)) return false;
  if (anchors.some(isBracketed)) return true;
  return anchors.length === 1 && columns === 2 && head.every(({ pieces }) => pieces.length <= 2);
}

/** Tiles of large figures. Their captions may stand above or below them, so neither is a heading. */
export function isTiles(strips: readonly Strip[]): boolean {
  const figures = strips.filter(({ pieces }) => pieces.every(({ text }) => /\d/.test(text)));
  const captions = strips.filter((strip) => !figures.includes(strip)).map(({ size }) => size);
  return captions.length > 0 && figures.some(({ size }) => size > Math.max(...captions) * 1.4);
}

/** Boxes of statements side by side: what would be their headings is a list or an amount like the rest. */
export function isPanel({ header }: Table, columns: number): boolean {
  const headings = Array.from({ length: columns }, (_, at) => headingOf(header, at));
  const isStatement = (text: string): boolean => text.includes('•') || /^\p{Sc}\d/u.test(text);
  const isAmount = (text: string): boolean => isFigure(text) || /\d%$/.test(text);
  return isFigure(headings[0] ?? '') || (columns === 2 && headings.some((text) => isStatement(text) || isAmount(text)));
}

/** Whether the file draws most rows whole before the next, so that reading it in its own order keeps them together. */
export function isDrawnByRow(strips: readonly Strip[]): boolean {
  const orders = strips.flatMap(({ pieces }) => pieces.map(orderOf));
  const [top, bottom] = [orders.slice(0, orders.length / 3), orders.slice(-orders.length / 3)];
  return Math.max(...top) < Math.min(...bottom);
}
