// With pathways, code assembles a pass's notes from the scores, and the model is asked one small thing for each.
import type { Case } from '@shared/case';
import type { Passage } from '@shared/document';
import type { MapRow } from '@shared/map/map';
import type { PassId, PassNote } from '@shared/passes';
import type { Revision } from '@shared/run/entries';
import type { z } from 'zod';
import { readJson } from '../../../models/requests/reply-format';
import { type Step, caseLines, replyLike, tagged } from '../../../models/requests/step';
import { unsourcedFigures } from '../../one-reply/unsourced';

export interface PassScene {
  case: Case;
  instructions: Record<PassId, string>;
  map: MapRow[];
  revision: Pick<Revision, 'candidates' | 'predictions' | 'aggregator'>;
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
  /** `kept` gives a model's words, or nothing if they cannot stand beside the figures. */
  toNotes: (answer: Answer, kept: (words: string) => string) => PassNote[];
}

const REPLY_TOKENS = 200;
/** Code says what the scores are. A model that speaks of them can only repeat or contradict it. */
const ABOUT_SCORES = /\b(scores?|scored|consensus|contested|spread of)\b/i;

export function passStepOf<Answer extends object>(scene: PassScene, question: PassQuestion<Answer>): PassStep {
  const { pass, name, lines, schema, cites = [], toNotes } = question;
  const common = `${tagged('case', caseLines(scene.case))}\n\n`;
  const example = replyLike(question.example);
  // A small model may copy a field's description instead of filling it in, or make a figure up.
  const kept = (words: string): string =>
    example.includes(`"${words}`) || ABOUT_SCORES.test(words) || unsourcedFigures([words], [common, ...lines]).unsourced
      ? ''
      : words.trim();
  return {
    name,
    prompt: {
      system: `${common}Pass: ${pass}\n${scene.instructions[pass].trim()}`,
      user: [`Step: ${name}`, ...lines, example].join('\n'),
    },
    commonLength: common.length,
    shown: scene.passages.filter(({ id }) => cites.includes(id)),
    replyTokens: REPLY_TOKENS,
    format: { wire: () => schema, read: (text) => toNotes(readJson(text, schema), kept) },
  };
}
