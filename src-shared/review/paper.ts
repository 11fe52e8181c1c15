// The committee's paper as data. A sign-off stores it, so that no later release or import can change what was signed.
import { z } from 'zod';

export const toneSchema = z.enum(['ink', 'quiet', 'warning', 'verified', 'contested', 'mixed', 'consensus', 'sparse']);

const spanSchema = z.object({
  text: z.string(),
  bold: z.boolean().optional(),
  italic: z.boolean().optional(),
  tone: toneSchema.optional(),
  /** The anchor of a heading. */
  link: z.string().optional(),
});
export type Span = z.infer<typeof spanSchema>;

const headingSchema = z.object({
  kind: z.literal('heading'),
  style: z.enum(['title', 'heading1', 'heading2', 'heading3']),
  text: z.string(),
  anchor: z.string().optional(),
});
export type Heading = z.infer<typeof headingSchema>;

const paragraphSchema = z.object({
  kind: z.literal('paragraph'),
  style: z.enum(['body', 'lead', 'note', 'notice', 'entry', 'detail']),
  spans: z.array(spanSchema),
  /** It stays on the same page as the next block. */
  introduces: z.boolean().optional(),
});
export type Paragraph = z.infer<typeof paragraphSchema>;

const listSchema = z.object({ kind: z.literal('list'), ordered: z.boolean(), items: z.array(z.array(spanSchema)) });
export type List = z.infer<typeof listSchema>;

export type Cell = (Paragraph | List)[];

const tableSchema = z.object({
  kind: z.literal('table'),
  /** Widths are percentages. */
  columns: z.array(z.object({ title: z.string(), width: z.number() })),
  rows: z.array(z.array(z.array(z.discriminatedUnion('kind', [paragraphSchema, listSchema])))),
});
export type Table = z.infer<typeof tableSchema>;

/** A paper can arrive in a run file, so a picture has only elements and attributes that draw. */
export const shapeSchema = z.object({
  tag: z.enum(['svg', 'g', 'line', 'path', 'rect', 'circle', 'text', 'tspan', 'title']),
  attributes: z.partialRecord(
    z.enum([
      ...'x y x1 x2 y1 y2 cx cy dx dy r rx d width height transform overflow aria-hidden opacity color'.split(' '),
      ...'fill stroke strokeWidth strokeOpacity strokeDasharray fontSize fontWeight textAnchor'.split(' '),
    ]),
    z.union([z.string(), z.number(), z.boolean()]),
  ),
  get children() {
    return z.array(z.union([z.string(), shapeSchema]));
  },
});
export type Shape = z.infer<typeof shapeSchema>;

const pictureSchema = z.object({
  kind: z.literal('picture'),
  id: z.string(),
  alt: z.string(),
  /** In pixels. Every picture is as wide as the text. */
  height: z.number(),
  drawing: z.array(z.union([z.string(), shapeSchema])),
});
export type Picture = z.infer<typeof pictureSchema>;

const blockSchema = z.discriminatedUnion('kind', [
  headingSchema,
  paragraphSchema,
  listSchema,
  tableSchema,
  pictureSchema,
]);
export type Block = z.infer<typeof blockSchema>;

export const paperSchema = z.object({
  title: z.string(),
  footer: z.string(),
  /** Each part starts on a new page. */
  parts: z.array(z.array(blockSchema)),
});
export type Paper = z.infer<typeof paperSchema>;
