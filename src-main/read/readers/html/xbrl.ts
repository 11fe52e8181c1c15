// Inline XBRL: the concept, unit, scale and period that a filer gave to each printed figure.
import { unique } from '@shared/collections';
import type { Excerpt, Tag } from '@shared/document';
import type { Period } from '@shared/figures/periods';
import { unitInWords } from '@shared/figures/units';
import { CELL_BAR } from '@shared/table-text';
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';
import { type Element, attributeOf, elementsIn, rawText } from './style';

type Fact = Omit<Tag, 'start' | 'end'>;
type Context = Pick<Tag, 'period' | 'is_part'>;

/** A fact is found again in the passages by its digits, and by so many letters and digits before them on its line. */
const LEAD = 30;
const STARTS_LINE = /^(?:tr|p|div|li|h\d)$/;

function nameOf({ tagName }: Element): string {
  return tagName.slice(tagName.indexOf(':') + 1);
}

function allIn(node: Tree.ParentNode, name: string, found: Element[] = []): Element[] {
  for (const element of elementsIn(node)) {
    if (nameOf(element) === name) found.push(element);
    else allIn(element, name, found);
  }
  return found;
}

function contextOf(context: Element): Context | null {
  const [instant, start, end = instant] = ['instant', 'startdate', 'enddate'].map(
    (name) => /\d{4}-\d\d-\d\d/.exec(allIn(context, name).map(rawText).join())?.[0],
  );
  if (!end || Number.isNaN(Date.parse(end))) return null;
  // A year of 52 weeks is twelve months.
  const months = start ? Math.round((Date.parse(end) - Date.parse(start)) / (30.4 * 86_400_000)) : 0;
  const period: Period = { end, months: months > 0 ? months : null };
  return { period, is_part: [...allIn(context, 'explicitmember'), ...allIn(context, 'typedmember')].length > 0 };
}

function factOf(element: Element, contexts: Map<string, Context | null>, measures: Map<string, string>): Fact | null {
  const attribute = (name: string): string => attributeOf(element, name) ?? '';
  const [context, measure] = [contexts.get(attribute('contextref')), measures.get(attribute('unitref'))];
  const digits = rawText(element).replace(
    /comma-?decimal|dotcomma|spacecomma|^ixt:numcomma$/i.test(attribute('format')) ? /[^\d,]/g : /[^\d.]/g,
    '',
  );
  const [size, power] = [Number(digits.replace(',', '.') || NaN), Number(attribute('scale'))];
  if (!context || measure === undefined || !Number.isFinite(size) || !Number.isInteger(power) || Math.abs(power) > 15)
    return null;
  const value = attribute('sign') === '-' ? -size : size;
  const about = { ...context, concept: attribute('name') };
  const currency = /^iso4217:([A-Z]{3})$/.exec(measure)?.[1] ?? null;
  if (!currency && power === -2) return { ...about, value, unit: '%' };
  if (!currency && !measure.endsWith('shares') && power === 0) return null;
  const isNamed = power >= 0 && power <= 12 && power % 3 === 0;
  return {
    ...about,
    value: isNamed ? value : Number((value * 10 ** power).toPrecision(14)),
    unit: unitInWords({ currency, scale: isNamed ? 10 ** power : null }),
  };
}

function lettersOf(text: string): string {
  return text.normalize('NFKC').replace(/[^\p{L}\d]/gu, '');
}

/** By the letters that lead to them, and then by their digits. */
function factsOf(page: Tree.ParentNode): Map<string, Map<string, Fact[]>> {
  const byId = <Value>(name: string, read: (element: Element) => Value): Map<string, Value> =>
    new Map(
      allIn(page, 'resources')
        .flatMap((each) => allIn(each, name))
        .map((element) => [attributeOf(element, 'id') ?? '', read(element)]),
    );
  const contexts = byId('context', contextOf);
  const measures = byId('unit', (unit) => allIn(unit, 'measure').map(rawText)[0]?.trim() ?? '');
  const facts = new Map<string, Map<string, Fact[]>>();
  let lead = '';
  const walk = (parent: Tree.ParentNode, isInRow: boolean): void => {
    for (const node of parent.childNodes) {
      if ('value' in node) lead = (lead + lettersOf(node.value)).slice(-LEAD);
      if (!('tagName' in node) || nameOf(node) === 'header') continue;
      if (node.tagName === 'tr' || (!isInRow && STARTS_LINE.test(node.tagName))) lead = '';
      const fact = nameOf(node) === 'nonfraction' && factOf(node, contexts, measures);
      if (fact) {
        const [own, digits] = [facts.get(lead) ?? new Map<string, Fact[]>(), lettersOf(rawText(node))];
        facts.set(lead, own.set(digits, [...(own.get(digits) ?? []), fact]));
      }
      walk(node, isInRow || node.tagName === 'tr');
    }
  };
  if (contexts.size > 0) walk(page, false);
  return facts;
}

function tagsIn(text: string, facts: ReturnType<typeof factsOf>, isPlaced: boolean): Tag[] {
  return [...text.matchAll(/(?<![\d.,])\d/g)].flatMap(({ index: start }): Tag[] => {
    const before = text.slice(Math.max(text.lastIndexOf('\n', start) + 1, start - 20 * LEAD), start);
    // On a page of placed text, the file's own line may start at any cell of a row.
    const cells = isPlaced ? before.split(CELL_BAR) : [before];
    const leads = cells.map((_, at) => lettersOf(cells.slice(at).join('')).slice(-LEAD));
    // A report that was made from a PDF may have spaces inside a figure, so the longest reading comes first.
    const [whole = ''] = /^\d(?:[\d.,’']|[^\S\n](?=\d))*/.exec(text.slice(start, start + 40)) ?? [];
    const ends = [...whole.matchAll(/\d(?![\d]|[.,’']\d)/g)].map(({ index }) => index + 1).toReversed();
    const own = leads
      .map((lead) => facts.get(lead))
      .find((found) => ends.some((end) => found?.has(lettersOf(whole.slice(0, end)))));
    const length = own && ends.find((end) => own.has(lettersOf(whole.slice(0, end))));
    const same = (length && own.get(lettersOf(whole.slice(0, length)))) || [];
    // The same digits after the same words may be two facts, and then neither is known to be this one.
    if (
      !length ||
      unique(same.map(({ value, unit, period }) => JSON.stringify([Math.abs(value), unit, period.end]))).length !== 1
    )
      return [];
    return same
      .toSorted((a, b) => Number(a.is_part) - Number(b.is_part))
      .slice(0, 1)
      .map((fact) => ({ start, end: start + length, ...fact }));
  });
}

export function withTags(excerpts: Excerpt[], page: Tree.ParentNode, isPlaced: boolean): Excerpt[] {
  const facts = factsOf(page);
  if (facts.size === 0) return excerpts;
  return excerpts.map((excerpt) => {
    const tags = tagsIn(excerpt.text, facts, isPlaced).filter((tag, at, all) => tag.start >= (all[at - 1]?.end ?? 0));
    return tags.length > 0 ? { ...excerpt, tags } : excerpt;
  });
}
