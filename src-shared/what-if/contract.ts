// The requests that try a what-if on a run, ask it backwards, and save it.
import { z } from 'zod';
import { answerSchema } from '../pathways/pathway';
import { wordsSchema } from '../review/review-entries';
import type { RunView } from '../run/view';
import type { WhatIfRow } from './rows';
import { whatIfNameSchema } from './saved';
import type { Tipping } from './tipping';

const id = z.string().min(1);
const tried = z.object({ run: id, settings: z.array(z.object({ id, value: answerSchema })).max(200) });

export const whatIfRequests = {
  'whatIf.view': tried,
  'whatIf.rows': tried,
  'whatIf.tipping': tried.extend({ dimension: id, direction: z.enum(['above', 'below']) }),
  /** It takes the place of any with its name. With no settings, that is all it does. */
  'whatIf.save': tried.extend({ name: whatIfNameSchema, author: wordsSchema, onPaper: z.boolean().default(true) }),
};

export interface WhatIfResponses {
  'whatIf.view': RunView;
  'whatIf.rows': WhatIfRow[];
  'whatIf.tipping': Tipping;
  'whatIf.save': void;
}
