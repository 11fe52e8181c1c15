// The requests in which a model reads. It never sees the adverse statement, and never compares, converts or adds.
import { unique } from '@shared/collections';
import { asUnit, measureOf } from '@shared/figures/measure';
import type { Reading } from '@shared/pathways/records';
import { type Span, attached } from '@shared/quotes/evidence';
import { z } from 'zod';
import { inline } from '../../models/requests/prompt-text';
import { InvalidReply, type ReplyFormat, readJson } from '../../models/requests/reply-format';
import { NO_MORE, type Step, closedAnswer, replyLike, surest } from '../../models/requests/step';
import type { SoughtFact } from '../../find';
import type { Excerpts, Marked } from './excerpts';
import { isSize, unitWithPeriod } from '@shared/figures/figure-at';

export interface Reader {
  instructions: string;
  firm: string;
  agent: string;
  excerpts: Excerpts;
}

/** A question or a figure, with where to look. */
export interface Wanted extends SoughtFact {
  spans: Span[];
}

/** What requests share comes first and the agent's name last, so that a server's cache serves all that it may. */
export function readerStep<Result>(
  { instructions, firm, agent, excerpts }: Reader,
  name: string,
  request: { rules: string[]; lines: string[]; spans: Span[]; replyTokens: number; format: ReplyFormat<Result> },
): Step<Result> {
  const system = [instructions.trim(), ...request.rules, `The firm is ${inline(firm)}.`].join('\n');
  return {
    name,
    prompt: { system, user: [...request.lines, `Step: ${name}`, `Agent: ${agent}`].join('\n') },
    commonLength: system.length,
    shown: unique(request.spans.map(({ passage }) => excerpts.passage(passage))),
    spans: request.spans.map(({ passage, start, end }) => ({ passage, start, end })),
    replyTokens: request.replyTokens,
    format: request.format,
  };
}

function stated({ excerpts }: Reader, fact: string, source: Span, answer: 'yes' | 'no'): Omit<Reading, 'key'> {
  return { fact, source, answer, evidence: attached(excerpts.passage(source.passage), source) };
}

/** A bare answer fails safe. Asked for a sentence first, a small model turns silence into "no". */
export function questionStep(reader: Reader, { fact, ask }: SoughtFact, source: Span): Step<Reading[]> {
  return readerStep(reader, 'read', {
    rules: [
      'Reply {"answer":"yes"} or {"answer":"no"} if the passage says so, or {"answer":"unknown"} if it does not say.',
      NO_MORE,
    ],
    lines: [`<passage>${reader.excerpts.text(source)}</passage>`, `<question>${inline(ask)}</question>`],
    spans: [source],
    replyTokens: 30,
    format: closedAnswer(
      ['yes', 'no', 'unknown'],
      (choice): Reading[] => [
        {
          key: 'answer',
          ...(choice === 'yes' || choice === 'no'
            ? stated(reader, fact, source, choice)
            : { fact, source, answer: 'not stated' }),
        },
      ],
      surest,
    ),
  });
}

function figureReading(
  reader: Reader,
  { fact, ask, figure, spans }: Wanted,
  key: string,
  pointed: Marked | undefined,
): Reading[] {
  if (!pointed || !asUnit(pointed, figure?.unit))
    return spans.slice(0, 1).map((source) => ({ fact, key, source, answer: 'not stated' }));
  const { passage, start, end, value, mark } = pointed;
  // A flow that is asked for keeps the length of its own column.
  const unit = measureOf(figure?.unit).per ? unitWithPeriod(pointed) : pointed.unit;
  const line =
    spans.find((span) => span.passage === passage && span.start <= start && end <= span.end) ??
    reader.excerpts.whole(pointed);
  return [
    {
      ...stated(reader, fact, line, 'yes'),
      key,
      mark,
      source: { passage, start, end },
      quantity: { value: isSize(ask) ? Math.abs(value) : value, unit },
    },
  ];
}

/** Code finds the quantities, and the model points at one or at none. */
export function figureStep(reader: Reader, wanted: Wanted): Step<Reading[]> {
  const { ask, spans, figure } = wanted;
  const marks = reader.excerpts.marked([{ spans, unit: figure?.unit }]);
  const schema = z.object({ figure: z.enum([...marks.map(({ mark }) => mark), 'none']) });
  return readerStep(reader, 'figure', {
    rules: [
      'Each figure has a letter in square brackets before it. Reply with the letter of the one that answers the question, for the latest date, as {"figure":"letter"}. Reply {"figure":"none"} if no figure answers it.',
      NO_MORE,
    ],
    lines: [
      ...spans.map((span) => `<passage>${reader.excerpts.text(span, marks)}</passage>`),
      `<question>${inline(ask)}</question>`,
    ],
    spans,
    replyTokens: 30,
    format: {
      wire: () => schema,
      read: (text) => {
        const chosen = readJson(text, schema).figure;
        return figureReading(
          reader,
          wanted,
          'figure',
          marks.find(({ mark }) => mark === chosen),
        );
      },
    },
  });
}

const SOURCES = z.object({ yes: z.array(z.int()), no: z.array(z.int()) });
const POINTER = z.object({ figure: z.string() });

/** For a strong reader: many questions on whole passages, since an answer often takes two. */
export function batchStep(reader: Reader, wanted: Wanted[]): Step<Reading[]> {
  const { excerpts } = reader;
  const spans = unique(wanted.flatMap((each) => each.spans.map(({ passage }) => passage))).map((passage) =>
    excerpts.whole({ passage }),
  );
  const marks = excerpts.marked(
    wanted.flatMap(({ figure, spans: own }) =>
      figure ? { spans: own.map((span) => excerpts.whole(span)), unit: figure.unit } : [],
    ),
  );
  const asked = wanted.map((each, at) => ({ ...each, key: `q${at + 1}` }));
  const schema = z.object(Object.fromEntries(asked.map(({ key, figure }) => [key, figure ? POINTER : SOURCES])));

  const readingsOf = (each: (typeof asked)[number], answer: z.infer<typeof schema>[string] | undefined): Reading[] => {
    const { fact, key } = each;
    if (!answer || 'figure' in answer) {
      const pointed = marks.find(({ mark }) => mark === answer?.figure);
      if (!pointed && answer?.figure !== 'none')
        throw new InvalidReply(`The reply gave ${key} a figure that is not marked`);
      return figureReading(reader, each, key, pointed);
    }
    const readings = (['yes', 'no'] as const).flatMap((side) =>
      unique(answer[side]).map((number): Reading => {
        const source = spans[number - 1];
        if (!source) throw new InvalidReply(`The reply gave ${key} a passage that it was not shown`);
        return { ...stated(reader, fact, source, side), key, mark: String(number) };
      }),
    );
    return readings.length > 0
      ? readings
      : each.spans.slice(0, 1).map((source) => ({ fact, key, source, answer: 'not stated' }));
  };
  return readerStep(reader, 'read many', {
    rules: [
      'For yes or no, list the numbers of the passages that show each answer, alone or together. Leave both lists empty if the passages do not say: silence is not a no.',
      'For a figure, give the letters in square brackets before the one that answers it, for the whole firm at the latest date, or "none". Work nothing out.',
    ],
    lines: [
      ...spans.map((span, at) => `<passage number="${at + 1}">${excerpts.text(span, marks)}</passage>`),
      ...asked.map(
        ({ key, ask, figure }) =>
          `<question key="${key}" wants="${figure ? 'a figure' : 'yes or no'}">${inline(ask)}</question>`,
      ),
      replyLike(
        Object.fromEntries(
          asked.slice(0, 2).map(({ key, figure }) => [key, figure ? { figure: 'none' } : { yes: [], no: [] }]),
        ),
      ),
    ],
    spans,
    replyTokens: 30 + 25 * asked.length,
    format: {
      wire: () => schema,
      read: (text) => {
        const answers = readJson(text, schema);
        return asked.flatMap((each) => readingsOf(each, answers[each.key]));
      },
    },
  });
}
