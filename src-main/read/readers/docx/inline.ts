import { hex } from 'dingbat-to-unicode';
import { dingbatsIn, isDingbatFont } from '../dingbats';
import type { Omission } from '../left-out';
import { Unread } from '../office/unread';
import { attribute, child, descendants, isTrue, setting, toggle, wholeNumber, type XmlElement } from '../office/xml';
import { raised } from '../wording';
import { controlText, formFieldText } from './forms';
import { numeral } from './numbering';
import type { Styles } from './styles';

export type NoteKind = 'footnote' | 'endnote';

const CHARACTERS = new Map([
  ['tab', ' '],
  ['ptab', ' '],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);

/** Word stores a character of a symbol font as its code in that font, often moved up to F000. */
function symbol(font: string | undefined, code: string): string {
  return hex(font ?? 'Symbol', code.replace(/^[f0]0(?=..$)/i, ''))?.string ?? '\ufffd';
}

/** Word saves a drawing twice, for new and for old versions. Other newer content is plainer in its fallback. */
export function chosenAlternative(element: XmlElement): XmlElement[] {
  const [choice, fallback] = [child(element, 'Choice'), child(element, 'Fallback')];
  return (child(choice, 'drawing') ? choice : (fallback ?? choice))?.children ?? [];
}

/** Reads the text inside paragraphs as it stands with every change accepted, and records what it passes over. */
export class InlineReader {
  readonly unread = new Unread();
  readonly leftOut = new Set<Omission>();
  /** False where white text may show: on a coloured page, in a table, or in a text box. */
  isOnWhite = true;
  /** The labels of the notes that the text refers to, by id, in order. */
  readonly notes: Record<NoteKind, Map<string, string>> = { footnote: new Map(), endnote: new Map() };

  private boxes: XmlElement[] = [];
  /** For each open field, whether its code is being read rather than its result. */
  private fields: boolean[] = [];
  private isAnswered = false;
  private readonly noteCounts = { footnote: 0, endnote: 0 };

  constructor(private readonly styles: Styles) {}

  /** A paragraph's text, and the text boxes anchored in it. */
  read(paragraph: XmlElement): { text: string; boxes: XmlElement[] } {
    this.boxes = [];
    // A field that is never closed must not swallow the rest of the document.
    this.fields = [];
    return { text: this.textOf(paragraph.children, paragraph), boxes: this.boxes };
  }

  private textOf(elements: readonly XmlElement[], paragraph: XmlElement): string {
    return elements.map((element) => this.elementText(element, paragraph)).join('');
  }

  private elementText(element: XmlElement, paragraph: XmlElement): string {
    switch (element.name) {
      case 'pPr':
      case 'rPr':
      case 'sdtPr':
      case 'rt':
        return '';
      case 'del':
      case 'moveFrom':
        this.leftOut.add('changes');
        return '';
      case 'ins':
      case 'moveTo':
        this.leftOut.add('changes');
        return this.textOf(element.children, paragraph);
      case 'r':
        return this.runText(element, paragraph);
      case 'sdt':
        return controlText(element) ?? this.textOf(element.children, paragraph);
      case 'fldChar':
        return formFieldText(element);
      case 't':
        return element.text;
      case 'sym':
        return symbol(attribute(element, 'font'), attribute(element, 'char') ?? '');
      case 'footnoteReference':
        return this.noteMark('footnote', element);
      case 'endnoteReference':
        return this.noteMark('endnote', element);
      case 'AlternateContent':
        return this.textOf(chosenAlternative(element), paragraph);
      case 'drawing':
      case 'pict':
        this.unread.addDrawing(element);
        this.boxes.push(...descendants(element, 'txbxContent'));
        return '';
      case 'object':
        this.unread.add('embedded file');
        return '';
      // Read as plain text, a half would become 12.
      case 'oMath':
        this.unread.add('equation');
        return '[equation]';
      default:
        return CHARACTERS.get(element.name) ?? this.textOf(element.children, paragraph);
    }
  }

  private runText(run: XmlElement, paragraph: XmlElement): string {
    const shown = run.children.filter((element) => this.isOutsideFieldCode(element));
    const fonts = this.styles.fontsOf(run, paragraph);
    const nearest = (name: string): XmlElement | undefined => fonts.find((font) => child(font, name));
    const isOn = (name: string): boolean => toggle(nearest(name), name) ?? false;
    const isShaded = nearest('shd') ?? nearest('highlight') ?? this.styles.isShaded(paragraph);
    const isWhite = /^f{6}$/i.test(setting(nearest('color'), 'color') ?? '') && this.isOnWhite && !isShaded;
    const isTiny = (wholeNumber(setting(nearest('sz'), 'sz')) ?? Infinity) <= 2;
    const omission =
      isOn('vanish') || isWhite || isTiny ? 'hidden' : isOn('strike') || isOn('dstrike') ? 'struck' : undefined;
    if (omission) {
      if (shown.some(({ name, text }) => name === 't' && text.trim())) this.leftOut.add(omission);
      return '';
    }
    const font = attribute(child(nearest('rFonts'), 'rFonts'), 'ascii');
    const stored = this.textOf(shown, paragraph);
    const text = (font && isDingbatFont(font) ? dingbatsIn(stored, font) : stored).replace(/[\uf020-\uf0ff]/g, (it) =>
      symbol(font, it.charCodeAt(0).toString(16)),
    );
    const isNoteMark = shown.some(({ name }) => name.endsWith('noteReference'));
    return !isNoteMark && setting(nearest('vertAlign'), 'vertAlign') === 'superscript' ? raised(text) : text;
  }

  private isOutsideFieldCode(element: XmlElement): boolean {
    if (element.name !== 'fldChar') return !this.fields.includes(true);
    const step = attribute(element, 'fldCharType');
    // A form field keeps its answer in its first mark, and any result that follows would repeat it.
    const isAnswer = step === 'begin' && !this.fields.includes(true) && formFieldText(element) !== '';
    if (step === 'begin') this.fields.push(true);
    else if (step === 'end') this.fields.pop();
    else if (!this.isAnswered) this.fields.splice(-1, 1, false);
    if (step !== 'separate') this.isAnswered = isAnswer;
    return isAnswer;
  }

  private noteMark(kind: NoteKind, reference: XmlElement): string {
    const id = attribute(reference, 'id') ?? '';
    // The author's own mark, such as an asterisk, follows as text and takes no number.
    const isCustom = isTrue(attribute(reference, 'customMarkFollows'));
    const format = kind === 'footnote' ? 'decimal' : 'lowerRoman';
    const label = this.notes[kind].get(id) ?? (isCustom ? '' : numeral(++this.noteCounts[kind], format));
    this.notes[kind].set(id, label);
    return label && `[${label}]`;
  }
}
