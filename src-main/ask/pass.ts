import { Refusal } from '@shared/errors';
import { PASS_NAMES, type PassId } from '@shared/passes';
import type { Revision, Task } from '@shared/run/entries';
import { missingTasks } from '@shared/run/tasks';
import { type TaskEnd, askWithRetries } from './attempts';
import type { Session } from './session';
import { runTurn } from './turn';
import { type PassPart, passModel, passSteps, planPass } from '../plan';

async function runParts(session: Session, revision: Revision, pass: PassId): Promise<TaskEnd> {
  const { record } = session;
  if (!record.inputs.model || record.inputs.model.asking?.decides) return { state: 'done', cause: null };
  const steps = record.inputs.plan && passSteps(record, revision, pass);
  const parts: PassPart[] = steps?.map((step) => () => step) ?? planPass(record, revision, pass);
  const ends = await session.all(
    parts.map(async (request, part): Promise<TaskEnd> => {
      const task: Task = { kind: 'pass', pass, revision: revision.id, part, parts: parts.length };
      if (missingTasks(record, [task]).length === 0) return { state: 'done', cause: null };
      const model = passModel(record, pass);
      return runTurn(session, model, 'one request', (turn) =>
        askWithRetries(turn, {
          task,
          owner: pass,
          step: steps?.[part]?.name,
          purpose: PASS_NAMES[pass],
          seed: record.inputs.settings.seed + part,
          request: (timesTooLong) => (timesTooLong > (steps ? 0 : 1) ? null : request(timesTooLong === 0)),
          store: (notes) => ({ notes }),
        }),
      );
    }),
  );
  return ends.find((end) => end.state !== 'done') ?? { state: 'done', cause: null };
}

/** Asks for the parts of a pass that are missing. With nothing to work on, a pass is done without a call. */
export async function runPass(session: Session, revision: Revision, pass: PassId): Promise<void> {
  session.show(pass, { owner: pass, state: 'waiting', detail: 'waiting its turn', pid: null });
  const end = await runParts(session, revision, pass).catch((error: unknown): TaskEnd => {
    if (error instanceof Refusal) return { state: 'failed', cause: error.message };
    throw error;
  });
  session.commit({ kind: 'pass_end', pass, revision: revision.id, ...end });
  session.show(pass, null);
}
