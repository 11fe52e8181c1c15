import { Refusal } from '@shared/errors';
import { byteSize, thousands } from '@shared/format';
import type { Scores } from '../model/aggregator';
import { dayReader } from './dates';
import { DATE_COLUMNS, type DateColumn, NO_VALUE, type Row, quoted, refuse } from './row';
import { refuseFractions, scoresOf } from './scores';
import { readRows, unifySpellings } from './table';

export const HISTORY_LIMITS = { bytes: 20 * 1024 ** 2, questions: 20_000, agents: 200 } as const;

/** A question that came out yes or no, and that at least one agent scored. Its name is unique in its history. */
export interface Question {
  name: string;
  /** YYYY-MM-DD, so days compare as text. */
  askedOn: string;
  resolvedOn: string;
  scores: Scores;
  happened: boolean;
}

type Outcome = 'yes' | 'no' | 'void' | 'open';

/** What the rows of one question must agree on. */
interface Facts {
  asked_on: string;
  resolved_on: string | undefined;
  outcome: Outcome;
}

const OUTCOME_SPELLINGS: [Outcome, RegExp][] = [
  ['yes', /^(?:yes|y|true|t|1(?:[.,]0+)?)$/i],
  ['no', /^(?:no|n|false|f|0(?:[.,]0+)?)$/i],
  ['void', /^void$/i],
  ['open', NO_VALUE],
];

/** Void, open and unscored questions are checked like the rest, then left out. */
export function parseHistory(bytes: Uint8Array): Question[] {
  if (bytes.length > HISTORY_LIMITS.bytes) {
    throw new Refusal(
      `The history is larger than the limit of ${byteSize(HISTORY_LIMITS.bytes)}. Use a shorter period.`,
    );
  }
  const rows = readRows(bytes);
  unifySpellings(rows, 'question');
  unifySpellings(rows, 'agent');
  refuseTooMany(rows, 'question', HISTORY_LIMITS.questions);
  refuseTooMany(rows, 'agent', HISTORY_LIMITS.agents);
  refuseFractions(rows);
  const dayOf = dayReader(rows);
  return [...Map.groupBy(rows, (row) => row.question)].flatMap(([name, own]) => {
    const { asked_on: askedOn, resolved_on: resolvedOn, outcome } = agreedFacts(own, dayOf);
    const scores = scoresOf(own);
    if (resolvedOn === undefined || outcome === 'void' || outcome === 'open') return [];
    return Object.keys(scores).length === 0 ? [] : [{ name, askedOn, resolvedOn, scores, happened: outcome === 'yes' }];
  });
}

function refuseTooMany(rows: readonly Row[], column: 'question' | 'agent', limit: number): void {
  const names = new Set<string>();
  const past = rows.find((row) => names.add(row[column]).size > limit);
  if (past) refuse(past, `the history passes the limit of ${thousands(limit)} ${column}s here. Leave some out.`);
}

function agreedFacts(rows: readonly Row[], dayOf: (row: Row, column: DateColumn) => string): Facts {
  const factsOf = (row: Row): Facts => {
    const outcome = outcomeOf(row);
    const asked_on = dayOf(row, 'asked_on');
    const resolved_on = NO_VALUE.test(row.resolved_on) ? undefined : dayOf(row, 'resolved_on');
    if (resolved_on === undefined && (outcome === 'yes' || outcome === 'no')) {
      refuse(
        row,
        'it has an outcome but no resolved_on. Give the date, or leave both blank while the question is open.',
      );
    }
    if (resolved_on !== undefined && resolved_on < asked_on) {
      refuse(row, `resolved_on (${resolved_on}) is before asked_on (${asked_on}). Correct one of them.`);
    }
    return { asked_on, resolved_on, outcome };
  };
  const first = rows[0]!;
  const agreed = factsOf(first);
  for (const row of rows.slice(1)) {
    const facts = factsOf(row);
    const column = ([...DATE_COLUMNS, 'outcome'] as const).find((name) => facts[name] !== agreed[name]);
    if (!column) continue;
    refuse(
      row,
      `${column} is ${quoted(row[column])}, but ${quoted(first[column])} in row ${first.line} for the same question ` +
        `${quoted(row.question)}. Make them agree, or give different questions different names.`,
    );
  }
  return agreed;
}

function outcomeOf(row: Row): Outcome {
  const [outcome] = OUTCOME_SPELLINGS.find(([, spelling]) => spelling.test(row.outcome)) ?? [];
  return outcome ?? refuse(row, `the outcome ${quoted(row.outcome)} is unknown. Write yes, no or void.`);
}
