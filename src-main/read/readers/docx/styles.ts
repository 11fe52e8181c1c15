import type { OfficePackage } from '../office/package';
import { attribute, child, setting, wholeNumber, type XmlElement } from '../office/xml';

const OUTLINE_LEVELS = 9;

/** Word's styles. A paragraph or run takes each setting from itself, or else from the nearest style that has it. */
export class Styles {
  private readonly byId = new Map<string | undefined, XmlElement>();

  static async read(file: OfficePackage, part: string | undefined): Promise<Styles> {
    const styles = new Styles();
    await file.scanIfPresent(part, { style: (style) => styles.byId.set(attribute(style, 'styleId') ?? '', style) });
    return styles;
  }

  /** A style and those that it is based on, nearest first. */
  private lineage(id: string | undefined): XmlElement[] {
    const found: XmlElement[] = [];
    let style = this.byId.get(id);
    while (style && !found.includes(style)) {
      found.push(style);
      style = this.byId.get(setting(style, 'basedOn'));
    }
    return found;
  }

  /** Built-in styles keep their English names in every language, unlike their ids. */
  private nameOf(paragraph: XmlElement): string {
    const id = setting(paragraph, 'pPr', 'pStyle');
    return setting(this.byId.get(id), 'name') ?? id ?? '';
  }

  paragraphSetting(paragraph: XmlElement, ...path: string[]): string | undefined {
    const sources = [paragraph, ...this.lineage(setting(paragraph, 'pPr', 'pStyle'))];
    return sources.map((source) => setting(source, 'pPr', ...path)).find((value) => value !== undefined);
  }

  /** The sets of font settings that apply to a run, nearest first. */
  fontsOf(run: XmlElement, paragraph: XmlElement): XmlElement[] {
    const styles = [setting(run, 'rPr', 'rStyle'), setting(paragraph, 'pPr', 'pStyle')];
    return [run, ...styles.flatMap((id) => this.lineage(id))].flatMap((source) => child(source, 'rPr') ?? []);
  }

  isShaded(paragraph: XmlElement): boolean {
    const sources = [paragraph, ...this.lineage(setting(paragraph, 'pPr', 'pStyle'))];
    return sources.some((source) => !/^(?:auto|f{6})$/i.test(attribute(child(source, 'pPr', 'shd'), 'fill') ?? 'auto'));
  }

  /** From 1, or undefined for body text. */
  headingLevel(paragraph: XmlElement): number | undefined {
    const outline = wholeNumber(this.paragraphSetting(paragraph, 'outlineLvl'));
    if (outline !== undefined) return outline < OUTLINE_LEVELS ? outline + 1 : undefined;
    return wholeNumber(/^heading ?(\d)$/i.exec(this.nameOf(paragraph))?.[1]);
  }

  isContents(paragraph: XmlElement): boolean {
    return /^(?:toc ?(?:\d|heading)|contents ?(?:\d|heading)|index ?\d|table of figures)$/i.test(
      this.nameOf(paragraph),
    );
  }
}
