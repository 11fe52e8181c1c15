import { FINDING_NAMES } from '@shared/passes';
import { z } from 'zod';
import { inline } from '../../agents/prompt-text';
import { citationsOf } from '../../agents/reply-format';
import { type PassInput, type Unit, question } from './unit';

export function scannerUnits({ revision, passageText }: PassInput): Unit[] {
  return revision.candidates.map(({ id, kind, title, basis, passages, risks }) => ({
    text: [
      `## ${id} (${FINDING_NAMES[kind].toLowerCase()}): ${inline(title)}`,
      inline(basis),
      ...risks.map(
        (risk) => `- ${risk.agent} scores ${risk.score}, days ${risk.from_day} to ${risk.to_day}: ${inline(risk.name)}`,
      ),
      ...passages.map(passageText),
    ].join('\n'),
    passages,
    questions: [
      question({
        key: id,
        about: `explain "${inline(title)}"`,
        replyTokens: 200,
        schema: (wire) => z.object({ evidence: citationsOf(wire, 2), explanation: z.string(), material: z.boolean() }),
        toNote: (answer, check) => ({
          kind: 'finding',
          candidate: id,
          ...answer,
          evidence: answer.evidence.map(check),
        }),
      }),
    ],
  }));
}
