// One agent's turn: it drafts the pathways that it lacks, and then reads for their links. No other agent's work is in it.
import { unique } from '@shared/collections';
import { required } from '@shared/errors';
import { listed } from '@shared/format';
import { modelKey } from '@shared/model';
import { planOf } from '@shared/pathways/of-run';
import type { AssessTask, Call, Transcript } from '@shared/run/entries';
import pLimit from 'p-limit';
import { InvalidReply } from '../models/requests/reply-format';
import { isSamePrompt } from '../models/requests/retry-note';
import { type Asking, Excerpts, agentOf, doneCalls, draftsLeft, readsLeft } from '../plan';
import { type TaskEnd, askWithRetries } from './attempts';
import type { TaskPlan } from './one-reply';
import type { Session } from './session';
import { type Turn, runTurn } from './turn';
import { readTranscript } from '../store/entries';
import { readLog, runExists } from '../store/runs';

/** The same agent's replies in the run that this one follows, if the same model gave them. */
function earlierReplies(
  { app, record }: Session,
  task: AssessTask,
  isPlanner: boolean,
): { call: Call; transcript: Transcript }[] {
  const { reuses } = planOf(record.inputs);
  if (!reuses || task.repeat > 0 || !runExists(app.db, reuses)) return [];
  const earlier = readLog(app.db, reuses);
  const [then, now] = [earlier.inputs, record.inputs].map(({ plan, agents }) =>
    modelKey((isPlanner ? plan?.planner : undefined) ?? agents.find(({ id }) => id === task.agent)?.model ?? null),
  );
  return (then === now ? doneCalls({ ...earlier, passages: [] }, task) : []).flatMap((call) => {
    const transcript = readTranscript(app.db, reuses, call.id);
    return transcript ? { call, transcript } : [];
  });
}

function reuse(session: Session, { step }: Asking, earlier: ReturnType<typeof earlierReplies>): boolean {
  const { call, transcript } = earlier.findLast((each) => isSamePrompt(each.transcript, step.prompt)) ?? {};
  if (!call || !transcript) return false;
  const { task, seed, transcript_hash } = call;
  const unasked = {
    task,
    seed,
    transcript_hash,
    state: 'done',
    cause: null,
    pid: null,
    seconds: 0,
    usage: null,
    assessment: null,
  } as const;
  const own = {
    notes: [],
    step: { name: step.name },
    shown: step.shown.map(({ id }) => id),
    ...(step.spans && { spans: step.spans }),
    reused_from: session.record.inputs.plan?.reuses,
  };
  try {
    const stored = step.format.read(transcript.reply, transcript.odds);
    session.commit({ kind: 'call', ...unasked, ...own, ...stored }, transcript);
    return true;
  } catch (error) {
    if (error instanceof InvalidReply) return false;
    throw error;
  }
}

interface Failure extends TaskEnd {
  asking: Asking;
}

/** An unusable reply costs its own links. A time-out or a fault of the server would meet the next request too. */
function endsTurn({ problem }: Failure): boolean {
  return problem !== 'invalid' && problem !== 'too_long';
}

/** Asks for what is left, round by round, since an answer may call for more: a draft after its scope, a figure's parts after it. */
async function askUntilDone(
  turn: Turn,
  plan: TaskPlan,
  left: () => Asking[],
  failures: Failure[],
  isPlanner: boolean,
): Promise<void> {
  const { session } = turn;
  const earlier = earlierReplies(session, plan.task, isPlanner);
  const tried = new Set<string>();
  const sideBySide = pLimit(1);
  const mayGoOn = (): boolean => !session.signal.aborted && !failures.some(endsTurn);
  const untried = (): Asking[] => left().filter(({ step, about }) => !tried.has(about + step.prompt.user));
  for (let round = untried(); round.length > 0 && mayGoOn(); round = untried()) {
    sideBySide.concurrency = turn.callsAtOnce;
    const ask = async (asking: Asking): Promise<void> => {
      const { step, about } = asking;
      tried.add(about + step.prompt.user);
      sideBySide.concurrency = turn.callsAtOnce;
      if (!mayGoOn() || reuse(session, asking, earlier)) return;
      const end = await askWithRetries(turn, {
        ...plan,
        step: step.name,
        request: (timesTooLong) => (timesTooLong === 0 ? step : null),
        store: (stored) => stored,
      });
      if (end.state !== 'done') failures.push({ ...end, asking });
    };
    await session.all(round.map((asking) => sideBySide(ask, asking)));
  }
}

function causeOf(failures: Failure[]): string {
  const worst = failures.find(endsTurn) ?? required(failures[0], 'the failure');
  const subjects = unique(failures.flatMap(({ asking }) => asking.about)).map((about) => `“${about}”`);
  const named = listed(subjects.length > 4 ? [...subjects.slice(0, 3), `${subjects.length - 3} more`] : subjects);
  return `At the step “${worst.asking.step.name}”: ${worst.cause} No answer was taken for ${named}${endsTurn(worst) ? ', or for what was still to ask' : ''}.`;
}

export async function takeTurn(session: Session, plan: TaskPlan): Promise<void> {
  const { record, signal } = session;
  const { task } = plan;
  const { planner } = planOf(record.inputs);
  const { model } = agentOf(record.inputs, task.agent);
  const excerpts = new Excerpts(record.passages);
  const [drafts, reads] = [(): Asking[] => draftsLeft(record, task), (): Asking[] => readsLeft(record, task, excerpts)];
  const [ofPlanner, ofReader]: [Failure[], Failure[]] = [[], []];

  if (planner && drafts().length > 0)
    await runTurn(session, planner, 'planner', (turn) =>
      askUntilDone(turn, { ...plan, purpose: `${plan.purpose}, planner` }, drafts, ofPlanner, true),
    );
  if (model && ((!planner && drafts().length > 0) || reads().length > 0))
    await runTurn(session, model, 'reader', async (turn) => {
      if (!planner) await askUntilDone(turn, plan, drafts, ofReader, true);
      await askUntilDone(turn, plan, reads, ofReader, false);
    });
  const failures = [...ofPlanner, ...ofReader];
  if (signal.aborted && (failures.length > 0 || drafts().length + reads().length > 0)) return;
  const state = (failures.find(endsTurn) ?? failures[0])?.state ?? 'done';
  session.commit({
    kind: 'turn_end',
    agent: task.agent,
    repeat: task.repeat,
    state,
    cause: failures.length > 0 ? causeOf(failures) : null,
  });
}
