// Asked to pick from a list, a small model takes some figure even when none fits: a holding for its loss, or last
// year's outflow for this one's. Shown that figure's sentence alone, it says so. So each pick is put to it again.
import { listed } from '@shared/format';
import { inline } from '../prompt-text';
import { isMoney } from './amounts';
import { type Figure, type Pick, type Picked, speakOfOneThing, wholeAfter } from './figures';
import { type Steps, type Subject, ask, closedStepOf, replyLike } from './step';

const MOST_PICKS = 2;
const NAMES_A_LOSS = /\b(loss|losses|outflows?|shortfall)\b/i;
const NAMES_A_DURATION =
  /time|duration|length|long|period|outage|delay|disrupt|interrupt|halt|stop|recover|restor|notice|\bRTO\b|^(hours|days|weeks|months)\b/i;

type Role = 'shock' | 'buffer';

const QUESTIONS: Record<Role, (entity: string, label: string) => string> = {
  shock: (entity, label) => `In this scenario, could ${entity} lose, or have to pay out, the whole of this ${label}?`,
  buffer: (entity, label) => `Is this ${label} a reserve that ${entity} has, and can use to meet a loss or a payment?`,
};

/** The scenario's own figures are given. */
function needsConfirming(role: Role, figure: Figure): boolean {
  const isShare = role === 'shock' && figure.unit === '%' && wholeAfter(figure.line, figure.label) !== undefined;
  return figure.sentence !== null && (isMoney(figure) || isShare);
}

/**
 * Asked about a length of time, a small model answers no whatever it measures. But when it was after something else, and
 * took a time only because nothing else was offered, its own description gives that away.
 */
function isMeantAsDuration({ measures, line }: Picked): boolean {
  return !measures || NAMES_A_DURATION.test(measures) || speakOfOneThing(measures, line);
}

function* fits(subject: Subject, role: Role, figure: Picked): Steps<boolean> {
  if (role === 'shock' && figure.unit === 'time') return isMeantAsDuration(figure);
  if (!needsConfirming(role, figure)) return true;
  const asked = QUESTIONS[role](inline(subject.case.entity.name), figure.label);
  const question = {
    name: 'figure',
    lines: [
      `<fact>${figure.line}</fact>`,
      `Topic: ${inline(subject.dimension.name)}. ${asked} ${replyLike({ answer: 'yes or no' })}`,
    ],
    shape: {},
    sentences: figure.sentence ? [figure.sentence] : [],
    replyTokens: 30,
  };
  return (yield* ask(closedStepOf(subject, question, 'answer', ['yes', 'no']))).choice === 'yes';
}

/** It often has the right sentence and the wrong figure in it. A row's other figures are only other periods. */
function neighbourOf({ sentence, label, unit, measures }: Picked, offered: Figure[]): Picked[] {
  if (sentence?.headings !== '' || unit === 'time') return [];
  const neighbour = offered.find(
    (other) => other.sentence === sentence && other.unit === unit && other.label !== label,
  );
  // "Loss on sale" says what the model was after. "Fair value" describes the figure that it took back.
  return neighbour ? [{ ...neighbour, measures: NAMES_A_LOSS.test(measures) ? measures : '' }] : [];
}

/** A sentence that points back holds the one before it too. */
function overlap(one: Figure['sentence'], other: Figure['sentence']): boolean {
  if (!one || !other) return one === other;
  return one.passage === other.passage && one.start < other.end && other.start < one.end;
}

/** The model copies a figure and not its place, so it may have meant the same amount in another sentence. */
function sameAmountElsewhere(picked: Picked, offered: Figure[]): Picked[] {
  const other = offered.find(({ label, sentence }) => label === picked.label && !overlap(sentence, picked.sentence));
  return other ? [{ ...other, measures: picked.measures }] : [];
}

/** Null when the model stands by none of its picks. */
export function* pickConfirmed(
  { subject, pick }: { subject: Subject; pick: Pick },
  role: Role,
  question: string,
  offered: Figure[],
): Steps<Picked | null> {
  const refused = new Set<string>();
  for (let picks = 0; picks < MOST_PICKS; picks++) {
    const left = offered.filter(({ label }) => !refused.has(label));
    const picked = yield* pick(role, picks === 0 ? question : `${question} It is not ${listed([...refused])}.`, left);
    if (!picked) return null;
    for (const figure of [picked, ...sameAmountElsewhere(picked, left), ...neighbourOf(picked, left)]) {
      if (yield* fits(subject, role, figure)) return figure;
      refused.add(figure.label);
    }
  }
  return null;
}
