// The requests that carry an entity from one quarter to the next.
import { z } from 'zod';
import { figureSchema } from '../case';
import type { DocumentInfo } from '../document';
import type { Action } from '../review/actions';
import type { Category } from '../map/category';
import { type Loss, lossSchema } from '../register/loss';
import { wordsSchema } from '../review/review-entries';
import type { Entity } from '../workspace';
import { type Indicator, indicatorSchema } from './indicator';
import type { FigureProposal, MarkProposal } from './successor';

const id = z.string().min(1);

export const quarterRequests = {
  /** Null for a run that belongs to no entity. */
  'quarters.entity': z.object({ run: id }),
  'quarters.successor': z.object({ entity: id, hash: id, file: id, without: id.optional() }),
  'quarters.discard': z.object({}),
  'quarters.roll': z.object({
    run: id,
    title: wordsSchema,
    as_of: z.iso.date('must be a date'),
    overview: wordsSchema,
    replacements: z.array(
      z.object({ hash: id, successor: id, marks: z.array(z.object({ from: z.int(), to: z.int().nonnegative() })) }),
    ),
    /** What the analyst accepted or typed, and the ids of the figures that they chose to keep. */
    figures: z.array(figureSchema),
    kept: z.array(id),
    /** The loss in the new register, if the analyst accepted the values that follow from it. */
    loss: lossSchema.optional(),
  }),
  'quarters.history': z.object({ entity: id }),
  'indicators.list': z.object({ entity: id }),
  'indicators.add': z.object({ entity: id, indicator: indicatorSchema.omit({ id: true }) }),
  'indicators.remove': z.object({ id }),
};

export interface Successor {
  info: DocumentInfo;
  figures: FigureProposal[];
  marks: MarkProposal[];
  /** For a register, when `without` was asked: that loss, or null if the register does not list it. */
  loss?: Loss | null;
}

export interface Quarter {
  run: string;
  /** The as-of date, or the day of the run. */
  day: string;
  range: { min: number; max: number } | null;
  category: Category;
  test: { headroom: number; unit: string | null } | null;
}

export interface EntityHistory {
  /** One for each statement of each case, with its successors. Oldest quarter first. */
  dimensions: { title: string; name: string; statement: string; quarters: Quarter[] }[];
  /** Each with the latest run that holds it. */
  actions: (Action & { run: string })[];
  /** Earlier runs that were not read. */
  left_out: number;
}

export interface QuarterResponses {
  'quarters.entity': Entity | null;
  'quarters.successor': Successor;
  'quarters.discard': void;
  'quarters.roll': { entity: string; case: string };
  'quarters.history': EntityHistory;
  'indicators.list': Indicator[];
  'indicators.add': void;
  'indicators.remove': void;
}
