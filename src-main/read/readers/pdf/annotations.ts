// What was typed, ticked or struck out on a page is not part of its content.
import { z } from 'zod';
import { tickBox } from '../wording';
import { type Box, boxOf, type Matrix } from './geometry';
import type { PdfPage } from './open';
import type { Word } from './words';

const FLAGS = { hidden: 2, noView: 32 };
const numbers = z.custom<ArrayLike<number>>((value) => typeof value === 'object' && value !== null);

const annotationSchema = z.object({
  subtype: z.string(),
  rect: numbers,
  annotationFlags: z.number().catch(0),
  quadPoints: numbers.nullish(),
  contentsObj: z.object({ str: z.string() }).nullish(),
  textContent: z.array(z.string()).nullish(),
  fieldName: z.string().nullish(),
  alternativeText: z.string().nullish(),
  fieldValue: z
    .union([z.string(), z.array(z.string())])
    .nullish()
    .catch(null),
  checkBox: z.boolean().nullish(),
  radioButton: z.boolean().nullish(),
  pushButton: z.boolean().nullish(),
  exportValue: z.string().nullish(),
  buttonValue: z.string().nullish(),
  options: z
    .array(z.object({ exportValue: z.string(), displayValue: z.string() }))
    .nullish()
    .catch(null),
});
type Annotation = z.infer<typeof annotationSchema>;

export interface Answer extends Box {
  text: string;
  /** The field's own name, for where no question is printed beside it. */
  name: string;
}

export interface Annotations {
  answers: Answer[];
  strikes: Box[];
  hasHidden: boolean;
  comments: number;
}

function answerOf(field: Annotation): string {
  if (field.subtype === 'FreeText') return field.contentsObj?.str || (field.textContent ?? []).join(' ');
  if (field.subtype !== 'Widget' || field.pushButton) return '';
  const values = [field.fieldValue ?? []].flat();
  if (field.checkBox || field.radioButton) {
    const on = field.checkBox ? field.exportValue : field.buttonValue;
    return tickBox(values.some((value) => value !== 'Off' && value === (on || value)));
  }
  return values.map((value) => field.options?.find((it) => it.exportValue === value)?.displayValue ?? value).join(', ');
}

/** A line through the middle of each stretch that an annotation strikes out. */
function strikesOf({ quadPoints, rect }: Annotation, matrix: Matrix): Box[] {
  const points = Array.from(quadPoints ?? []);
  const quads = points.flatMap((x, at) =>
    at % 8 === 0 ? [[x, points[at + 1] ?? 0, points[at + 6] ?? 0, points[at + 7] ?? 0]] : [],
  );
  return (quads.length > 0 ? quads : [rect]).map((corners) => {
    const box = boxOf(corners, matrix);
    const y = (box.top + box.bottom) / 2;
    return { ...box, top: y, bottom: y };
  });
}

export async function annotationsOf(page: PdfPage, matrix: Matrix): Promise<Annotations> {
  const found: Annotations = { answers: [], strikes: [], hasHidden: false, comments: 0 };
  for (const raw of (await page.getAnnotations()) as unknown[]) {
    const { data } = annotationSchema.safeParse(raw);
    if (!data) continue;
    const text = answerOf(data).replace(/\s+/g, ' ').trim();
    const box = boxOf(data.rect, matrix);
    const name = data.alternativeText || data.fieldName || '';
    const choice = data.radioButton && data.buttonValue ? ` (${data.buttonValue})` : '';
    if (data.annotationFlags & (FLAGS.hidden | FLAGS.noView) || box.right - box.left < 1)
      found.hasHidden ||= text !== '';
    else if (text) found.answers.push({ ...box, text, name: name + choice });
    else if (data.subtype === 'StrikeOut') found.strikes.push(...strikesOf(data, matrix));
    else if (!['Link', 'Popup', 'Widget'].includes(data.subtype) && data.contentsObj?.str.trim()) found.comments += 1;
  }
  return found;
}

/** The words with each answer among them, in the line of its question or right after the line above. */
export function withAnswers(printed: readonly Word[], answers: readonly Answer[]): Word[] {
  if (answers.length === 0) return [...printed];
  const upright = printed.filter(({ angle }) => angle === 0);
  const placed = answers
    .toSorted((a, b) => a.top - b.top || a.left - b.left)
    .map((answer): Word => {
      const y = Math.min((answer.top + answer.bottom) / 2, answer.top + 10);
      const beside = upright
        .filter(({ baseline, size }) => Math.abs(baseline - size * 0.35 - y) < size * 0.75)
        .sort((a, b) => a.left - b.left);
      const [before, next] = [
        beside.findLast(({ left }) => left < answer.left),
        beside.find(({ left }) => left >= answer.left),
      ];
      // A tick box belongs to the label that follows it closely.
      const host = next && (!before || next.left - answer.right < next.size) ? next : before;
      const above = upright.findLast(
        (it) => it.baseline < y && answer.top - it.baseline < 3 * it.size && it.left < answer.right,
      );
      const size = (host ?? above)?.size ?? 10;
      const text = host || above || !answer.name ? answer.text : `${answer.name}: ${answer.text}`;
      const order = host ? host.order + (host === next ? -0.25 : 0.25) : (above?.order ?? printed.length) + 0.5;
      const right = Math.min(answer.right, answer.left + answer.text.length * size * 0.5);
      return {
        text,
        left: answer.left,
        right,
        baseline: host?.baseline ?? y + size * 0.35,
        size,
        angle: 0,
        order,
        after: 'room',
      };
    });
  const inOrder = [...printed, ...placed].sort(
    (a, b) => a.order - b.order || a.baseline - b.baseline || a.left - b.left,
  );
  return inOrder.map((word, order) => ({ ...word, order }));
}
