import { count, listed } from '@shared/format';
import { attribute, descendants, type XmlElement } from './xml';

type Thing = 'picture' | 'chart' | 'diagram' | 'equation' | 'embedded file' | 'comment';

/** Counts what a file holds besides its text, so that the import can say so. */
export class Unread {
  private readonly counts = new Map<Thing, number>();

  add(thing: Thing, amount = 1): void {
    if (amount > 0) this.counts.set(thing, (this.counts.get(thing) ?? 0) + amount);
  }

  /** Counts the pictures, charts and diagrams of a drawing. */
  addDrawing(drawing: XmlElement): void {
    this.add('picture', descendants(drawing, 'pic').length + descendants(drawing, 'imagedata').length);
    for (const graphic of descendants(drawing, 'graphicData')) {
      const kind = /\/(chart|diagram)(?:ex)?$/.exec(attribute(graphic, 'uri') ?? '')?.[1];
      if (kind === 'chart' || kind === 'diagram') this.add(kind);
    }
  }

  warnings(): string[] {
    const things = [...this.counts].map(([thing, amount]) => count(amount, thing));
    return things.length > 0 ? [`Not read: ${listed(things)}.`] : [];
  }
}
