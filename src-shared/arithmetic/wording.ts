// The arithmetic in words, for the window, the terminal and the paper alike.
import { gapInWords } from '../figures/sentences';
import { withUnit } from '../figures/units';
import { type Inputs, type Worked, namedParameters } from './stress';

export const WHAT_ARITHMETIC_IS =
  'The arithmetic is the analyst’s own formula, worked by code. Agents see today’s value and the limit, never the stressed result.';

export function headroomInWords({ headroom, breached, unit }: Worked): string {
  return `${breached ? 'Breached by' : 'Headroom'} ${gapInWords(Math.abs(headroom), unit)}`;
}

export const RESULT_COLUMNS = ['Today', 'Stressed', 'After actions', 'Limit'] as const;

/** One for each of `RESULT_COLUMNS`. */
export function resultCells({ today, stressed, after_actions, limit, unit, breach }: Worked): string[] {
  const values = [today, stressed, after_actions].map((value) => (value === null ? '–' : withUnit(value, unit)));
  return [...values, `${breach === 'below' ? 'at least' : 'at most'} ${withUnit(limit, unit)}`];
}

export function breakInWords({ breached, breaks_at }: Worked, inputs: Inputs, id: string): string {
  const parameter = namedParameters(inputs).find((each) => each.id === id);
  const value = breaks_at.find((each) => each.parameter === id)?.value ?? null;
  if (!parameter) return '';
  if (value !== null)
    return `${breached ? 'Back at the limit' : 'Reaches the limit'} at ${withUnit(value, parameter.unit)}`;
  return `${breached ? 'Stays in breach' : 'Does not reach the limit'} from ${withUnit(parameter.low, null)} to ${withUnit(parameter.high, parameter.unit)}`;
}

export function breaksInWords(worked: Worked, inputs: Inputs): string[] {
  return namedParameters(inputs)
    .filter(({ id }) => worked.breaks_at.some(({ parameter }) => parameter === id))
    .map(
      ({ id, name }) => `${name}: ${breakInWords(worked, inputs, id).replace(/^./, (first) => first.toLowerCase())}`,
    );
}
