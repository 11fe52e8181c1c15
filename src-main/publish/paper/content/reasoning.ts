// Each agent's reasoning on one dimension, and then the quotations that they cite, each printed once.
import { unique } from '@shared/collections';
import { oneLine } from '@shared/compare/words';
import { asSentence, listed, percent, sentenceCase } from '@shared/format';
import type { Position } from '@shared/map/map';
import { probeInWords } from '@shared/map/probe';
import type { Evidence } from '@shared/quotes/evidence';
import { answerInWords, answeredChecks, heldInWords, sourcesOf, unsourcedInWords } from '@shared/run/checks';
import { linkInWords } from '@shared/pathways/positions';
import { SOURCE_NAMES, restsOnInWords } from '@shared/pathways/wording';
import type { DimensionView, RunView } from '@shared/run/view';
import { type Words, bold, heading, paragraph, present } from '../blocks';
import type { Block, Paragraph } from '@shared/review/paper';
import { agentName, daysInWords, quotation } from './phrases';
import { sectionOf } from './references';

/** A quotation's number within its dimension, from 1. */
type NumberOf = (evidence: Evidence) => number;

/** Two citations are one when they print alike, verdict and place included. */
function asPrinted(evidence: Evidence): string {
  return JSON.stringify(quotation(evidence));
}

/** In the agent's own order, since in steps the deciding quotation is the first. */
function numbersOf(evidence: Evidence[], numberOf: NumberOf): string {
  return listed(unique(evidence.map(numberOf)).map((number) => `[${number}]`));
}

function citations({ evidence }: Position, numberOf: NumberOf): Words {
  if (evidence.length === 0) return bold('No evidence cited.', 'warning');
  const unverified = evidence.filter(({ verified }) => !verified);
  return [
    `Cites ${numbersOf(evidence, numberOf)}.`,
    unverified.length > 0 && bold(` Not verified: ${numbersOf(unverified, numberOf)}.`, 'warning'),
  ];
}

/** On one line, so that the model's words cannot start what looks like a line of the app's. */
function reasoningInWords({ mechanism: { name, steps }, assumptions, depends_on, precedent }: Position): string {
  const parts = {
    Reasoning: present([name.replace(/[.:]\s*$/, ''), steps.join(' → ')]).join(': '),
    Assumes: assumptions.join('; '),
    'Depends on': depends_on.join('; '),
    'Precedent, from the model’s memory': precedent,
  };
  return Object.entries(parts)
    .map(([label, text]) => oneLine(text) && ` ${label}: ${asSentence(oneLine(text))}`)
    .join('');
}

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
  return paragraph(
    [bold(`${agentName(run, agent)}: ${score}`), standing, citations(position, numberOf), reasoningInWords(position)],
    'entry',
  );
}

/** The sentences that it read alone, and what it took each for. */
function readingsInWords(position: Position, numberOf: NumberOf): string {
  const facts = (position.checks ?? []).filter(({ kind }) => kind === 'fact');
  return facts.map((fact) => `${answerInWords(fact)} ${numbersOf(sourcesOf(position, fact), numberOf)}.`).join(' ');
}

function details(position: Position, numberOf: NumberOf): Paragraph[] {
  const [held, unsourced, probe] = [heldInWords(position), unsourcedInWords(position), probeInWords(position)];
  return present([
    readingsInWords(position, numberOf),
    ...answeredChecks(position).map(
      ({ line, evidence }) =>
        `Checked: ${asSentence(oneLine(line))}${evidence.length > 0 ? ` From ${numbersOf(evidence, numberOf)}.` : ''}`,
    ),
    held,
    unsourced && bold(unsourced, 'warning'),
    probe && `Probe: It scored ${probe}`,
  ]).map((content) => paragraph(content, 'detail'));
}

function pathwayBlocks(run: RunView, { camps }: DimensionView, position: Position, numberOf: NumberOf): Paragraph[] {
  const { agent, score, low, high, repeats, evidence, pathways = [] } = position;
  const camp = camps ? `, ${camps.low.includes(agent) ? 'low' : 'high'} camp` : '';
  const median = repeats.length > 1 ? ` The median of its repeats ${repeats.join(', ')}.` : '';
  const routes = pathways
    .filter(({ ruled_out }) => !ruled_out)
    .map(({ name, source, strength, probability, links }) => [
      bold(`${oneLine(name)}: ${percent(probability)}`),
      ` (${SOURCE_NAMES[source]}, strength ${percent(strength)}).`,
      links.map((link) => {
        const cited = link.evidence.flatMap((at) => evidence[at] ?? []);
        const how = present([
          link.role === 'contributing' && link.role,
          link.by === 'model' ? 'unchecked reading' : link.by && `by ${link.by}`,
          `counts ${percent(link.probability)}`,
        ]);
        return ` → ${oneLine(linkInWords(link))} (${how.join(', ')})${cited.length > 0 ? ` ${numbersOf(cited, numberOf)}` : ''}`;
      }),
    ]);
  const comfort = restsOnInWords(position);
  return [
    paragraph(
      [
        bold(`${agentName(run, agent)}: ${score}`),
        ` (${low}–${high})${camp}.${median} `,
        comfort && bold(oneLine(comfort), 'warning'),
      ],
      'entry',
    ),
    ...[...routes, `Probe: It scored ${probeInWords(position)}`].map((content) => paragraph(content, 'detail')),
  ];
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
    heading('heading3', run.scored_by === 'pathways' ? 'Positions, scored by code' : 'Positions, written by AI'),
    ...row.positions.flatMap((position) =>
      position.pathways
        ? pathwayBlocks(run, row, position, numberOf)
        : [summary(run, row, position, numberOf), ...details(position, numberOf)],
    ),
    cited.length > 0 && heading('heading3', `Quotations for ${sectionOf(run, row)}`),
    ...cited.flatMap(([first], index) => (first ? numberedQuotation(first, index + 1) : [])),
  ]);
}
