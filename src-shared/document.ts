import { z } from 'zod';
import { listColumnsSchema, rowRefSchema } from './register/source';

/** Goes up whenever the same bytes would give other passages. */
export const READER_VERSION = 3;

const documentKindSchema = z.enum(['pdf', 'docx', 'xlsx', 'csv', 'markdown', 'text', 'html', 'pptx', 'email']);
export type DocumentKind = z.infer<typeof documentKindSchema>;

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
