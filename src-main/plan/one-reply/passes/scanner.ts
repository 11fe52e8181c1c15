import { FINDING_NAMES } from '@shared/passes';
import type { Citation } from '@shared/quotes/evidence';
import { z } from 'zod';
import { inline } from '../../../models/requests/prompt-text';
import { type Strictness, citationsOf } from '../../../models/requests/reply-format';
import { type PassInput, type Unit, question } from './unit';

interface Explained {
  evidence?: Citation[];
  explanation: string;
  material: boolean;
}

/** A candidate may quote only its own passages. Offered more, a model explains the next one's, or quotes its title. */
function findingSchema(wire: Strictness, passages: string[]): z.ZodType<Explained> {
  const verdict = { explanation: z.string(), material: z.boolean() };
  if (!wire) return z.object({ evidence: citationsOf(null, 2).optional(), ...verdict });
  if (passages.length === 0) return z.object(verdict);
  return z.object({ evidence: citationsOf({ passages: wire.passages && passages }, 2), ...verdict });
}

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
        about: `explain "${inline(title)}"${passages.length > 0 ? `, from ${passages.join(' and ')}` : ''}`,
        replyTokens: 200,
        schema: (wire) => findingSchema(wire, passages),
        toNote: (answer, check) => ({
          kind: 'finding',
          candidate: id,
          ...answer,
          evidence: (answer.evidence ?? []).map(check),
        }),
      }),
    ],
  }));
}
