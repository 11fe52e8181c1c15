// The figures that a comparison can draw on, and the step in which a model points at one.
import { unique } from '@shared/collections';
import { figureInWords, figureSentence } from '@shared/figures/sentences';
import { z } from 'zod';
import { inline } from '../prompt-text';
import { type Amount, amountsIn } from './amounts';
import type { FactList } from './finding';
import { type Sentence, proseRanges, sentenceLine, stemsOf, wordsOf } from './sentences';
import { type Steps, type Subject, ask, replyLike, stepOf, tagged } from './step';

const MOST_FIGURES = 60;
/** What follows a whole name. Anything else may narrow it, as in "deposits above the insured limit". */
const ENDS_A_NAME = /^($|(is|are|was|were|will|would|has|have|leaves?|flees?|defaults?|falls?|within|per|each)\b)/i;

export interface Figure extends Amount {
  line: string;
  /** Null for a figure of the scenario, which is in every step's view. */
  sentence: Sentence | null;
}

export interface Picked extends Figure {
  measures: string;
}

export function speakOfOneThing(one: string, other: string): boolean {
  return stemsOf(one).some((stem) => !/^(percent|\d)/.test(stem) && stemsOf(other).includes(stem));
}

function figuresIn(sentence: Sentence): Figure[] {
  return amountsIn(inline(wordsOf(sentence)), sentence.headings, sentence.passage.text).map((amount) => ({
    ...amount,
    line: sentenceLine(sentence),
    sentence,
  }));
}

export function figuresOf(subject: Subject, { sentences }: FactList): Figure[] {
  // A figure speaks of its own sentence's subject, and not of everything in the brief.
  const brief = subject.case.scenario.brief;
  const ofBrief = proseRanges(brief).map(({ start, end }) => inline(brief.slice(start, end)));
  const ofScenario = [...subject.parameters, ...ofBrief].flatMap((line) =>
    amountsIn(line).map((amount) => ({ ...amount, line, sentence: null })),
  );
  return [...ofScenario, ...sentences.flatMap(figuresIn)].slice(0, MOST_FIGURES);
}

/** The analyst's key figures, by name. */
export function keyFiguresOf({ case: { entity }, sentences }: Subject): (Figure & { name: string })[] {
  return (entity.figures ?? []).flatMap((keyFigure) => {
    const words = figureSentence(keyFigure, entity.as_of);
    const sentence = sentences.all.find((each) => wordsOf(each) === words);
    // Not the sentence's first amount, which may be in a name such as "Tier 1 capital".
    const [amount] = amountsIn(inline(figureInWords(keyFigure)));
    return sentence && amount ? { ...amount, line: sentenceLine(sentence), sentence, name: keyFigure.name } : [];
  });
}

/** Whether a sentence says no more than a key figure that is among `used`. A row's other figures are other periods. */
export function repeatsKeyFigure(subject: Subject, sentence: Sentence, used: Sentence[]): boolean {
  const [first, second] = figuresIn(sentence);
  if (second && !sentence.headings) return false;
  return keyFiguresOf(subject)
    .filter((key) => key.sentence && used.includes(key.sentence))
    .some(
      ({ value, unit, name }) => first?.value === value && first.unit === unit && speakOfOneThing(name, first.line),
    );
}

/** What `label` is a share of in `text`, up to the end of the clause: "deposits leave" in "20% of deposits leave". */
export function wholeAfter(text: string, label: string): string | undefined {
  const parts = text.split(label);
  // "5%" also stands inside "25%".
  const after = parts.find((part, index) => part.startsWith(' of ') && !/\d[.,]?$/.test(parts[index - 1] ?? '0'));
  return /^ of ([^,.]+)/.exec(after ?? '')?.[1];
}

function nameKey(name: string): string {
  return [...stemsOf(name), ...(name.match(/\d+/g) ?? [])].join();
}

/** The key figure whose name these words begin with. If the name `isWhole`, no model needs to point at it. */
export function keyFigureNamed(subject: Subject, phrase = ''): (Figure & { isWhole: boolean }) | undefined {
  const words = phrase.split(' ');
  const figures = keyFiguresOf(subject);
  const matches = words.flatMap((_, index) => {
    const [name, rest] = [words.slice(0, index + 1).join(' '), words.slice(index + 1).join(' ')];
    return figures
      .filter((figure) => nameKey(figure.name) === nameKey(name))
      .map((figure) => ({ ...figure, isWhole: ENDS_A_NAME.test(rest) }));
  });
  return matches.findLast(({ isWhole }) => isWhole) ?? matches.at(-1);
}

export type Pick = (name: string, question: string, offered: Figure[]) => Steps<Picked | null>;

/** Null when nothing is offered, or the model finds that none of it answers. */
export function pickerOf(subject: Subject, facts: FactList): Pick {
  const scenario = tagged('scenario', [...subject.parameters, inline(subject.case.scenario.brief)]);
  return function* (name, question, offered) {
    if (offered.length === 0) return null;
    const beyond = unique(offered.flatMap(({ sentence }) => sentence ?? [])).filter(
      (sentence) => !facts.sentences.includes(sentence),
    );
    const { measures, figure } = yield* ask(
      stepOf(subject, {
        name,
        given: [facts.block, scenario, ...(beyond.length > 0 ? [tagged('facts', beyond.map(sentenceLine))] : [])],
        lines: [
          `Topic: ${inline(subject.dimension.name)}. ${question}`,
          `Say what it measures, then copy the figure as it is written, or "none". ${replyLike({ measures: 'in under 6 words', figure: '...' })}`,
        ],
        shape: { measures: z.string(), figure: z.enum([...unique(offered.map(({ label }) => label)), 'none']) },
        sentences: [...facts.sentences, ...beyond],
        replyTokens: 100,
      }),
    );
    const picked = offered.find(({ label }) => label === figure);
    return picked ? { ...picked, measures: inline(measures) } : null;
  };
}
