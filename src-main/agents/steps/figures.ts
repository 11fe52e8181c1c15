// The figures that a comparison can draw on, and the step in which a model points at one.
import { unique } from '@shared/collections';
import { figureSentence } from '@shared/figures/sentences';
import { z } from 'zod';
import { inline } from '../prompt-text';
import { type Amount, amountsIn } from './amounts';
import type { FactList } from './finding';
import { type Sentence, sentenceLine, stemsOf, wordsOf } from './sentences';
import { type Steps, type Subject, ask, replyLike, stepOf, tagged } from './step';

const MOST_FIGURES = 60;

export interface Figure extends Amount {
  line: string;
  /** Null for a figure of the scenario, which is in every step's view. */
  sentence: Sentence | null;
}

export interface Picked extends Figure {
  measures: string;
}

function figuresIn(sentence: Sentence): Figure[] {
  return amountsIn(inline(wordsOf(sentence)), sentence.headings, sentence.passage.text).map((amount) => ({
    ...amount,
    line: sentenceLine(sentence),
    sentence,
  }));
}

export function figuresOf(subject: Subject, { sentences }: FactList): Figure[] {
  const ofScenario = [...subject.parameters, inline(subject.case.scenario.brief)].flatMap((line) =>
    amountsIn(line).map((amount) => ({ ...amount, line, sentence: null })),
  );
  return [...ofScenario, ...sentences.flatMap(figuresIn)].slice(0, MOST_FIGURES);
}

/** The analyst's key figure of that very name. It needs no model to point at it. */
export function keyFigureNamed({ case: { entity }, sentences }: Subject, name: string): Figure | undefined {
  const figure = entity.figures?.find((each) => stemsOf(each.name).join() === stemsOf(name).join());
  const words = figure && figureSentence(figure, entity.as_of);
  const sentence = sentences.all.find((each) => wordsOf(each) === words);
  return sentence && figuresIn(sentence)[0];
}

export type Pick = (name: string, question: string, offered: Figure[]) => Steps<Picked | null>;

/** Null when nothing is offered, or the model finds that none of it answers. */
export function pickerOf(subject: Subject, facts: FactList): Pick {
  const scenario = tagged('scenario', [...subject.parameters, inline(subject.case.scenario.brief)]);
  return function* (name, question, offered) {
    if (offered.length === 0) return null;
    const { measures, figure } = yield* ask(
      stepOf(subject, {
        name,
        given: [facts.block, scenario],
        lines: [
          `Topic: ${inline(subject.dimension.name)}. ${question}`,
          `Say what it measures, then copy the figure as it is written, or "none". ${replyLike({ measures: 'in under 6 words', figure: '...' })}`,
        ],
        shape: { measures: z.string(), figure: z.enum([...unique(offered.map(({ label }) => label)), 'none']) },
        sentences: facts.sentences,
        replyTokens: 100,
      }),
    );
    const picked = offered.find(({ label }) => label === figure);
    return picked ? { ...picked, measures: inline(measures) } : null;
  };
}
