// Derives each result again from the raw replies, and checks that the prompts held what the result quotes.
import type { Assessment } from '@shared/assessment';
import { dimensionKey } from '@shared/case';
import { evidenceChecker } from '@shared/quotes/check';
import { evidenceOfCall } from '@shared/run/citations';
import { type Call, type Transcript, entriesOf } from '@shared/run/entries';
import { LEFT_OUT, fillings } from '@shared/run/gaps';
import { RULES_VERSION } from '@shared/run/inputs';
import { type AssessCall, assessCalls, batchesOf, taskKey } from '@shared/run/tasks';
import { z } from 'zod';
import { assessmentFormat } from '../../../agents/reply';
import { InvalidReply, readJson } from '../../../agents/reply-format';
import { LIKELIHOODS, scoreOf } from '../../../agents/steps/score';
import { passagesById } from '../../../runs/assessment-request';
import { replayTask } from '../../../runs/replay';
import { recordFor } from '../../../runs/without-evidence';
import type { Bundle } from '../bundle';
import { altered, callInWords, lettersOf } from './contradiction';
import { answerBehind } from './pass-notes';

type Transcripts = Map<string, Transcript>;

/** Whether all that `stored` says is in `derived`. A later release may derive more. */
function isBorneOut(stored: unknown, derived: unknown, hasGaps: boolean): boolean {
  if (typeof stored === 'string' && typeof derived === 'string')
    return hasGaps ? fillings(stored, derived) !== null : stored === derived;
  if (typeof stored !== 'object' || typeof derived !== 'object' || !stored || !derived) return stored === derived;
  if (Array.isArray(stored) && !(Array.isArray(derived) && derived.length === stored.length)) return false;
  const fields = new Map<string, unknown>(Object.entries(derived));
  return Object.entries(stored).every(([key, value]) => isBorneOut(value, fields.get(key), hasGaps));
}

/** What the model wrote. The verdicts on its quotations are code's, and are checked apart. */
function asWritten({ dimensions, ...rest }: Assessment): object {
  const answers = Object.entries(dimensions).toSorted(([a], [b]) => a.localeCompare(b));
  return {
    ...rest,
    answers: answers.map(([key, answer]) =>
      answer.status === 'assessed'
        ? {
            key,
            ...answer,
            evidence: answer.evidence.map(({ quote, passage, reanchored_from }) => [quote, reanchored_from ?? passage]),
          }
        : { key, ...answer },
    ),
  };
}

function isByTodaysRules({ inputs }: Bundle): boolean {
  return inputs.rules === RULES_VERSION;
}

/** Null when it cannot be derived here. */
function derivedAssessment(bundle: Bundle, call: AssessCall, transcripts: Transcripts): Assessment | null {
  const { inputs, passages } = recordFor(bundle, call.task);
  if (call.step) return isByTodaysRules(bundle) ? replayTask(bundle, call, (id) => transcripts.get(id)) : null;
  const [transcript, batch] = [transcripts.get(call.id), batchesOf(inputs)[call.task.batch] ?? []];
  const format = assessmentFormat(
    batch.map(dimensionKey),
    inputs.case.scenario.horizon_days,
    passagesById(passages, call.shown),
  );
  return transcript ? format.read(transcript.reply) : null;
}

/** Where today's prompts are not the file's, a turn cannot be replayed. Its score must still be its verdict's. */
function scoreFollows(bundle: Bundle, { task, assessment }: AssessCall, transcripts: Transcripts): boolean {
  const verdict = assessCalls(bundle).findLast(
    (call) => call.state === 'done' && call.step?.name === 'verdict' && taskKey(call.task) === taskKey(task),
  );
  const [transcript, answer] = [transcripts.get(verdict?.id ?? ''), assessment?.dimensions[dimensionKey(task.batch)]];
  if (!transcript || !isByTodaysRules(bundle)) return true;
  const { likelihood } = readJson(transcript.reply, z.object({ likelihood: z.enum(LIKELIHOODS) }));
  return (
    answer?.status === 'assessed' &&
    answer.score === scoreOf({ choice: likelihood, odds: transcript.odds ?? null }).score
  );
}

function assessmentFollows(bundle: Bundle, call: AssessCall, transcripts: Transcripts): boolean | null {
  const derived = call.assessment && derivedAssessment(bundle, call, transcripts);
  if (!call.assessment) return null;
  if (!derived) return scoreFollows(bundle, call, transcripts) ? null : false;
  const [stored, again, hasGaps] = [asWritten(call.assessment), asWritten(derived), call.redacted_from !== undefined];
  return (
    isBorneOut(stored, again, hasGaps) && (hasGaps || !isByTodaysRules(bundle) || isBorneOut(again, stored, false))
  );
}

function notesFollow({ inputs }: Bundle, call: Call, transcript: Transcript | undefined): boolean | null {
  if (!transcript) return null;
  const reply = readJson(transcript.reply, z.record(z.string(), z.unknown()));
  const answers = call.notes.map((note) => answerBehind(note, inputs));
  const [, questions = ''] = transcript.user.split(/with these keys:\n(?![^]*with these keys:\n)/);
  const asked = questions.match(/^\w+(?=: )/gm) ?? [];
  return (
    asked.every((key) => answers.some(([answered]) => answered === key)) &&
    answers.every(([key, answer]) => isBorneOut(answer, reply[key], call.redacted_from !== undefined))
  );
}

/** Only today's rules can be run again. A step's quotations are attached by code, and come back with its replay. */
function checkVerdicts(bundle: Bundle, call: Call): void {
  const { passages } = call.task.kind === 'assess' ? recordFor(bundle, call.task) : bundle;
  const shown = passagesById(passages, call.shown);
  const evidence = evidenceOfCall(call).filter(({ quote }) => !quote.includes(LEFT_OUT));
  if (!isByTodaysRules(bundle) || call.step || evidence.length === 0) return;
  const isWhole = shown.every(({ withheld }) => withheld === undefined);
  const check = evidenceChecker(shown);
  for (const { passage, quote, verified } of evidence.filter((each) => each.verified || isWhole))
    if (check({ passage, quote }).verified !== verified)
      throw altered(`${callInWords(call)} has the wrong verdict on “${quote.slice(0, 60)}”`);
}

/** What an agent's prompts must have held, whatever their wording: the statements it scored, and the words it cites. */
function mustHaveSeen(bundle: Bundle, call: AssessCall): string[] {
  const { inputs, passages } = recordFor(bundle, call.task);
  const scored = inputs.case.dimensions.filter(
    (_, index) => call.assessment?.dimensions[dimensionKey(index)]?.status === 'assessed',
  );
  const texts = new Map(passages.map(({ id, text }) => [id, text]));
  const cited = evidenceOfCall(call).flatMap(({ spans }) =>
    spans.map(({ passage, start, end }) => texts.get(passage)?.slice(start, end) ?? ''),
  );
  return [
    ...scored.map(({ statement }) => statement),
    ...(call.step ? cited : call.shown.map((id) => texts.get(id) ?? '')),
  ];
}

function checkPrompts(bundle: Bundle, transcripts: Transcripts): void {
  for (const calls of Map.groupBy(assessCalls(bundle), ({ task, step, id }) => (step ? task.agent : id)).values()) {
    const sent = calls.map(({ id }) => transcripts.get(id));
    if (sent.includes(undefined)) continue;
    const prompts = lettersOf([...new Set(sent.flatMap((each) => [each?.system, each?.user]))].join(' '));
    const unseen = calls.find(
      (call) => call.assessment && mustHaveSeen(bundle, call).some((text) => !prompts.includes(lettersOf(text))),
    );
    if (unseen) throw altered(`${callInWords(unseen)} rests on words that were not in its prompt`);
  }
}

function follows(bundle: Bundle, call: Call, transcripts: Transcripts): boolean | null {
  try {
    if (call.state !== 'done') return call.assessment === null && call.notes.length === 0 ? null : false;
    const { task } = call;
    // The first rules had no steps.
    if (call.step && bundle.inputs.rules === undefined) return false;
    if (task.kind === 'pass') return call.assessment === null && notesFollow(bundle, call, transcripts.get(call.id));
    if (!bundle.inputs.agents.some(({ id }) => id === task.agent) || !batchesOf(bundle.inputs)[task.batch])
      return false;
    return call.notes.length === 0 && assessmentFollows(bundle, { ...call, task }, transcripts);
  } catch (error) {
    if (error instanceof InvalidReply) return false;
    throw error;
  }
}

/** Returns the ids of the calls whose whole result was derived again. */
export function checkReplies(bundle: Bundle, onProgress: (fraction: number) => void): string[] {
  const transcripts: Transcripts = new Map(bundle.transcripts.map(({ call, ...transcript }) => [call, transcript]));
  const calls = entriesOf(bundle, 'call');
  const checked = calls.filter((call, index) => {
    if (index % 50 === 0) onProgress(index / calls.length);
    const verdict = follows(bundle, call, transcripts);
    if (verdict === false) throw altered(`${callInWords(call)} does not follow from its raw reply`);
    checkVerdicts(bundle, call);
    return verdict === true && call.redacted_from === undefined;
  });
  checkPrompts(bundle, transcripts);
  return checked.map(({ id }) => id);
}
