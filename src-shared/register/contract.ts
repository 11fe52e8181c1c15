// The requests about registers, which are part of the one contract.
import { z } from 'zod';
import type { RegisterReport } from './report';
import { MAPPED_LIST_ENDING, listColumnsSchema } from './source';

const text = z.string().trim().min(1, 'must not be empty');

export const registerRequests = {
  'register.report': z.object({
    file: text,
    without: text.optional(),
    against: text.optional(),
    columns: listColumnsSchema.default({}),
    save: text.endsWith(MAPPED_LIST_ENDING, `must end in ${MAPPED_LIST_ENDING}`).optional(),
  }),
};

export interface RegisterResponses {
  'register.report': RegisterReport;
}
