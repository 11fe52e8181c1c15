// In steps, code assembles a pass's notes from the agents' checks, and the model is asked one small thing for each.
import type { Case } from '@shared/case';
import type { Passage } from '@shared/document';
import type { MapRow } from '@shared/map/map';
import type { Candidate, PassId, PassNote } from '@shared/passes';
import type { z } from 'zod';
import { readJson } from '../../../agents/reply-format';
import { type Step, caseLines, replyLike, tagged, withoutEchoes } from '../../../agents/steps/step';

export interface PassScene {
  case: Case;
  instructions: Record<PassId, string>;
  map: MapRow[];
  candidates: Candidate[];
  /** All but the scenario’s. */
  passages: Passage[];
}

export type PassStep = Step<PassNote[]>;

interface PassQuestion<Answer> {
  pass: PassId;
  name: string;
  lines: string[];
  example: Record<string, unknown>;
  schema: z.ZodType<Answer>;
  /** The passages that its notes may cite. */
  cites?: string[];
  toNotes: (answer: Answer) => PassNote[];
}

const REPLY_TOKENS = 260;

export function passStepOf<Answer extends object>(scene: PassScene, question: PassQuestion<Answer>): PassStep {
  const { pass, name, lines, schema, cites = [], toNotes } = question;
  const common = `${tagged('case', caseLines(scene.case))}\n\n`;
  const example = replyLike(question.example);
  return {
    name,
    prompt: {
      system: `${common}Pass: ${pass}\n${scene.instructions[pass].trim()}`,
      user: [`Step: ${name}`, ...lines, example].join('\n'),
    },
    commonLength: common.length,
    shown: scene.passages.filter(({ id }) => cites.includes(id)),
    replyTokens: REPLY_TOKENS,
    format: { wire: () => schema, read: (text) => toNotes(withoutEchoes(readJson(text, schema), example)) },
  };
}
