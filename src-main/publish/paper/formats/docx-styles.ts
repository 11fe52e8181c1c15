// Named styles and lists, so that an editor can restyle the whole document in Word.
import {
  BorderStyle,
  type INumberingOptions,
  type IParagraphStyleOptions,
  type IStylesOptions,
  LevelFormat,
  LineRuleType,
  ShadingType,
} from 'docx';
import { FONT, LIST_INDENT, SHADE_COLOUR, TONES, TYPE, type TypeStyle } from '../layout';

export function twips(points: number): number {
  return Math.round(20 * points);
}

export const STYLE_IDS: Record<keyof typeof TYPE, string> = {
  title: 'Title',
  heading1: 'Heading1',
  heading2: 'Heading2',
  heading3: 'Heading3',
  lead: 'Lead',
  body: 'BodyText',
  note: 'Note',
  notice: 'Notice',
  entry: 'Entry',
  detail: 'Detail',
  item: 'ListParagraph',
  cell: 'TableText',
  column: 'TableHeading',
};

type Format = Pick<IParagraphStyleOptions, 'run' | 'paragraph'>;

/** Exact line heights, so that a fallback font cannot push the front onto a third page. */
function formatOf({ size, line, before, after, bold, tone }: TypeStyle, more: Format['paragraph'] = {}): Format {
  const spacing = { line: twips(line), lineRule: LineRuleType.EXACT, before: twips(before), after: twips(after) };
  return { run: { font: FONT, size: 2 * size, bold, color: TONES[tone] }, paragraph: { spacing, ...more } };
}

function styleOf(key: keyof typeof TYPE, name: string, more?: Format['paragraph']): IParagraphStyleOptions {
  return { id: STYLE_IDS[key], name, basedOn: 'Normal', quickFormat: true, ...formatOf(TYPE[key], more) };
}

const INDENTED = { paragraph: { indent: { left: twips(LIST_INDENT), hanging: twips(LIST_INDENT) } } };
const UNDERLINED = { bottom: { style: BorderStyle.SINGLE, size: 6, color: TONES.ink, space: 0 } };

export const STYLES: IStylesOptions = {
  default: {
    document: { run: { font: FONT, size: 2 * TYPE.body.size, language: { value: 'en-GB' } } },
    title: formatOf(TYPE.title, { keepNext: true }),
    heading1: formatOf(TYPE.heading1, { keepNext: true, outlineLevel: 0, border: UNDERLINED }),
    heading2: formatOf(TYPE.heading2, { keepNext: true, outlineLevel: 1 }),
    heading3: formatOf(TYPE.heading3, { keepNext: true, outlineLevel: 2 }),
    listParagraph: formatOf(TYPE.item),
    hyperlink: { run: { color: TONES.consensus } },
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    styleOf('body', 'Body Text'),
    styleOf('lead', 'Lead'),
    styleOf('note', 'Note'),
    styleOf('notice', 'Notice', { shading: { type: ShadingType.CLEAR, fill: SHADE_COLOUR } }),
    styleOf('entry', 'Entry', INDENTED.paragraph),
    styleOf('detail', 'Detail', { indent: { left: twips(LIST_INDENT) } }),
    styleOf('cell', 'Table Text'),
    styleOf('column', 'Table Heading', { keepNext: true }),
  ],
};

export const NUMBERING: INumberingOptions = {
  config: [
    { reference: 'bullets', levels: [{ level: 0, format: LevelFormat.BULLET, text: '•', style: INDENTED }] },
    { reference: 'steps', levels: [{ level: 0, format: LevelFormat.DECIMAL, text: '%1.', style: INDENTED }] },
  ],
};
