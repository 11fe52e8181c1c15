// The part of the recorded run that the start page shows, read from the run JSON at the top of its file.
import { z } from 'zod';
import { required } from './errors';

const quotationSchema = z.object({ quote: z.string(), where: z.string(), passage: z.string() });
const linkSchema = z.object({ id: z.string(), evidence: z.array(z.int()) });
const positionSchema = z.object({
  agent: z.string(),
  score: z.number(),
  mechanism: z.object({ name: z.string() }),
  evidence: z.array(quotationSchema),
  pathways: z.array(z.object({ links: z.array(linkSchema) })),
});
const runFileSchema = z.object({
  case: z.object({
    entity: z.object({ name: z.string() }),
    dimensions: z.array(z.object({ id: z.string(), statement: z.string() })),
  }),
  agents: z.array(z.object({ id: z.string(), name: z.string() })),
  map: z.array(
    z.object({
      dimension: z.string(),
      camps: z.object({ low: z.array(z.string()), high: z.array(z.string()) }).nullable(),
      crux: z.object({ link: z.string(), text: z.string() }).nullish(),
      positions: z.array(positionSchema),
    }),
  ),
  record: z.object({ passages: z.array(z.object({ id: z.string(), document: z.string().nullable() })) }),
});

export interface RecordedDispute {
  firm: string;
  dimension: string;
  statement: string;
  camps: Record<'low' | 'high', { agent: string; score: number; route: string }[]>;
  crux: string;
  /** The document's words behind the crux. */
  passage: { quote: string; where: string };
}

export function disputeIn(file: unknown): RecordedDispute {
  const { case: assessed, agents, map, record } = runFileSchema.parse(file);
  const { dimension, positions, ...row } = required(
    map.find(({ crux }) => crux),
    'the recorded dispute',
  );
  const [camps, crux] = [required(row.camps, 'its camps'), required(row.crux, 'its crux')];
  const camp = (ids: string[]): RecordedDispute['camps']['low'] =>
    positions
      .filter(({ agent }) => ids.includes(agent))
      .map(({ agent, score, mechanism }) => ({
        agent: agents.find(({ id }) => id === agent)?.name ?? agent,
        score,
        route: mechanism.name,
      }));
  const cited = positions.flatMap(({ pathways, evidence }) =>
    pathways
      .flatMap(({ links }) => links)
      .flatMap((link) => (link.id === crux.link ? link.evidence.flatMap((at) => evidence[at] ?? []) : [])),
  );
  const { quote, where } = required(
    cited.find(({ passage }) => record.passages.some(({ id, document }) => id === passage && document)),
    'the words behind its crux',
  );
  return {
    firm: assessed.entity.name,
    dimension,
    statement: required(
      assessed.dimensions.find(({ id }) => id === dimension),
      'its dimension',
    ).statement,
    camps: { low: camp(camps.low), high: camp(camps.high) },
    crux: crux.text,
    passage: { quote, where },
  };
}
