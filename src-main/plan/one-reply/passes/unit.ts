import type { PassNote } from '@shared/passes';
import type { Citation, Evidence } from '@shared/quotes/evidence';
import type { Revision } from '@shared/run/entries';
import type { MapRow } from '@shared/map/map';
import type { z } from 'zod';
import type { Strictness } from '../../../models/requests/reply-format';

export type CheckCitation = (citation: Citation) => Evidence;

/** One key of a pass's reply. Code decides what it is about, so the model cannot name a wrong agent or dimension. */
export interface Question {
  key: string;
  about: string;
  replyTokens: number;
  schema: (wire: Strictness) => z.ZodType;
  toNote: (answer: unknown, check: CheckCitation) => PassNote;
}

export function question<Answer>(
  parts: Pick<Question, 'key' | 'about' | 'replyTokens'> & {
    schema: (wire: Strictness) => z.ZodType<Answer>;
    toNote: (answer: Answer, check: CheckCitation) => PassNote;
  },
): Question {
  return { ...parts, toNote: (answer, check) => parts.toNote(parts.schema(null).parse(answer), check) };
}

/** Material that is never divided between calls, and what is asked about it. */
export interface Unit {
  text: string;
  /** The passages that it quotes from. */
  passages: string[];
  questions: Question[];
}

/** What a pass works on: the computed map and the agents' assessments, never another pass's words. */
export interface PassInput {
  map: MapRow[];
  revision: Revision;
  passageText: (id: string) => string;
  fits: (unit: Unit) => boolean;
}
