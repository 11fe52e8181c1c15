// The requests that fill a portfolio from a folder, work through its queue, and export it.
import { z } from 'zod';
import { caseBodySchema, runOptionsSchema } from '../workspace';
import type { PortfolioSummary, PortfolioView } from './view';

const id = z.string().min(1);
const ofPortfolio = z.object({ portfolio: id });

export const portfolioRequests = {
  'portfolios.list': z.object({}),
  'portfolios.get': ofPortfolio,
  /** Queues each firm of the folder. `file` is a case file or the id of a scenario in the library. */
  'portfolios.add': z.object({
    folder: id,
    question: z.union([z.object({ file: id }), z.object({ body: caseBodySchema })]).optional(),
    /** A portfolio that the folder brings up to date. */
    into: id.optional(),
    options: runOptionsSchema,
  }),
  /** With no options, the firms leave the queue. */
  'portfolios.queue': ofPortfolio.extend({ firms: z.array(id), options: runOptionsSchema.nullable() }),
  'portfolios.work': ofPortfolio.extend(runOptionsSchema.pick({ allowRemote: true, allowRemotePlanner: true }).shape),
  'portfolios.export': ofPortfolio.extend({ file: id }),
  'portfolios.remove': ofPortfolio.extend({ firms: z.array(id) }),
  'portfolios.delete': ofPortfolio,
  /** The window has shown these runs' scores, so no estimate on them can be blind. */
  'portfolios.seen': z.object({ runs: z.array(id) }),
};

export interface PortfolioResponses {
  'portfolios.list': PortfolioSummary[];
  'portfolios.get': PortfolioView;
  /** Its id. */
  'portfolios.add': string;
  'portfolios.queue': void;
  'portfolios.work': PortfolioView;
  'portfolios.export': { file: string; bytes: number };
  'portfolios.remove': void;
  'portfolios.delete': void;
  'portfolios.seen': void;
}
