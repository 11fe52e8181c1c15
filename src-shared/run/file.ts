// A `.dissensus` file: the run JSON, with the record that it is derived from.
import { z } from 'zod';
import { passageSchema } from '../document';
import { CATEGORIES } from '../map/category';
import { entrySchema, transcriptSchema } from './entries';
import { runInputsSchema } from './inputs';
import type { Origin } from './origin';
import { runStatusSchema } from './progress';
import { fileSignatureSchema, hashSchema, sealSchema } from './signature';
import { RUN_FORMAT } from './view';
import type { MergeChange } from '../review/conflicts';
import { paperSchema } from '../review/paper';

export const contentsSchema = z.enum(['documents', 'shown', 'cited']);
export type Contents = z.infer<typeof contentsSchema>;

export const CONTENTS_NAMES: Record<Contents, string> = {
  documents: 'With the documents',
  shown: 'With the passages shown',
  cited: 'With cited passages only',
};

/** The part of the map that an import recomputes and compares. */
export const mapFiguresSchema = z.array(
  z.object({
    dimension: z.string(),
    category: z.enum(CATEGORIES),
    spread: z.number().nullable(),
    positions: z.array(
      z.object({
        agent: z.string(),
        score: z.number(),
        low: z.number(),
        high: z.number(),
        evidence: z.array(z.object({ passage: z.string(), quote: z.string(), verified: z.boolean() })),
      }),
    ),
  }),
);

export const notesSchema = z.array(z.object({ id: z.string(), author: z.string(), text: z.string() }));

export const runFileSchema = z
  .object({
    format: z.int().min(1).max(RUN_FORMAT),
    id: z.uuid(),
    status: runStatusSchema,
    map: mapFiguresSchema,
    annotations: notesSchema,
    conclusions: notesSchema,
    record: z.object({
      contents: contentsSchema,
      inputs: runInputsSchema,
      passages: z.array(passageSchema),
      events: z.array(z.object({ hash: hashSchema.describe('Of `entry`.'), entry: entrySchema })),
      transcripts: z.array(transcriptSchema.extend({ call: z.uuid() })),
      documents: z.array(z.object({ hash: hashSchema.describe('Of the bytes.'), base64: z.string() })),
      papers: z.array(paperSchema).optional(),
      seals: z.array(sealSchema).max(1000).optional(),
    }),
    hash: hashSchema.describe('Of the whole file without this field and `signature`.'),
    signature: fileSignatureSchema.optional(),
  })
  .meta({
    title: 'Dissensus run file',
    description:
      'The run JSON, with its record. Fields of the run JSON that are not listed here are derived from the record. ' +
      'Hashes of JSON are SHA-256 of its canonical form (RFC 8785).',
  });

export const EXPORT_FORMATS = ['dissensus', 'pdf', 'docx', 'html', 'xlsx', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** Exactly what a run file would hold. */
export interface ExportPreview {
  holds: string[];
  omits: string[];
  passages: { id: string; where: string; text: string }[];
  /** What people wrote, as it would leave. */
  notes: { author: string; text: string }[];
  /** Every other text in the file, once, with the first field that holds it. */
  other_texts: { where: string; text: string }[];
  /** An export that is given this refuses if the file would no longer be the one described. */
  digest: string;
}

export interface Verification {
  ok: boolean;
  /** The fingerprint of the key that signed the file. */
  signed_by: string | null;
  problems: string[];
  /** Null unless it is `ok`. */
  origin: Origin | null;
}

export interface ImportResult {
  run: string;
  /** False when the file was merged into a run that was already here. */
  is_new: boolean;
  /** Empty when the file held nothing new. */
  added: string[];
  /** What the file changes in a run that was already here. */
  changes: MergeChange[];
}

export function importInWords({ is_new, added }: ImportResult, isDone = true): string {
  if (!isDone)
    return added.length > 0 || is_new
      ? `The file would add ${[...(is_new ? ['the run'] : []), ...added].join(', ')}.`
      : 'The file would add nothing.';
  if (added.length === 0) return is_new ? 'Imported the run.' : 'The run is already here, and the file adds nothing.';
  return `${is_new ? 'Imported the run, with' : 'Merged into the run:'} ${added.join(', ')}.`;
}

export function isRunFile(file: string): boolean {
  return /\.dissensus$/i.test(file);
}
