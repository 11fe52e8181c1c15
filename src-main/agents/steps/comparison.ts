// Sets the shock against the buffer. The model points to each figure on its own, and code does the arithmetic.
import { unique } from '@shared/collections';
import { percent } from '@shared/format';
import { z } from 'zod';
import { inline } from '../prompt-text';
import { type Amount, amountsIn, isMoney } from './amounts';
import type { Finding } from './finding';
import { type Sentence, sentenceLine, stemsOf, wordsOf } from './sentences';
import { type Steps, type Subject, ask, replyLike, stepOf, tagged } from './step';

const MOST_FIGURES = 40;

interface Figure extends Amount {
  line: string;
  /** Null for a figure of the scenario, which is in every step's view. */
  sentence: Sentence | null;
}

interface Picked extends Figure {
  measures: string;
}

function figuresOf(subject: Subject, sentences: Sentence[]): Figure[] {
  const ofScenario = [...subject.parameters, inline(subject.case.scenario.brief)].flatMap((line) =>
    amountsIn(line).map((amount) => ({ ...amount, line, sentence: null })),
  );
  const ofEvidence = sentences.flatMap((sentence) =>
    amountsIn(inline(wordsOf(sentence)), sentence.headings, sentence.passage.text).map((amount) => ({
      ...amount,
      line: sentenceLine(sentence),
      sentence,
    })),
  );
  return [...ofScenario, ...ofEvidence].slice(0, MOST_FIGURES);
}

/** Two percentages may be shares of quite different things, so they must at least speak of the same one. */
function canMeet(shock: Figure, buffer: Figure): boolean {
  if (buffer.sentence === null || shock.label === buffer.label || shock.unit !== buffer.unit) return false;
  return (
    shock.unit !== '%' || stemsOf(shock.line).some((stem) => stem !== 'percent' && stemsOf(buffer.line).includes(stem))
  );
}

/** "30% of deposits leave" becomes an amount once the deposits are found. */
function basesOf(share: Figure, figures: Figure[]): Figure[] {
  const money = figures.filter(isMoney);
  const isShare = share.unit === '%' && (share.sentence === null || share.line.includes(`${share.label} of `));
  if (!isShare || money.length < 2) return [];
  return money.filter(({ line }) => stemsOf(share.line).some((stem) => stemsOf(line).includes(stem)));
}

function* pick(
  subject: Subject,
  all: Figure[],
  name: string,
  question: string,
  offered: Figure[],
): Steps<Picked | null> {
  if (offered.length === 0) return null;
  const { measures, figure } = yield* ask(
    stepOf(subject, {
      name,
      given: [tagged('facts', unique(all.map(({ line }) => line)))],
      lines: [
        `Topic: ${inline(subject.dimension.name)}. ${question}`,
        `Say what it measures, then give the figure, or "none". ${replyLike({ measures: '...', figure: '...' })}`,
      ],
      shape: { measures: z.string(), figure: z.enum([...unique(offered.map(({ label }) => label)), 'none']) },
      sentences: all.flatMap(({ sentence }) => sentence ?? []),
      replyTokens: 100,
    }),
  );
  const picked = offered.find(({ label }) => label === figure);
  return picked ? { ...picked, measures: inline(measures) } : null;
}

function compared(shock: Picked, buffer: Picked, sources: Figure[]): Finding {
  const ratio = buffer.value / shock.value;
  const [has, needs] = [buffer, shock].map(({ measures, label }) => `(${measures}, ${label})`);
  // Rounded down, so that a shortfall never reads as 100%.
  const size =
    ratio < 1
      ? `covers only ${percent(Math.floor(ratio * 100) / 100)} of`
      : `is ${ratio.toFixed(ratio < 2 ? 2 : 1)} times`;
  return {
    kind: 'comparison',
    question: 'Does the buffer cover the shock?',
    answer: ratio < 1 ? 'no' : 'yes',
    finding: `The buffer ${has} ${size} the shock ${needs}.`,
    sentences: unique(sources.flatMap(({ sentence }) => sentence ?? [])),
  };
}

/** Null when the sentences hold no two figures that can be set against each other. */
export function* compareFigures(subject: Subject, sentences: Sentence[]): Steps<Finding | null> {
  const entity = inline(subject.case.entity.name);
  const found = figuresOf(subject, sentences);
  const shocks = found.filter(
    (shock) => found.some((other) => canMeet(shock, other)) || basesOf(shock, found).length > 0,
  );
  const figures = found.filter((each) => shocks.some((shock) => shock === each || canMeet(shock, each)));

  const asked = `Which figure is the size of the shock in this scenario: what ${entity} would lose or have to pay, or how long or how severe the disruption is?`;
  const named = yield* pick(subject, figures, 'shock', asked, shocks);
  if (!named) return null;
  const base = yield* pick(
    subject,
    figures,
    'base',
    `Of which amount is ${named.label} (${named.measures}) a share?`,
    basesOf(named, figures),
  );
  const shock = base
    ? {
        ...base,
        measures: named.measures,
        label: `${named.label} of ${base.label}`,
        value: (base.value * named.value) / 100,
      }
    : named;

  // The shock's size is left out. Told it, a model looks for a buffer that is large enough, and finds none.
  const meets = `Which figure is what ${entity} has in hand to absorb or outlast the shock (${shock.measures})? It may be large or small.`;
  const offered = figures.filter((each) => each !== named && each.label !== base?.label && canMeet(shock, each));
  const buffer = yield* pick(subject, figures, 'buffer', meets, offered);
  return buffer && compared(shock, buffer, [named, ...(base ? [base] : []), buffer]);
}
