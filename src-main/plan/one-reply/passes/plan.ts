// Lays a pass's work out over as few calls as its model's context allows. Work is split, never cut.
import { sum, unique } from '@shared/collections';
import type { Passage } from '@shared/document';
import { Refusal, required } from '@shared/errors';
import { thousands } from '@shared/format';
import type { Model } from '@shared/model';
import type { PassId, PassNote } from '@shared/passes';
import { evidenceChecker } from '@shared/quotes/check';
import type { Revision, RunRecord } from '@shared/run/entries';
import { computeMap } from '@shared/map/map';
import { repliesOf } from '@shared/run/revisions';
import { z } from 'zod';
import { estimateTokens, inline, passageLine, passageTokens } from '../../../models/requests/prompt-text';
import { type Strictness, readJson } from '../../../models/requests/reply-format';
import { caseBlock, passagesBlock, promptTokens } from '../request';
import { type Prompt } from '../../../models/requests/prompt-text';
import type { ModelRequest } from '../../../models/requests/reply-format';
import { passagesById } from '../assessment-request';
import { usableTokens } from '../../budget';
import { mapLine, wholeDimension } from './material';
import { redTeamUnits } from './red-team';
import { scannerUnits } from './scanner';
import { supervisorUnits } from './supervisor';
import { synthesisUnits } from './synthesis';
import type { PassInput, Question, Unit } from './unit';

const PASSES: Record<PassId, { agent?: string; units: (input: PassInput) => Unit[] }> = {
  synthesis: { agent: 'ST', units: synthesisUnits },
  red_team: { agent: 'RT', units: redTeamUnits },
  scanner: { units: scannerUnits },
  supervisor: { units: supervisorUnits },
};

/** The whole map heads every call unless it would take more of the context than this. Each unit has its own rows. */
const MAP_SHARE = 0.1;

export function passModel({ inputs }: RunRecord, pass: PassId): Model {
  return inputs.agents.find(({ id }) => id === PASSES[pass].agent)?.model ?? required(inputs.model, 'the model');
}

function questionLine({ key, about }: Question): string {
  return `${key}: ${about}`;
}

function tokensOf(units: Unit[]): number {
  const asked = units
    .flatMap((unit) => unit.questions)
    .map((each) => each.replyTokens + estimateTokens(questionLine(each)) + 1);
  return sum(units.map((unit) => estimateTokens(unit.text) + 2)) + sum(asked);
}

function pack(units: Unit[], room: number): Unit[][] {
  const parts: Unit[][] = [];
  const keysOf = (some: Unit[]): string[] => some.flatMap((unit) => unit.questions.map(({ key }) => key));
  for (const unit of units) {
    const part = parts.at(-1);
    const clashes = keysOf(part ?? []).some((key) => keysOf([unit]).includes(key));
    if (part && !clashes && tokensOf([...part, unit]) <= room) part.push(unit);
    else parts.push([unit]);
  }
  return parts;
}

/** The rest of what the agents said, for a pass that has room for all of it. */
function background(record: RunRecord, input: PassInput, units: Unit[]): Unit[] {
  const dimensions = input.map.map(wholeDimension);
  const heads = new Set(units.map((unit) => unit.text.split('\n', 1)[0]));
  const besides = repliesOf(record, input.revision).flatMap(({ task, assessment }) => [
    ...(assessment?.other_risks ?? []).map(
      (risk) => `- ${task.agent} also sees, scored ${risk.score}: ${inline(risk.name)}`,
    ),
    ...(assessment?.blind_spots ?? []).map((spot) => `- ${task.agent} cannot see: ${inline(spot)}`),
  ]);
  return [
    ...dimensions.filter((unit) => !heads.has(unit.text.split('\n', 1)[0])),
    { text: ['## Outside the dimensions', ...unique(besides)].join('\n'), passages: [], questions: [] },
  ];
}

function replyFormat(questions: Question[], shown: Passage[]): ModelRequest<PassNote[]>['format'] {
  const schema = (wire: Strictness): z.ZodType<Record<string, unknown>> =>
    z.object(Object.fromEntries(questions.map((each) => [each.key, each.schema(wire)])));
  return {
    wire: schema,
    read: (text) => {
      const answers = readJson(text, schema(null));
      const check = evidenceChecker(shown);
      return questions.map((each) => each.toNote(answers[each.key], check));
    },
  };
}

/** A part of a pass. Once it has proved too long, it goes without the whole passages that only filled spare room. */
export type PassPart = (withPassages: boolean) => ModelRequest<PassNote[]>;

export function planPass(record: RunRecord, revision: Revision, pass: PassId): PassPart[] {
  const { inputs, passages } = record;
  const model = passModel(record, pass);
  const map = computeMap(inputs, repliesOf(record, revision));
  const core = passagesById(passages, inputs.core);
  const mapBlock = ['<map>', ...map.map(mapLine), '</map>'].join('\n');
  const system = [`Pass: ${pass}`, inputs.pass_prompts[pass].trim(), caseBlock(inputs.case, core, null)].join('\n\n');
  const promptOf = (units: Unit[], whole: Passage[]): Prompt => ({
    system,
    user: [
      ...(estimateTokens(mapBlock) <= MAP_SHARE * usableTokens(model) ? [mapBlock] : []),
      ['<material>', ...units.map((unit) => unit.text), '</material>'].join('\n\n'),
      passagesBlock(whole),
      [
        'Reply in compact JSON on one line, with these keys:',
        ...units.flatMap((unit) => unit.questions.map(questionLine)),
      ].join('\n'),
    ].join('\n\n'),
  });
  const room = usableTokens(model) - promptTokens(promptOf([], []));

  const passageText = (id: string): string => passageLine(required(passagesById(passages, [id])[0], `passage ${id}`));
  const input: PassInput = { map, revision, passageText, fits: (unit) => tokensOf([unit]) <= room };
  const units = PASSES[pass].units(input);
  const largest = Math.max(0, ...units.map((unit) => tokensOf([unit])));
  if (units.length > 0 && largest > room) {
    const sizes = `needs about ${thousands(largest)} tokens, and the context has room for ${thousands(Math.max(0, room))}`;
    throw new Refusal(`Its smallest step ${sizes}. Run the case again with a larger context.`);
  }
  const everything = [...units, ...background(record, input, units)];
  const parts = units.length > 0 && tokensOf(everything) <= room ? [everything] : pack(units, room);

  return parts.map((part) => (withPassages) => {
    const quoted = passagesById(
      passages,
      part.flatMap((unit) => unit.passages),
    ).filter((passage) => !core.includes(passage));
    let spare = withPassages ? room - tokensOf(part) : 0;
    const whole = quoted.filter((passage) => {
      if (passageTokens(passage) > spare || part.some((unit) => unit.text.includes(passageLine(passage)))) return false;
      spare -= passageTokens(passage);
      return true;
    });
    const questions = part.flatMap((unit) => unit.questions);
    const shown = [...core, ...quoted];
    const replyTokens = Math.max(100, sum(questions.map((each) => each.replyTokens)));
    return {
      prompt: promptOf(part, whole),
      commonLength: system.length,
      shown,
      replyTokens,
      format: replyFormat(questions, shown),
    };
  });
}
