import { z } from 'zod';
import { listColumnsSchema, rowRefSchema } from './register/source';
import { periodSchema } from './figures/periods';

/** Goes up whenever the same bytes would give other passages. */
export const READER_VERSION = 4;

const documentKindSchema = z.enum([
  'pdf',
  'docx',
  'xlsx',
  'csv',
  'markdown',
  'text',
  'html',
  'pptx',
  'email',
  'odt',
  'ods',
  'odp',
  'rtf',
]);
export type DocumentKind = z.infer<typeof documentKindSchema>;

/** What the whole document settles for the numbers of one passage. */
const conventionsSchema = z.object({
  decimal: z.enum(['.', ',']),
  spaces: z.boolean(),
  currency: z.string().optional(),
  /** The scale that it declares for its tables. */
  scale: z.number().optional(),
  /** Other tables state a scale, so one that states none may have lost it. */
  scales_elsewhere: z.literal(true).optional(),
});
export type Conventions = z.infer<typeof conventionsSchema>;

/** A figure as its filer tagged it in inline XBRL, at the characters where it is printed. */
const tagSchema = z.object({
  start: z.int(),
  end: z.int(),
  /** Such as `us-gaap:Assets`. */
  concept: z.string(),
  value: z.number(),
  unit: z.string(),
  period: periodSchema,
  /** It is for a segment, a class or another part of the firm. */
  is_part: z.boolean(),
});
export type Tag = z.infer<typeof tagSchema>;

/** A piece of a document with its place, before a run gives it a number. */
export const excerptSchema = z.object({
  /** The place in words, without the file's name: "page 12", "Funding › Deposits", "sheet Loans, rows 2-9". */
  place: z.string(),
  /** The PDF page. An excerpt never spans two. */
  page: z.int().positive().nullable(),
  /** For a table, `text` is its heading lines, one line a row with " | " between cells, and then its footnotes. */
  form: z.enum(['prose', 'table', 'contents', 'margin']),
  text: z.string(),
  /** How many of a table's first lines are its title, unit and headings. Absent means 1. */
  heading_lines: z.int().nonnegative().optional(),
  /** How many of a table's last lines are footnotes. */
  note_lines: z.int().positive().optional(),
  /** Set when code joined it from a register, with the rows that it came from and any group that it describes. */
  computed: z.object({ rows: z.array(rowRefSchema), group: z.array(z.string()).optional() }).optional(),
  conventions: conventionsSchema.optional(),
  tags: z.array(tagSchema).optional(),
});
export type Excerpt = z.infer<typeof excerptSchema>;

const readDocumentSchema = z.object({
  kind: documentKindSchema,
  pages: z.int().nullable(),
  /** What was read, in a sentence: "184 pages", "2 sheets, 4,750 rows", "14 rows, read as windows-1252". */
  summary: z.string(),
  /** What was not read. */
  warnings: z.array(z.string()),
  excerpts: z.array(excerptSchema),
});
export type ReadDocument = z.infer<typeof readDocumentSchema>;

/** A stored document, known by the hash of its bytes. */
export const documentInfoSchema = readDocumentSchema.omit({ excerpts: true }).extend({
  kind: z.enum([...documentKindSchema.options, 'register']),
  /** For a supplier list, how its columns were mapped. */
  columns: listColumnsSchema.optional(),
  hash: z.string().regex(/^[0-9a-f]{64}$/),
  name: z.string(),
  bytes: z.int(),
  passages: z.int(),
  /** The `READER_VERSION` that made its passages. Absent means 1. */
  reader: z.int().positive().optional(),
});
export type DocumentInfo = z.infer<typeof documentInfoSchema>;

export function isOutdated({ reader = 1 }: Pick<DocumentInfo, 'reader'>): boolean {
  return reader < READER_VERSION;
}

export const passageSchema = excerptSchema.omit({ place: true }).extend({
  id: z.string().regex(/^p\d+$/),
  /** The document's name and the place in it. */
  where: z.string(),
  /** The document's hash, or null for the overview and the brief. */
  document: z.string().nullable(),
  /** Its position in that document, from 0. */
  index: z.int().nonnegative(),
  /** The passage that it carries on from, running headers aside. A quotation may cross between the two. */
  follows: z.string().nullable(),
  /** Set when only some of a table's rows were sent. */
  rows_left_out: z.int().positive().optional(),
  /** Set, to its length, when a run file left the passage's text out. */
  withheld: z.int().optional(),
});
export type Passage = z.infer<typeof passageSchema>;
