// The checks of a turn in steps, as the window, the terminal and the paper tell them.
import type { Assessed, Check } from '../assessment';
import { unique } from '../collections';
import { listed, sentenceCase } from '../format';
import { type MapRow, type Position, campPositions } from '../map/map';
import { type Evidence, WHAT_VERIFIED_MEANS } from '../quotes/evidence';

export const BASIS_MEANS: Record<NonNullable<Assessed['basis']>, string> = {
  probabilities:
    'The score and its bounds come from the model’s probabilities for five closed answers. They are not calibrated.',
  'sampled choice':
    'The score is the middle of the one closed answer that the model chose, and the bounds are that answer’s edges.',
};

const WHAT_ATTACHED_MEANS =
  'The model points at a sentence and code attaches its exact words. That shows what it read, not that it read it well.';

/** What to make of the evidence beside a score, by how the run was scored. */
export const HOW_TO_READ = {
  pathways:
    'Code scores from each agent’s pathways. A model only reads, and code attaches the words that it read. That shows what it read, not that it read it well.',
  'earlier steps': WHAT_ATTACHED_MEANS,
  'one reply': WHAT_VERIFIED_MEANS,
};

export function answerInWords({ kind, answer }: Check): string {
  if (kind === 'fact') return `Read as a ${answer}:`;
  return kind === 'comparison' ? `${sentenceCase(answer)}, by calculation.` : `${sentenceCase(answer)}.`;
}

/** The answer alone, except for a comparison, where the figures are the point. */
export function checkInWords(check: Check): string {
  return check.kind === 'comparison' ? check.finding : check.answer;
}

export function sourcesOf({ evidence }: Position, check: Check): Evidence[] {
  return check.evidence.flatMap((at) => evidence[at] ?? []);
}

/** Its questions and its comparison, each with its answer and the quotations that it rests on. */
export function answeredChecks(position: Position): { line: string; evidence: Evidence[] }[] {
  return (position.checks ?? [])
    .filter(({ kind }) => kind !== 'fact')
    .map((check) => ({
      line: `${check.question} ${answerInWords(check)} ${check.finding}`.trim(),
      evidence: sourcesOf(position, check),
    }));
}

export function checkLines(position: Position): string[] {
  return answeredChecks(position).map(({ line }) => line);
}

export function heldInWords({ verdict_score }: Position): string | null {
  return verdict_score === undefined
    ? null
    : `Its verdict alone gave ${verdict_score}, which its own findings do not allow, so code moved it to the nearest score that they do.`;
}

export function unsourcedInWords({ unsourced }: Position): string | null {
  return unsourced
    ? `Figures in its reasoning that are in none of its sources: ${listed(unsourced.map((figure) => `“${figure}”`))}.`
    : null;
}

interface Answered {
  agent: string;
  check: Check;
}

export interface CampCheck {
  /** The question, or the words of a sentence that was read alone. */
  subject: string;
  low: Answered[];
  high: Answered[];
  /** Both camps settled it, and not alike. */
  differs: boolean;
}

function answersOf(side: Answered[]): string {
  return unique(side.map(({ check }) => check.answer))
    .toSorted()
    .join();
}

/** Every check of a contested dimension: first those that split the camps, then those of one camp only. */
export function campChecks(row: MapRow): CampCheck[] {
  const all = (['low', 'high'] as const).flatMap((camp) =>
    campPositions(row, camp).flatMap(({ agent, checks = [], evidence }) =>
      checks.map((check) => ({
        camp,
        agent,
        check,
        subject: check.question || `“${evidence[check.evidence[0] ?? -1]?.quote}”`,
      })),
    ),
  );
  const lines = [...Map.groupBy(all, ({ subject }) => subject)].map(([subject, own]): CampCheck => {
    const [low, high] = [own.filter(({ camp }) => camp === 'low'), own.filter(({ camp }) => camp === 'high')];
    return { subject, low, high, differs: low.length > 0 && high.length > 0 && answersOf(low) !== answersOf(high) };
  });
  const rank = ({ differs, low, high }: CampCheck): number => {
    if (differs) return 0;
    if ([...low, ...high].every(({ check }) => check.answer === 'not stated')) return 3;
    return low.length === 0 || high.length === 0 ? 1 : 2;
  };
  return lines.toSorted((a, b) => rank(a) - rank(b));
}
