// The Red Team goes for the assumption or the unchecked reading that a group shares, and looks for words against it.
import { maxBy, sum } from '@shared/collections';
import { listed } from '@shared/format';
import { type MapRow, type Position, campPositions } from '@shared/map/map';
import type { Challenge } from '@shared/passes';
import { type LinkView, linkInWords, liveLinks } from '@shared/pathways/positions';
import { type Evidence, type Span, attached } from '@shared/quotes/evidence';
import { z } from 'zod';
import { inline } from '../../../models/requests/prompt-text';
import { tagged } from '../../../models/requests/step';
import { excerptsAbout, searchFrozen } from '../../../find';
import { Excerpts } from '../excerpts';
import { type PassScene, type PassStep, passStepOf } from './request';

const MOST_EXCERPTS = 3;

interface Target {
  link: LinkView;
  evidence: Evidence[];
  leaning: string[];
}

/** The one that most of them lean on, and of those the one in the weightiest pathways. */
function weakestPoint(positions: Position[]): Target | undefined {
  const held = positions.flatMap((position) =>
    liveLinks(position.pathways)
      .filter(({ kind, by }) => by === 'model' || (kind === 'assumption' && by === null))
      .map((link) => ({
        position,
        link,
        weight: Math.max(
          ...(position.pathways ?? []).map(({ links, strength }) => (links.includes(link) ? strength : 0)),
        ),
      })),
  );
  const groups = [...Map.groupBy(held, ({ link }) => `${link.id} ${link.state}`).values()];
  const most = maxBy(
    groups,
    (own) =>
      own.length +
      sum(own.map(({ weight, link }) => weight * (link.role === 'necessary' ? 1 : 0.5))) / (own.length + 1),
  );
  const [first] = most ?? [];
  return (
    first && {
      link: first.link,
      evidence: first.link.evidence.flatMap((at) => first.position.evidence[at] ?? []),
      leaning: (most ?? []).map(({ position }) => position.agent),
    }
  );
}

type Search = (text: string) => Span[];

function challengeStep(scene: PassScene, search: Search, row: MapRow, target: Challenge['target']): PassStep[] {
  const positions = target === 'consensus' ? row.positions : campPositions(row, target);
  const point = weakestPoint(positions);
  if (!point) return [];
  const { link, evidence, leaning } = point;
  const cited = evidence.flatMap(({ spans }) => spans);
  const isCited = ({ passage, start, end }: Span): boolean =>
    cited.some((span) => span.passage === passage && span.start < end && start < span.end);
  const spans = search(`${link.text} ${evidence.map(({ quote }) => quote).join(' ')}`)
    .filter((span) => !isCited(span))
    .slice(0, MOST_EXCERPTS);
  // With nothing to set against it, no challenge is made, and none is said to have been survived.
  if (spans.length === 0) return [];
  const excerpts = new Excerpts(scene.passages);
  const numbers = spans.map((_, at) => String(at + 1));
  const claim = link.kind === 'assumption' ? link.text : linkInWords(link);
  const step = passStepOf(scene, {
    pass: 'red_team',
    name: 'challenge',
    lines: [
      `<claim>${inline(claim)}</claim>`,
      tagged(
        'facts',
        spans.map((span, at) => `${at + 1}. ${excerpts.text(span)}`),
      ),
    ],
    example: { source: 'its number, or none', claim: 'stands or fails' },
    schema: z.object({ source: z.enum([...numbers, 'none']), claim: z.enum(['stands', 'fails']) }),
    cites: [...cited, ...spans].map(({ passage }) => passage),
    toNotes: ({ source, claim: verdict }) => {
      const span = verdict === 'fails' ? spans[numbers.indexOf(source)] : undefined;
      const against = span && attached(excerpts.passage(span.passage), span);
      const what = link.kind === 'assumption' ? 'this assumption' : 'this reading, which nobody has checked';
      const found = against
        ? `The documents also say: “${against.quote.replace(/\s+/g, ' ')}”`
        : 'It found nothing against it in the nearest passages.';
      return [
        {
          kind: 'challenge',
          dimension: row.dimension,
          target,
          agents: positions.map(({ agent }) => agent),
          assumption: claim,
          link: link.id,
          evidence_for: {
            summary: `${listed(leaning)} ${leaning.length === 1 ? 'leans' : 'lean'} on ${what}.`,
            evidence,
          },
          evidence_against: { summary: found, evidence: against ? [against] : [] },
          strength: against ? 'strong' : 'weak',
        },
      ];
    },
  });
  return [step];
}

export function challengeSteps(scene: PassScene): PassStep[] {
  return searchFrozen(scene.passages, scene.case.entity.as_of, (documents, profile) => {
    const search: Search = (text) => [documents, profile].flatMap((finder) => excerptsAbout(finder, [], text));
    return scene.map.flatMap((row) => {
      const targets: Challenge['target'][] = row.camps
        ? ['low', 'high']
        : row.category === 'consensus'
          ? ['consensus']
          : [];
      return targets.flatMap((target) => challengeStep(scene, search, row, target));
    });
  });
}
