import type { OfficePackage } from '../office/package';
import type { Unread } from '../office/unread';
import { descendants, type XmlElement } from '../office/xml';

function paragraphText(paragraph: XmlElement): string {
  const texts = paragraph.children.map((run) =>
    run.name === 'br' ? ['\n'] : descendants(run, 't').map((it) => it.text),
  );
  return texts.flat().join('');
}

/** Returns the texts of the text boxes that lie over a sheet, and counts its pictures, charts and comments. */
export async function readExtras(file: OfficePackage, sheetPart: string, unread: Unread): Promise<string[]> {
  const boxes: string[] = [];
  const readDrawing = (drawing: XmlElement): void => {
    unread.addDrawing(drawing);
    for (const box of descendants(drawing, 'txBody')) boxes.push(descendants(box, 'p').map(paragraphText).join('\n'));
  };
  for (const { type, part } of await file.relations(sheetPart)) {
    if (type === 'comments') await file.scanIfPresent(part, { comment: () => unread.add('comment') });
    else if (type === 'oleObject' || type === 'package') unread.add('embedded file');
    // A fallback is a notice for old versions of Excel, in place of a newer kind of chart.
    else if (type === 'drawing') await file.scanIfPresent(part, { wsDr: (all) => readDrawing(withoutFallbacks(all)) });
  }
  return boxes;
}

function withoutFallbacks(element: XmlElement): XmlElement {
  return { ...element, children: element.children.filter((it) => it.name !== 'Fallback').map(withoutFallbacks) };
}
