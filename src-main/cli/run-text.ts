// A run as text for a terminal.
import { headroomInWords } from '@shared/arithmetic/wording';
import { FINDING_NAMES } from '@shared/passes';
import type { Evidence } from '@shared/quotes/evidence';
import { CATEGORY_LEGEND } from '@shared/map/category';
import { askInWords } from '@shared/run/grounds';
import { checkLines, heldInWords, unsourcedInWords } from '@shared/run/checks';
import { type Position, campPositions } from '@shared/map/map';
import { originLabel } from '@shared/run/origin';
import { currentOutcome } from '@shared/review/outcomes';
import { QUESTION_TITLES, type Questions } from '@shared/map/questions';
import { type Note, stanceInWords, wordingsOf } from '@shared/review/review';
import type { ParameterSensitivity } from '@shared/map/sensitivity';
import { probeInWords } from '@shared/map/probe';
import type { DimensionView, RunView } from '@shared/run/view';
import * as words from '@shared/run/wording';
import { indented, oneLine, section, table } from './terminal';
import { percent } from '@shared/format';
import { modelName } from '@shared/model';
import type { ToCheck } from '@shared/pathways/check-list';
import { survivalInWords } from '@shared/pathways/dispute';
import { type PathwayView, linkInWords } from '@shared/pathways/positions';
import {
  SOURCE_NAMES,
  correctionInWords,
  leadInWords,
  restsOnInWords,
  ruledOutInWords,
} from '@shared/pathways/wording';
import { unique } from '@shared/collections';

const AXIS_WIDTH = 50;

function axis({ positions, reference, range }: DimensionView): string {
  const column = (score: number): number => Math.round((score * AXIS_WIDTH) / 100);
  const cells = Array.from({ length: AXIS_WIDTH + 1 }, (_, at): string =>
    range && at > column(range.min) && at < column(range.max) ? '─' : '·',
  );
  if (reference) cells[column(reference.score)] = 'R';
  for (const { score } of positions) cells[column(score)] = '●';
  return `0 ${cells.join('')} 100`;
}

function scores(positions: Position[]): string {
  return positions.map(({ agent, score, supported }) => `${agent} ${score}${supported ? '' : '*'}`).join(', ');
}

function evidenceLines(evidence: Evidence): string[] {
  const { quote, where, verified, nearest } = evidence;
  return [
    `“${quote}” ${words.quoteCheckInWords(evidence)}${verified ? `: ${where}` : ''}`,
    ...(evidence.ratios ?? []).map((ratio) => `Worked out by code: ${ratio}`),
    ...(nearest ? [`Nearest real words (${nearest.where}): “${nearest.text}”`] : []),
  ];
}

function pathwayLines(pathway: PathwayView): string[] {
  const { name, source, strength, probability, links } = pathway;
  return [
    ...indented([`${percent(probability)}: ${name} (${SOURCE_NAMES[source]}, strength ${percent(strength)})`], 3),
    ...indented(
      pathway.ruled_out
        ? [ruledOutInWords(pathway)]
        : links.map((link) => `${link.id} ${link.state}${link.by ? `, by ${link.by}` : ''}: ${linkInWords(link)}`),
      4,
    ),
  ];
}

const MOST_TO_CHECK = 5;

function toCheckLines({ link, question, state, swing, passages }: ToCheck): string[] {
  return [
    ...indented([`${link} (${state === 'open' ? 'open' : 'unchecked'}, swing ${swing}): ${question}`]),
    ...indented(
      [
        unique(passages.map(({ where }) => where))
          .slice(0, 3)
          .join('; '),
      ],
      2,
    ),
  ];
}

function positionLines(position: Position): string[] {
  const { agent, score, low, high, confidence, mechanism, assumptions, evidence } = position;
  if (position.pathways)
    return [
      ...indented([`${agent} ${score} (${low}–${high})`], 2),
      ...position.pathways.flatMap(pathwayLines),
      ...indented(
        [
          restsOnInWords(position),
          probeInWords(position),
          ...(position.leads ?? []).map(leadInWords),
          ...evidence.flatMap(evidenceLines),
        ],
        3,
      ),
    ];
  const steps = mechanism.steps.map((step, index) => `${index + 1}. ${step}`);
  return [
    ...indented([`${agent} ${score} (${low}–${high}, ${confidence} confidence): ${mechanism.name}`], 2),
    ...indented(
      [
        ...steps,
        heldInWords(position),
        unsourcedInWords(position),
        probeInWords(position),
        ...checkLines(position),
        ...assumptions.map((assumption) => `Assumes: ${assumption}`),
        ...evidence.flatMap(evidenceLines),
      ],
      3,
    ),
  ];
}

function dimensionLines(row: DimensionView, detail: boolean): string[] {
  const outcome = currentOutcome(row.outcomes);
  const facts = [
    axis(row),
    ...(row.camps
      ? [`Low: ${scores(campPositions(row, 'low'))}`, `High: ${scores(campPositions(row, 'high'))}`]
      : [scores(row.positions)]),
    words.panelInWords(row),
    words.referenceInWords(row),
    row.test && `Arithmetic: ${headroomInWords(row.test).replace(/^./, (first) => first.toLowerCase())}`,
    row.noise && words.noiseInWords(row.noise),
    words.pivotalInWords(row),
    ...row.synthesis.flatMap(({ low, high, crux, watch_for }) => [
      `Crux: ${crux}`,
      ...(detail
        ? [low && `Low chain: ${low.steps.join(' → ')}`, high && `High chain: ${high.steps.join(' → ')}`]
        : []),
      watch_for.length > 0 && `Watch for: ${watch_for.join('; ')}`,
    ]),
    row.crux && survivalInWords(row.crux),
    ...row.challenges.flatMap((challenge) => [
      `Red Team, ${challenge.strength} challenge to ${words.targetInWords(challenge)}${challenge.out_of_date ? ', out of date' : ''}: ${challenge.assumption}`,
      ...(detail ? [`For: ${challenge.evidence_for.summary}`, `Against: ${challenge.evidence_against.summary}`] : []),
    ]),
    row.estimate && words.estimateInWords(row.estimate),
    detail && row.estimate?.explanation && `Supervisor: ${row.estimate.explanation}`,
    outcome && `Outcome: ${outcome.result}`,
  ];
  return [
    ...indented([
      `${row.name} (${row.dimension}): spread ${row.spread ?? '–'}, ${[words.shapeInWords(row), ...words.doubtsOf(row)].join(', ')}`,
    ]),
    ...indented(facts, 2),
    ...(detail ? row.positions.flatMap(positionLines) : []),
  ];
}

function noteLines(note: Note): string[] {
  const about = [
    'dimension' in note ? `on ${note.dimension}` : note.type,
    stanceInWords(note),
    note.earlier_revision && 'on an earlier revision',
  ];
  const { own, edits } = wordingsOf(note);
  return [
    ...indented([`${note.author} (${about.filter(Boolean).join(', ')}): ${own}`]),
    ...indented(
      edits.map(({ label, text }) => (text === null ? label : `${label}: ${text}`)),
      2,
    ),
  ];
}

function sensitivityLines(result: ParameterSensitivity, { map, sensitivity_progress }: RunView): string[] {
  const { parameter, values, moves } = result;
  const largest = moves
    .filter(({ swing }) => swing > 0)
    .slice(0, 5)
    .map((move) => `${move.agent} on ${move.dimension}: ${move.low ?? '–'} ← ${move.base} → ${move.high ?? '–'}`);
  return [
    ...indented([
      `${parameter} (${values.low} to ${values.high}): ${words.shareInWords(result, sensitivity_progress)}`,
    ]),
    ...indented([...largest, ...words.flipsInWords(result, map)], 2),
  ];
}

export function runText(run: RunView, detail: boolean): string[] {
  const hasTimedOut = [...run.agents, ...run.passes].some(({ state }) => state === 'timed_out');
  const questions = Object.entries(QUESTION_TITLES).map(([key, title]) => {
    const answer = run.questions[key as keyof Questions];
    return [title, `${answer.headline}: ${answer.detail}`];
  });
  const findings = run.findings.flatMap(({ kind, title, basis, note, out_of_date }) => [
    ...indented([`${FINDING_NAMES[kind]}${out_of_date ? ', out of date' : ''}: ${title}`]),
    ...indented([basis, note?.explanation], 2),
  ]);
  const verified = run.agents
    .filter(({ quotes }) => quotes.total > 0)
    .map(({ id, quotes }) => `${id} ${quotes.verified}/${quotes.total}`);
  return [
    oneLine(`${run.case.title} · ${run.case.entity.name}`),
    [`Run ${run.id}`, run.status, run.what_if && 'WHAT-IF', originLabel(run.origin)].filter(Boolean).join(' · '),
    `${words.answeredInWords(run.agents)} · ${modelName(run.model)}${run.model ? ` · ${run.settings.isolation} isolation` : ''}`,
    '',
    ...table(questions),
    ...section(
      '▼ FAR FROM THE REFERENCE',
      indented(run.map.map((row) => row.reference?.prominent && `${row.name}: ${words.referenceInWords(row)}`)),
    ),
    ...section(
      'ARITHMETIC AGAINST JUDGEMENT',
      indented(run.map.map(({ name, test }) => test?.finding && `${name}: ${test.finding}`)),
    ),
    ...words.byCategory(run.map).flatMap(({ category, rows }) => {
      const { symbol, rule } = CATEGORY_LEGEND[category];
      return section(
        `${symbol} ${category.toUpperCase()} (${rule})`,
        rows.flatMap((row) => dimensionLines(row, detail)),
      );
    }),
    ...section(
      `TO CHECK FIRST (of ${run.to_check.length})`,
      run.to_check
        .filter(({ swing }) => swing > 0)
        .slice(0, MOST_TO_CHECK)
        .flatMap(toCheckLines),
    ),
    ...section('CORRECTIONS', indented(run.corrections.filter(({ stands }) => stands).map(correctionInWords))),
    ...section('PERIPHERAL SCANNER', findings),
    ...section(
      'SENSITIVITY',
      (run.sensitivity ?? []).flatMap((result) => sensitivityLines(result, run)),
    ),
    ...section('NOTES', [...run.annotations, ...run.conclusions].filter((note) => !note.withdrawn).flatMap(noteLines)),
    ...section('NOT FOUND IN THE DOCUMENTS: TO ASK FOR', indented(run.to_ask_for.map(askInWords))),
    ...section(
      'PINNED BY THE ANALYST',
      indented(run.pins.map(({ where, agents }) => `${where}: ${agents.join(', ')}`)),
    ),
    ...(run.settings.method === 'steps'
      ? []
      : section('QUOTATIONS VERIFIED (* marks a score with none)', indented([verified.join(', ')]))),
    ...section(
      'CAVEATS',
      indented([...run.caveats, hasTimedOut && 'For longer calls, resume with --deadline SECONDS.']),
    ),
  ];
}
