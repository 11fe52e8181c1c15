// The Scanner sees its candidates side by side and keeps a few. Asked about each alone, a model finds every one material.
import { chunks } from '@shared/collections';
import { count } from '@shared/format';
import { type Candidate, FINDING_NAMES, type FindingNote } from '@shared/passes';
import { z } from 'zod';
import { inline } from '../../../models/requests/prompt-text';
import { tagged } from '../../../models/requests/step';
import { excerptsAbout, searchFrozen } from '../../../find';
import { type PassScene, type PassStep, passStepOf } from './request';
import { type Evidence, attached } from '@shared/quotes/evidence';

const MOST_KEPT = 3;
const MOST_SIDE_BY_SIDE = 12;
const MOST_RISKS_NAMED = 4;

const LONGEST_EXCERPT = 200;

/** The words of its passages that are nearest to the case. */
function wordsOf({ case: { scenario, dimensions }, passages }: PassScene, candidate: Candidate): Evidence | undefined {
  const own = passages.filter(({ id }) => candidate.passages.includes(id));
  const topic = [scenario.brief, ...dimensions.map(({ statement }) => statement)].join(' ');
  const [span] = searchFrozen(own, undefined, (...finders) =>
    finders.flatMap((finder) => excerptsAbout(finder, [], topic)),
  );
  const passage = own.find(({ id }) => id === span?.passage) ?? own[0];
  return passage && attached(passage, span ?? { start: 0, end: passage.text.length });
}

function lineOf({ id, kind, title, basis, risks }: Candidate, words: Evidence | undefined): string {
  const named = risks.slice(0, MOST_RISKS_NAMED).map(({ name }) => name);
  const about =
    kind === 'uncited_evidence'
      ? []
      : [`${title}.`, basis, ...(named.length > 0 ? [`Risks: ${named.join('; ')}.`] : [])];
  return `${id} (${FINDING_NAMES[kind].toLowerCase()}): ${[...about.map(inline), ...(words && (kind === 'uncited_evidence' || kind === 'red_flag') ? [inline(words.quote.slice(0, LONGEST_EXCERPT))] : [])].join(' ')}`;
}

function rankingStep(scene: PassScene, candidates: Candidate[], allowed: number): PassStep {
  const most = Math.min(allowed, Math.ceil(candidates.length / 2));
  const offered = candidates.map((candidate) => ({ candidate, words: wordsOf(scene, candidate) }));
  const choice = z.object({ candidate: z.enum(candidates.map(({ id }) => id)), why: z.string() });
  return passStepOf(scene, {
    pass: 'scanner',
    name: 'rank',
    lines: [
      tagged(
        'candidates',
        offered.map(({ candidate, words }) => lineOf(candidate, words)),
      ),
      `Keep at most ${most}, the gravest first.`,
    ],
    example: { keep: [{ candidate: '...', why: '...' }] },
    schema: z.object({ keep: z.array(choice).meta({ maxItems: most }) }),
    cites: candidates.flatMap(({ passages }) => passages),
    toNotes: ({ keep }, sound) => {
      const kept = keep
        .filter((each, at) => keep.findIndex(({ candidate }) => candidate === each.candidate) === at)
        .slice(0, most);
      return offered.map(({ candidate: { id }, words }): FindingNote => {
        const place = kept.findIndex(({ candidate }) => candidate === id);
        const why = kept[place]?.why;
        const passedOver = `It compared ${count(candidates.length, 'candidate')}, and did not keep this one.`;
        return {
          kind: 'finding',
          candidate: id,
          explanation: why === undefined ? passedOver : sound(why),
          evidence: why !== undefined && words ? [words] : [],
          material: why !== undefined,
          ...(why !== undefined && { rank: place + 1 }),
        };
      });
    },
  });
}

export function rankingSteps(scene: PassScene): PassStep[] {
  const { candidates } = scene.revision;
  if (candidates.length === 0) return [];
  const groups = Math.ceil(candidates.length / MOST_SIDE_BY_SIDE);
  return chunks(candidates, Math.ceil(candidates.length / groups)).map((group) =>
    rankingStep(scene, group, Math.ceil(MOST_KEPT / groups)),
  );
}
