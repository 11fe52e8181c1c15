// The requests that list, draft, correct and edit pathways.
import { z } from 'zod';
import { type Case, caseSchema } from '../case';
import { spanSchema } from '../quotes/evidence';
import { wordsSchema } from '../review/review-entries';
import type { RunView } from '../run/view';
import { type PlannerRequest, runOptionsSchema } from '../workspace';
import { type Pathway, type PathwaySource, answerSchema, pathwaysSchema } from './pathway';
import type { KeptAnswer } from './records';

const id = z.string().min(1);
const ofRun = z.object({ run: id });
const byPerson = ofRun.extend({ author: wordsSchema, reason: wordsSchema });
const onDimension = z.object({ agent: id, dimension: id });
/** A case file, or a case in the window as it is being typed. */
const ofCase = z.object({
  source: z.union([z.object({ file: id }), z.object({ entity: id, body: caseSchema.omit({ entity: true }) })]),
  options: runOptionsSchema.default({}),
});

export const pathwayRequests = {
  /** With `out`, the case is saved there with every pathway written out. */
  'pathways.ofCase': ofCase.extend({ draft: z.boolean().default(false), only: id.optional(), out: id.optional() }),
  'pathways.plannerPreview': ofCase,
  'pathways.proposeShocks': z.object({ entity: id, brief: wordsSchema }),
  'pathways.ofPosition': ofRun.extend(onDimension.shape),
  /** Several answers go together, as when the figures of one comparison are confirmed. Null takes an answer back. */
  'pathways.correct': byPerson.extend({
    answers: z
      .array(z.object({ link: id, answer: answerSchema.nullable(), source: spanSchema.optional() }))
      .min(1)
      .max(50),
    /** Also keep them with the entity, for its later runs. */
    keep: z.boolean().default(false),
  }),
  'pathways.edit': byPerson.extend({ ...onDimension.shape, pathways: pathwaysSchema }),
  /** `lead` is its place among the position's. */
  'pathways.takeLead': ofRun.extend({ ...onDimension.shape, author: wordsSchema, lead: z.int().nonnegative() }),
  'pathways.kept': z.object({ entity: id }),
  'pathways.forget': z.object({ entity: id, link: id }),
};

export interface CasePathways {
  case: Case;
  dimensions: {
    id: string;
    pathways: (Pathway & { source: PathwaySource })[];
    /** The agents that a run would ask to draft. */
    to_draft: string[];
  }[];
  /** Poor wording in the case's own questions. */
  hints: { link: string; hint: string }[];
  /** Drafts that failed, each with its cause. */
  problems: string[];
}

export interface PathwayResponses {
  'pathways.ofCase': CasePathways;
  'pathways.plannerPreview': PlannerRequest[];
  'pathways.proposeShocks': string[];
  'pathways.ofPosition': Pathway[];
  'pathways.correct': RunView;
  'pathways.edit': RunView;
  'pathways.takeLead': RunView;
  'pathways.kept': (KeptAnswer & { question: string })[];
  'pathways.forget': void;
}
