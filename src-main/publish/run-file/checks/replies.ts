// Derives each result again from the raw replies, and checks that the prompts held what the result quotes.
import type { Assessment } from '@shared/assessment';
import { dimensionKey } from '@shared/case';
import { required } from '@shared/errors';
import { figureSentence } from '@shared/figures/sentences';
import { evidenceChecker } from '@shared/quotes/check';
import { evidenceOfCall } from '@shared/run/citations';
import { type Call, type Transcript, entriesOf, hasResult } from '@shared/run/entries';
import { LEFT_OUT, fillings } from '@shared/run/gaps';
import { methodOf } from '@shared/run/inputs';
import { rulesOf } from '@shared/run/later-steps';
import { type AssessCall, assessCalls, batchesOf, taskKey } from '@shared/run/tasks';
import { z } from 'zod';
import { assessmentFormat, givenTexts, passagesById } from '../../../plan';
import { InvalidReply, readJson } from '../../../models/requests/reply-format';
import { recordFor, replayParts } from '../../../ask';
import type { Bundle } from '../bundle';
import { altered, callInWords, lettersOf } from './contradiction';
import { stepFollows } from './readings';
import { stepNotesFollow } from './step-notes';
import { EARLIER_STEPS, type Exchange, stepCalls, verdictFollows } from './earlier-steps';
import { answerBehind } from './pass-notes';

type Transcripts = Map<string, Transcript>;

/** The first version of the rules that judges a quotation as today's do. */
const QUOTATION_RULES_SINCE = 3;
/** The first version of the rules that reads one reply as today's do. */
const ONE_REPLY_RULES_SINCE = 4;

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
function asWritten({ dimensions, ...rest }: Assessment, withUnsourced: boolean): object {
  const answers = Object.entries(dimensions).toSorted(([a], [b]) => a.localeCompare(b));
  return {
    ...rest,
    answers: answers.map(([key, answer]) =>
      answer.status === 'assessed'
        ? {
            key,
            ...answer,
            unsourced: withUnsourced ? answer.unsourced : undefined,
            evidence: answer.evidence.map(({ quote, passage, reanchored_from }) => [quote, reanchored_from ?? passage]),
          }
        : { key, ...answer },
    ),
  };
}

function isByTodaysRules({ inputs }: Bundle, call: Call): boolean {
  return rulesOf(inputs, call) >= ONE_REPLY_RULES_SINCE;
}

/** Null when it cannot be derived here. */
function derivedAssessment(bundle: Bundle, call: AssessCall, transcripts: Transcripts): Assessment | null {
  const { inputs, passages } = recordFor(bundle, call.task);
  if (methodOf(inputs) === 'steps') return null;
  if (call.step) return replayParts(bundle, call, (id) => transcripts.get(id));
  const transcript = transcripts.get(call.id);
  if (!transcript) return null;
  const shown = passagesById(passages, call.shown);
  const supplement = shown.filter(({ id }) => !inputs.core.includes(id));
  const keys = (batchesOf(inputs)[call.task.batch] ?? []).map(dimensionKey);
  const given = givenTexts(inputs, transcript, supplement);
  return assessmentFormat(keys, inputs.case.scenario.horizon_days, shown, given).read(transcript.reply);
}

/** Whether a result follows from its raw replies: all of it, only its answers, only its score, only the model's words, or not at all. Null if nobody can tell. */
type Support = boolean | 'answers' | 'score' | 'words' | null;

/** For a task in steps that cannot be replayed. Rules that have no check of their own here are the sender's word. */
function answersFollow(bundle: Bundle, call: AssessCall, assessment: Assessment, transcripts: Transcripts): Support {
  const isWhole = (each: Call): boolean => transcripts.has(each.id) && each.redacted_from === undefined;
  const isOwn = (each: AssessCall): boolean => taskKey(each.task) === taskKey(call.task);
  const steps = stepCalls(bundle, call);
  if (methodOf(bundle.inputs) !== 'steps' || !steps.every(isWhole)) return null;
  const exchanges = (calls: Call[]): Exchange[] =>
    calls.map(({ id, step }) => ({ ...required(transcripts.get(id), 'the transcript'), name: step?.name ?? '' }));
  const [own, borrowed] = [exchanges(steps.filter(isOwn)), exchanges(steps.filter((each) => !isOwn(each)))];
  if (rulesOf(bundle.inputs, call) === 4)
    return (
      verdictFollows(assessment, [
        ...(assessment.dimensions[dimensionKey(call.task.batch)]?.status === 'assessed' ? borrowed : []),
        ...own,
      ]) && 'score'
    );
  const { name } = required(bundle.inputs.case.dimensions[call.task.batch], 'the dimension');
  const follows = EARLIER_STEPS.get(rulesOf(bundle.inputs, call));
  return follows ? follows(assessment, name, own, borrowed) && 'answers' : null;
}

function assessmentFollows(bundle: Bundle, call: AssessCall, transcripts: Transcripts): Support {
  if (!call.assessment) return null;
  const derived = derivedAssessment(bundle, call, transcripts);
  if (!derived) return answersFollow(bundle, call, call.assessment, transcripts);
  const [isToday, hasGaps] = [isByTodaysRules(bundle, call), call.redacted_from !== undefined];
  const [stored, again] = [asWritten(call.assessment, isToday), asWritten(derived, isToday)];
  return isBorneOut(stored, again, hasGaps) && (hasGaps || !isToday || isBorneOut(again, stored, false));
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

function wordsFollow(_bundle: Bundle, { notes, redacted_from }: Call, transcript: Transcript | undefined): Support {
  return transcript && redacted_from === undefined ? stepNotesFollow(notes, transcript.reply) && 'words' : null;
}

/** Only today's rules for quotations can be run again. A step's quotations are attached by code. */
function checkVerdicts(bundle: Bundle, call: Call): void {
  const { passages } = call.task.kind === 'assess' ? recordFor(bundle, call.task) : bundle;
  const shown = passagesById(passages, call.shown);
  const evidence = evidenceOfCall(call).filter(({ quote }) => !quote.includes(LEFT_OUT));
  if (rulesOf(bundle.inputs, call) < QUOTATION_RULES_SINCE || call.step || evidence.length === 0) return;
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
  // Code may calculate with a key figure that no step was shown.
  const keyFigures = (inputs.case.entity.figures ?? []).map((each) => figureSentence(each, inputs.case.entity.as_of));
  const cited = evidenceOfCall(call)
    .filter(({ quote, attached }) => attached && !keyFigures.includes(quote))
    .flatMap(({ quote }) => quote.split(LEFT_OUT));
  // An earlier release may have blanked other words for a probe than today's would.
  const isUnknown = call.task.probe && !isByTodaysRules(bundle, call);
  const shown = methodOf(inputs) === 'steps' || isUnknown ? [] : call.shown.map((id) => texts.get(id) ?? '');
  return [...scored.map(({ statement }) => statement), ...cited, ...shown];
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

/** Only one method has steps of its own. The other may have been asked in parts. */
function fitsMethod({ inputs }: Bundle, { step }: Call): boolean {
  return methodOf(inputs) === 'steps' ? step !== undefined : !step || /^part \d+ of [1-9]\d*$/.test(step.name);
}

function follows(bundle: Bundle, call: Call, transcripts: Transcripts): Support {
  try {
    if (call.state !== 'done') return hasResult(call) ? false : null;
    const { task } = call;
    const isOfPathways = (call.draft ?? call.readings ?? call.leads) !== undefined;
    if (isOfPathways && (task.kind === 'pass' || !bundle.inputs.plan)) return false;
    if (task.kind === 'pass')
      return (
        call.assessment === null && (call.step ? wordsFollow : notesFollow)(bundle, call, transcripts.get(call.id))
      );
    if (!bundle.inputs.agents.some(({ id }) => id === task.agent) || !batchesOf(bundle.inputs)[task.batch])
      return false;
    if (bundle.inputs.plan)
      return call.notes.length === 0 && stepFollows(bundle, { ...call, task }, transcripts.get(call.id));
    return (
      fitsMethod(bundle, call) && call.notes.length === 0 && assessmentFollows(bundle, { ...call, task }, transcripts)
    );
  } catch (error) {
    if (error instanceof InvalidReply) return false;
    throw error;
  }
}

/** Returns the id of each call whose whole result was derived again, and the part before the id where only that was checked. */
export function checkReplies(bundle: Bundle, onProgress: (fraction: number) => void): string[] {
  const transcripts: Transcripts = new Map(bundle.transcripts.map(({ call, ...transcript }) => [call, transcript]));
  const calls = entriesOf(bundle, 'call');
  const checked = calls.flatMap((call, index) => {
    if (index % 50 === 0) onProgress(index / calls.length);
    const finding = follows(bundle, call, transcripts);
    if (finding === false) throw altered(`${callInWords(call)} does not follow from its raw reply`);
    checkVerdicts(bundle, call);
    if (finding === null || call.redacted_from !== undefined) return [];
    return finding === true ? call.id : `${finding} ${call.id}`;
  });
  checkPrompts(bundle, transcripts);
  return checked;
}
