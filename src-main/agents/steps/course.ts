// When an event would come and what it hangs on. The Scanner joins risks by these.
import type { Assessed } from '@shared/assessment';
import { z } from 'zod';
import { withinHorizon } from '../reply';
import { type Sentence, wordsOf } from './sentences';
import { type Subject, listOfText } from './step';

type Course = Pick<Assessed, 'depends_on' | 'from_day' | 'to_day'>;

export const courseShape = { depends_on: listOfText(0, 2), from_day: z.int(), to_day: z.int() };

/** A dependency counts only if it is a name, and a source has it. */
export function courseOf({ case: { scenario, entity } }: Subject, reply: Course, sentences: Sentence[]): Course {
  const named = [scenario.brief, entity.overview, ...sentences.map(wordsOf)].join(' ').toLowerCase();
  return {
    depends_on: reply.depends_on.filter((name) => /\p{Lu}/u.test(name) && named.includes(name.toLowerCase())),
    ...withinHorizon(reply, scenario.horizon_days),
  };
}
