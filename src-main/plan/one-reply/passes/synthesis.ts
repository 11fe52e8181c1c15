import { dimensionKey } from '@shared/case';
import type { MapRow, Position } from '@shared/map/map';
import { z } from 'zod';
import { inline } from '../../../models/requests/prompt-text';
import { listOf } from '../../../models/requests/reply-format';
import { campAgents, dimensionUnits } from './material';
import { type PassInput, type Question, type Unit, question } from './unit';

function cruxQuestion(row: MapRow, index: number, positions: Position[]): Question {
  const agents = { low: campAgents(row, 'low', positions), high: campAgents(row, 'high', positions) };
  return question({
    key: dimensionKey(index),
    about: `on ${inline(row.name)}: each camp’s chain in full sentences, the crux as a yes-or-no question, and what to watch for`,
    replyTokens: 380,
    schema: (wire) => {
      const steps = listOf(z.string(), wire, 4, 2);
      return z.object({
        low_chain: steps,
        high_chain: steps,
        crux: z.string(),
        watch_for: listOf(z.string(), wire, 3, 1),
      });
    },
    toNote: ({ low_chain, high_chain, crux, watch_for }) => ({
      kind: 'synthesis',
      dimension: row.dimension,
      low: agents.low.length > 0 ? { agents: agents.low, steps: low_chain } : null,
      high: agents.high.length > 0 ? { agents: agents.high, steps: high_chain } : null,
      crux,
      watch_for,
    }),
  });
}

export function synthesisUnits(input: PassInput): Unit[] {
  return input.map.flatMap((row, index) =>
    row.camps
      ? dimensionUnits(input, row, index, (positions) => ({ questions: [cruxQuestion(row, index, positions)] }), true)
      : [],
  );
}
