// Each agent's reasoning on one dimension, and then the quotations that they cite, each printed once.
import { unique } from '@shared/collections';
import { listed, sentenceCase } from '@shared/format';
import type { Position } from '@shared/map/map';
import { probeInWords } from '@shared/map/probe';
import type { Evidence } from '@shared/quotes/evidence';
import { answeredChecks, heldInWords, unsourcedInWords } from '@shared/run/checks';
import type { DimensionView, RunView } from '@shared/run/view';
import { type Block, type Paragraph, type Words, bold, heading, paragraph, present, quiet } from '../blocks';
import { agentName, daysInWords, quotation } from './phrases';

/** A quotation's number within its dimension, from 1. */
type NumberOf = (evidence: Evidence) => number;

/** Two citations are one when they print alike, verdict and place included. */
function asPrinted(evidence: Evidence): string {
  return JSON.stringify(quotation(evidence));
}

function numbersOf(evidence: Evidence[], numberOf: NumberOf): string {
  const numbers = unique(evidence.map(numberOf)).toSorted((a, b) => a - b);
  return listed(numbers.map((number) => `[${number}]`));
}

function citations({ evidence }: Position, numberOf: NumberOf): Words {
  if (evidence.length === 0) return bold('No evidence cited.', 'warning');
  const unverified = evidence.filter(({ verified }) => !verified);
  return [
    `Cites ${numbersOf(evidence, numberOf)}.`,
    unverified.length > 0 && bold(` Not verified: ${numbersOf(unverified, numberOf)}.`, 'warning'),
  ];
}

function withStop(text: string): string {
  return /[.!?…]['"’”)]*$/u.test(text) ? text : `${text}.`;
}

function reasoningInWords({ mechanism: { name, steps }, assumptions, depends_on, precedent }: Position): string[] {
  const parts = present([
    present([name, steps.join(' → ')]).join(': '),
    assumptions.length > 0 && `Assumes: ${assumptions.join('; ')}`,
    depends_on.length > 0 && `Depends on: ${depends_on.join('; ')}`,
    precedent && `Precedent, from the model’s memory: ${precedent}`,
  ]);
  return parts.map((part) => withStop(part.trim()));
}

/** Only the agent's name and score are bold, so that the eye finds where each position starts. */
function summary(run: RunView, { camps }: DimensionView, position: Position, numberOf: NumberOf): Paragraph {
  const { agent, score, low, high, confidence, repeats } = position;
  const camp = camps ? `, ${camps.low.includes(agent) ? 'low' : 'high'} camp` : '';
  const qualifiers = present([
    `${sentenceCase(confidence)} confidence`,
    daysInWords(position),
    repeats.length > 1 && `median of its repeats ${repeats.join(', ')}`,
    position.bounds_widened && 'bounds widened to its score',
  ]);
  const standing = ` (${low}–${high})${camp}. ${qualifiers.join('; ')}. `;
  // The model's words come last, so that they cannot hide or imitate what code says of them.
  const reasoning = reasoningInWords(position).map((part) => ` ${part}`);
  return paragraph(
    [bold(`${agentName(run, agent)}: ${score}`), standing, citations(position, numberOf), reasoning],
    'entry',
  );
}

function details(position: Position, numberOf: NumberOf): Paragraph[] {
  const [held, unsourced, probe] = [heldInWords(position), unsourcedInWords(position), probeInWords(position)];
  return present([
    ...answeredChecks(position).map(
      ({ line, evidence }) => `Checked${evidence.length > 0 ? ` with ${numbersOf(evidence, numberOf)}` : ''}: ${line}`,
    ),
    held && quiet(held),
    unsourced && bold(unsourced, 'warning'),
    probe && `Probe: ${probe}`,
  ]).map((content) => paragraph(content, 'detail'));
}

function numberedQuotation(evidence: Evidence, number: number): Paragraph[] {
  return quotation(evidence).map((block, index) =>
    index === 0 ? paragraph([bold(`[${number}] `), block.spans], 'entry') : paragraph(block.spans, 'detail'),
  );
}

export function reasoningBlocks(run: RunView, row: DimensionView): Block[] {
  if (row.positions.length === 0) return [];
  const all = row.positions.flatMap(({ evidence }) => evidence);
  const cited = [...Map.groupBy(all, asPrinted).values()];
  const numberOf: NumberOf = (evidence) => cited.findIndex((alike) => alike.includes(evidence)) + 1;
  return present([
    heading('heading3', 'Positions, written by AI'),
    ...row.positions.flatMap((position) => [summary(run, row, position, numberOf), ...details(position, numberOf)]),
    cited.length > 0 && heading('heading3', 'The quotations that they cite'),
    ...cited.flatMap(([first], index) => (first ? numberedQuotation(first, index + 1) : [])),
  ]);
}
