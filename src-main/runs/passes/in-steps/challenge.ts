// The Red Team goes for the check that a group leans on most, and names those that the documents left unanswered.
import { interleave, unique } from '@shared/collections';
import { type MapRow, type Position, campPositions } from '@shared/map/map';
import type { Challenge } from '@shared/passes';
import { z } from 'zod';
import { inline } from '../../../agents/prompt-text';
import { FactList } from '../../../agents/steps/finding';
import {
  type Sentence,
  Sentences,
  evidenceOf,
  sentenceLine,
  stemsBesides,
  stemsOf,
  wordsOf,
} from '../../../agents/steps/sentences';
import { type MainCheck, findingInWords, mainCheckOf } from './main-check';
import { type PassScene, type PassStep, passStepOf } from './request';

const MOST_FACTS = 6;
const MOST_UNANSWERED = 2;
const LEAST_SHARED_WORDS = 2;

/** Those that more of the group asked come first. */
function unansweredBy(positions: Position[]): string[] {
  const asked = positions.flatMap(({ checks = [] }) => checks.filter(({ kind }) => kind === 'question'));
  return [...Map.groupBy(asked, ({ question }) => question)]
    .filter(([, own]) => own.every(({ answer }) => answer === 'not stated'))
    .toSorted(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_UNANSWERED)
    .map(([question]) => question);
}

/** What anyone else cited on the dimension, and the sentences nearest to the finding and to the open questions. */
function factsAgainst(sentences: Sentences, row: MapRow, main: MainCheck, unanswered: string[]): Sentence[] {
  const own = main.evidence.map(({ quote }) => quote);
  const quotes = row.positions.flatMap(({ evidence }) => evidence.map(({ quote }) => quote));
  const cited = sentences.all.filter((sentence) => quotes.includes(wordsOf(sentence)));
  const near = [own.join(' '), ...unanswered].map((query) => sentences.search(query).slice(0, 2 * MOST_FACTS));
  return unique(interleave([cited, ...near]))
    .filter((sentence) => !own.includes(wordsOf(sentence)))
    .slice(0, MOST_FACTS);
}

/** A small model will set any bad news against an assumption. Only news of the same matter counts. */
function isAbout(sentence: Sentence, matter: string, entity: string): boolean {
  const said = stemsOf(sentenceLine(sentence));
  return stemsBesides(entity, matter).filter((stem) => said.includes(stem)).length >= LEAST_SHARED_WORDS;
}

function whyWeak(assumption: 'stands' | 'fails', named: Sentence | undefined): string {
  if (assumption === 'stands') return 'It found nothing against it in the nearest sentences.';
  return named
    ? 'It doubted it, but the sentence that it gave seems to be on another subject.'
    : 'It doubted it, but gave no sentence against it.';
}

function challengeStep(scene: PassScene, sentences: Sentences, row: MapRow, target: Challenge['target']): PassStep[] {
  const positions = target === 'consensus' ? row.positions : campPositions(row, target);
  const main = mainCheckOf(positions);
  if (!main) return [];
  const unanswered = unansweredBy(positions);
  const facts = new FactList(factsAgainst(sentences, row, main, unanswered));
  const leaning = `${main.positions.length} of ${positions.length} lean on this most. ${findingInWords(main)}`;
  const step = passStepOf(scene, {
    pass: 'red_team',
    name: 'challenge',
    lines: [`Topic: ${inline(row.name)}`, `<finding>${inline(findingInWords(main))}</finding>`, facts.block],
    example: { assumes: 'what they take for granted', source: 'its number, or none', assumption: 'stands or fails' },
    schema: z.object({
      assumes: z.string(),
      source: z.enum([...facts.numbers(), 'none']),
      assumption: z.enum(['stands', 'fails']),
    }),
    cites: [...main.evidence.map(({ passage }) => passage), ...facts.sentences.map(({ passage }) => passage.id)],
    toNotes: ({ assumes, source, assumption }) => {
      const named = assumption === 'fails' ? facts.at(source) : undefined;
      const matters = [assumes, ...main.evidence.map(({ quote }) => quote)];
      const against =
        named && matters.some((matter) => isAbout(named, matter, scene.case.entity.name)) ? named : undefined;
      const summary = [
        against ? `The documents also say: “${wordsOf(against).replace(/\s+/g, ' ')}”` : whyWeak(assumption, named),
        ...(unanswered.length > 0 ? ['The agents asked, and found no answer:', ...unanswered] : []),
      ].join(' ');
      return [
        {
          kind: 'challenge',
          dimension: row.dimension,
          target,
          agents: positions.map(({ agent }) => agent),
          assumption: assumes.trim() || 'None was named.',
          evidence_for: { summary: leaning, evidence: main.evidence },
          evidence_against: { summary, evidence: against ? [evidenceOf(against)] : [] },
          strength: against ? 'strong' : 'weak',
        },
      ];
    },
  });
  return [step];
}

export function challengeSteps(scene: PassScene): PassStep[] {
  const sentences = new Sentences(scene.passages);
  return scene.map.flatMap((row) => {
    const targets: Challenge['target'][] = row.camps
      ? ['low', 'high']
      : row.category === 'consensus'
        ? ['consensus']
        : [];
    return targets.flatMap((target) => challengeStep(scene, sentences, row, target));
  });
}
