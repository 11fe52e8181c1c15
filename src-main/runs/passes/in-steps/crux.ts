// The crux of a dispute is read off the two camps' checks. The model only says what to watch for.
import { unique } from '@shared/collections';
import { type MapRow, campPositions } from '@shared/map/map';
import type { Synthesis } from '@shared/passes';
import { type CampCheck, campChecks } from '@shared/run/checks';
import { z } from 'zod';
import { inline } from '../../../agents/prompt-text';
import { listOfText } from '../../../agents/steps/step';
import { type MainCheck, findingInWords, mainCheckOf, wordsOfCheck } from './main-check';
import { type PassScene, type PassStep, passStepOf } from './request';

type Camp = 'low' | 'high';
type Camps = Record<Camp, MainCheck>;

/** The camp's answer, if all who found one agree. */
function answerOf(side: CampCheck['low']): string | null {
  const [only, ...others] = unique(side.map(({ check }) => check.answer).filter((answer) => answer !== 'not stated'));
  return only && others.length === 0 ? only : null;
}

function answeredDifferently(row: MapRow): string | undefined {
  for (const { subject, low, high } of campChecks(row)) {
    const [lower, higher] = [answerOf(low), answerOf(high)];
    const [one, other] = [low[0]?.check, high[0]?.check];
    // Two weighings share their question even when they weighed different facts.
    if (!lower || !higher || lower === higher || !one || !other || one.kind === 'weighing') continue;
    if (one.kind === 'fact')
      return `Is ${subject} a danger or a protection? The low camp read it as a ${lower}, and the high camp as a ${higher}.`;
    if (one.kind === 'comparison')
      return `${subject} For the low camp: ${one.finding} For the high camp: ${other.finding}`;
    return `${subject} The low camp found ${lower}, and the high camp ${higher}.`;
  }
  return undefined;
}

/** A question that led one camp to its deciding fact, and that nobody in the other asked. */
function askedByOne(row: MapRow, camps: Camps, camp: Camp): string | undefined {
  const { positions, words } = camps[camp];
  const other = camp === 'low' ? 'high' : 'low';
  const unasked = campChecks(row).flatMap((line) => (line[other].length === 0 ? line.subject : []));
  const asked = positions
    .flatMap(({ checks = [] }) =>
      checks.filter(({ evidence }) => evidence.some((at) => checks[0]?.evidence.includes(at))),
    )
    .find(({ kind, question }) => kind === 'question' && unasked.includes(question));
  return (
    asked &&
    `${asked.question} Only the ${camp} camp asked. It found ${asked.answer}, and leans on: ${words} The ${other} camp leans on: ${camps[other].words}`
  );
}

export function cruxOf(row: MapRow, camps: Camps): string {
  const { low, high } = camps;
  const split = answeredDifferently(row);
  if (split) return split;
  if (low.words === high.words)
    return `How far does this settle it: ${low.words} Both camps lean on it most, and part only in what they set against it or make of it.`;
  return (
    askedByOne(row, camps, 'high') ??
    askedByOne(row, camps, 'low') ??
    `Which of two findings decides it? The low camp leans on: ${low.words} The high camp leans on: ${high.words}`
  );
}

function chainOf(agents: string[], { positions: [position] }: MainCheck): Synthesis['low'] {
  if (!position) return null;
  const weighed = (position.checks ?? [])
    .filter(({ kind }) => kind !== 'question')
    .map((check) =>
      check.kind === 'weighing'
        ? `${check.question} ${check.answer === 'yes' ? 'Yes' : 'No'}.`
        : findingInWords({ check, words: wordsOfCheck(position, check) }),
    );
  // A verdict that code had to move is no part of the reasoning behind the score.
  return {
    agents,
    steps: [...weighed, ...(position.verdict_score === undefined ? position.mechanism.steps.slice(-1) : [])],
  };
}

export function cruxSteps(scene: PassScene): PassStep[] {
  return scene.map.flatMap((row) => {
    const [low, high] = [mainCheckOf(campPositions(row, 'low')), mainCheckOf(campPositions(row, 'high'))];
    if (!row.camps || !low || !high) return [];
    const crux = cruxOf(row, { low, high });
    const chains = { low: chainOf(row.camps.low, low), high: chainOf(row.camps.high, high) };
    return passStepOf(scene, {
      pass: 'synthesis',
      name: 'watch',
      lines: [`<event>${inline(row.statement)}</event>`, `<question>${inline(crux)}</question>`],
      example: { watch_for: ['...', '...'] },
      schema: z.object({ watch_for: listOfText(1, 2) }),
      toNotes: ({ watch_for }) => [{ kind: 'synthesis', dimension: row.dimension, ...chains, crux, watch_for }],
    });
  });
}
