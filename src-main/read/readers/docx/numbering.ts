import type { OfficePackage } from '../office/package';
import { attribute, child, childrenNamed, setting, toggle, wholeNumber, type XmlElement } from '../office/xml';
import type { Styles } from './styles';

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const LARGEST_IN_LETTERS = 3999;
const DEEPEST_LEVEL = 8;

function roman(value: number): string {
  const [letters, worth] = ROMAN.find(([, each]) => each <= value) ?? [];
  return letters && worth ? letters + roman(value - worth) : '';
}

/** A number in one of Word's numbering formats. */
export function numeral(value: number, format = 'decimal'): string {
  if (format === 'none') return '';
  if (format === 'decimalZero') return String(value).padStart(2, '0');
  if (!/^(?:lower|upper)(?:Letter|Roman)$/.test(format) || value < 1 || value > LARGEST_IN_LETTERS)
    return String(value);
  const letters = format.endsWith('Roman')
    ? roman(value)
    : String.fromCharCode(97 + ((value - 1) % 26)).repeat(Math.ceil(value / 26));
  return format.startsWith('upper') ? letters.toUpperCase() : letters;
}

function atLevel(parent: XmlElement | undefined, name: string, level: number): XmlElement | undefined {
  return childrenNamed(parent, name).find((it) => wholeNumber(attribute(it, 'ilvl')) === level);
}

/** The numbers of clauses and list items. Word does not store them, yet the text refers to them. */
export class Numbering {
  private readonly lists = new Map<string | undefined, XmlElement>();
  private readonly definitions = new Map<string | undefined, XmlElement>();
  /** Lists of one definition count on from each other, unless one restarts. */
  private readonly counters = new Map<XmlElement, (number | undefined)[]>();
  private readonly restarted = new Set<XmlElement>();

  private constructor(private readonly styles: Styles) {}

  static async read(file: OfficePackage, part: string | undefined, styles: Styles): Promise<Numbering> {
    const numbering = new Numbering(styles);
    await file.scanIfPresent(part, {
      abstractNum: (element) => numbering.definitions.set(attribute(element, 'abstractNumId') ?? '', element),
      num: (element) => numbering.lists.set(attribute(element, 'numId') ?? '', element),
    });
    return numbering;
  }

  private definitionOf(list: XmlElement | undefined): XmlElement | undefined {
    const definition = this.definitions.get(setting(list, 'abstractNumId'));
    const link = setting(definition, 'numStyleLink');
    return link ? [...this.definitions.values()].find((it) => setting(it, 'styleLink') === link) : definition;
  }

  /** Counts a paragraph, and returns its label: "4.2", "(b)", "•" or nothing. */
  next(paragraph: XmlElement): string {
    const list = this.lists.get(this.styles.paragraphSetting(paragraph, 'numPr', 'numId'));
    const definition = this.definitionOf(list);
    if (!definition) return '';
    const depth = Math.min(wholeNumber(this.styles.paragraphSetting(paragraph, 'numPr', 'ilvl')) ?? 0, DEEPEST_LEVEL);
    const levelAt = (level: number): XmlElement | undefined =>
      child(atLevel(list, 'lvlOverride', level), 'lvl') ?? atLevel(definition, 'lvl', level);
    const startAt = (level: number): number =>
      wholeNumber(setting(atLevel(list, 'lvlOverride', level), 'startOverride') ?? setting(levelAt(level), 'start')) ??
      0;

    const before = this.counters.get(definition) ?? [];
    const counts = Array.from({ length: depth + 1 }, (_, level) => before[level] ?? startAt(level));
    const restart = child(atLevel(list, 'lvlOverride', depth), 'startOverride');
    const previous = restart && !this.restarted.has(restart) ? undefined : before[depth];
    counts[depth] = previous === undefined ? startAt(depth) : previous + 1;
    if (restart) this.restarted.add(restart);
    // A deeper level starts over after this one, unless its `lvlRestart` names only levels further out, or none.
    const goesOn = (level: number): boolean => depth >= (wholeNumber(setting(levelAt(level), 'lvlRestart')) ?? level);
    const kept = before.map((count, level) => (level > depth && goesOn(level) ? count : undefined));
    this.counters.set(definition, [...counts, ...kept.slice(depth + 1)]);

    const own = levelAt(depth);
    if (setting(own, 'numFmt') === 'bullet') return '•';
    return (setting(own, 'lvlText') ?? '').replace(/%([1-9])/g, (_, digit: string) => {
      const level = Number(digit) - 1;
      return numeral(
        counts[level] ?? startAt(level),
        toggle(own, 'isLgl') ? 'decimal' : setting(levelAt(level), 'numFmt'),
      );
    });
  }
}
