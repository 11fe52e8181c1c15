// The requests about registers and the library of scenarios, which are part of the one contract.
import { z } from 'zod';
import type { FamilyRecord, ScenarioFamily } from '../scenarios';
import type { RegisterReport } from './report';
import { type ListColumns, MAPPED_LIST_ENDING, type RegisterSource, listColumnsSchema } from './source';

const text = z.string().trim().min(1, 'must not be empty');

export const registerRequests = {
  'register.report': z.object({
    file: text,
    without: text.optional(),
    against: text.optional(),
    columns: listColumnsSchema.default({}),
    save: text.endsWith(MAPPED_LIST_ENDING, `must end in ${MAPPED_LIST_ENDING}`).optional(),
  }),
  'register.file': z.object({ file: text }),
  'register.stored': z.object({ hash: text }),
  'register.preview': z.object({ entity: text, hash: text }),
  'register.map': z.object({ entity: text, hash: text, columns: listColumnsSchema }),
  'scenarios.list': z.object({}),
  'scenarios.assessed': z.object({ entity: text }),
};

export interface ListPreview {
  headings: string[];
  /** Its first rows. */
  samples: string[][];
  columns: ListColumns;
  /** False when the columns are only guessed from the headings. */
  isRemembered: boolean;
}

export interface RegisterResponses {
  'register.report': RegisterReport;
  'register.file': RegisterSource;
  /** Null when the register is not on this machine. */
  'register.stored': RegisterSource | null;
  'register.preview': ListPreview;
  /** The hash of the mapped list, which is added to the entity. */
  'register.map': string;
  'scenarios.list': ScenarioFamily[];
  'scenarios.assessed': FamilyRecord[];
}
