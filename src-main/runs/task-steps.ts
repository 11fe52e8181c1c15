// The requests of a task that takes several. They come from the frozen inputs and the agent's own replies, nothing else.
import type { Assessment } from '@shared/assessment';
import { dimensionKey } from '@shared/case';
import { chunks } from '@shared/collections';
import { required } from '@shared/errors';
import type { AssessTask, RunRecord } from '@shared/run/entries';
import type { RunAgent } from '@shared/run/inputs';
import { batchesOf } from '@shared/run/tasks';
import { parameterLines } from '../agents/request';
import { type Wants, assessDimension } from '../agents/steps/dimension';
import { Sentences } from '../agents/steps/sentences';
import { type Steps, ask, isBrief } from '../agents/steps/step';
import { agentOf, assessmentRequest, passagesById } from './assessment-request';

type Frozen = Omit<RunRecord, 'entries'>;

const indexes = new WeakMap<RunAgent, Sentences>();

/** Pinned and best-ranked passages come first. The brief is the shock, and no evidence about the entity. */
function sentencesOf({ inputs, passages }: Frozen, agent: RunAgent): Sentences {
  const make = (): Sentences => {
    const byId = new Map(passages.map((passage) => [passage.id, passage]));
    const own = [...agent.supplement, ...inputs.core].flatMap((id) => byId.get(id) ?? []);
    return new Sentences(
      own.filter((passage) => !isBrief(passage)),
      agent.supplement.slice(0, agent.pinned),
    );
  };
  const sentences = indexes.get(agent) ?? make();
  indexes.set(agent, sentences);
  return sentences;
}

/** In steps, a task is one dimension. */
export function* dimensionSteps(record: Frozen, task: AssessTask, wants: Wants): Steps<Assessment> {
  const { inputs, passages } = record;
  const agent = agentOf(inputs, task.agent);
  const dimension = required(inputs.case.dimensions[task.batch], 'the dimension');
  const evidence = inputs.evidence?.find((each) => each.dimension === dimension.id);
  const subject = {
    instructions: inputs.instructions,
    case: inputs.case,
    core: passagesById(passages, inputs.core),
    agent,
    dimension,
    chosen: evidence?.passages ?? [],
    wanted: evidence?.facts ?? [],
    parameters: parameterLines(inputs.case.scenario, task.variant),
    get sentences(): Sentences {
      return sentencesOf(record, agent);
    },
  };
  const { answer, other_risks } = yield* assessDimension(subject, wants);
  return { dimensions: { [dimensionKey(task.batch)]: answer }, other_risks, blind_spots: [] };
}

/** One reply's dimensions, asked for in several, for a server that cannot take the schema of them all. */
export function* partSteps(record: Frozen, task: AssessTask, supplement: string[], count: number): Steps<Assessment> {
  const batch = required(batchesOf(record.inputs)[task.batch], 'the batch');
  const parts = chunks(batch, Math.ceil(batch.length / count));
  const whole: Assessment = { dimensions: {}, other_risks: [], blind_spots: [] };
  for (const [index, part] of parts.entries()) {
    const reply = yield* ask({
      name: `part ${index + 1} of ${parts.length}`,
      ...assessmentRequest(record, task, supplement, part),
    });
    Object.assign(whole.dimensions, reply.dimensions);
    whole.other_risks.push(...reply.other_risks);
    whole.blind_spots.push(...reply.blind_spots);
  }
  return whole;
}
