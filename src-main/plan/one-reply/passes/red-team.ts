import { dimensionKey } from '@shared/case';
import type { Challenge } from '@shared/passes';
import type { Citation } from '@shared/quotes/evidence';
import type { MapRow, Position } from '@shared/map/map';
import { targetInWords } from '@shared/run/wording';
import { z } from 'zod';
import { inline } from '../../../models/requests/prompt-text';
import { citationsOf } from '../../../models/requests/reply-format';
import { campAgents, dimensionUnits } from './material';
import { type PassInput, type Question, type Unit, question } from './unit';

function challengeQuestion(row: MapRow, index: number, target: Challenge['target'], agents: string[]): Question {
  return question({
    key: `${dimensionKey(index)}_${target}`,
    about: `on ${inline(row.name)}, challenge ${targetInWords({ target, agents })}`,
    replyTokens: 340,
    schema: (wire) => {
      const grounds = z.object({ summary: z.string(), quotations: citationsOf(wire, 2) });
      return z.object({
        assumption: z.string(),
        evidence_for: grounds,
        evidence_against: grounds,
        strength: z.enum(['strong', 'weak']),
      });
    },
    toNote: (answer, check) => {
      const checked = ({
        summary,
        quotations,
      }: {
        summary: string;
        quotations: Citation[];
      }): Challenge['evidence_for'] => ({
        summary,
        evidence: quotations.map(check),
      });
      const grounds = {
        evidence_for: checked(answer.evidence_for),
        evidence_against: checked(answer.evidence_against),
      };
      return { kind: 'challenge', dimension: row.dimension, target, agents, ...answer, ...grounds };
    },
  });
}

function challengesOf(row: MapRow, index: number, positions: Position[]): Question[] {
  const targets: [Challenge['target'], string[]][] = row.camps
    ? [
        ['low', campAgents(row, 'low', positions)],
        ['high', campAgents(row, 'high', positions)],
      ]
    : [['consensus', positions.map(({ agent }) => agent)]];
  return targets
    .filter(([, agents]) => agents.length > 0)
    .map(([target, agents]) => challengeQuestion(row, index, target, agents));
}

export function redTeamUnits(input: PassInput): Unit[] {
  return input.map.flatMap((row, index) =>
    row.category === 'contested' || row.category === 'consensus'
      ? dimensionUnits(input, row, index, (positions) => ({ questions: challengesOf(row, index, positions) }))
      : [],
  );
}
