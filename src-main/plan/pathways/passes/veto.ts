// Code explains an estimate from its own figures. The Supervisor only says whether there is a reason to withhold it.
import { maxBy } from '@shared/collections';
import { percent } from '@shared/format';
import { shownPrediction } from '@shared/map/estimate';
import type { MapRow } from '@shared/map/map';
import { vetoReasonSchema } from '@shared/passes';
import { isOfFact } from '@shared/pathways/pathway';
import { linkInWords, liveLinks } from '@shared/pathways/positions';
import type { Prediction } from '@shared/run/entries';
import { z } from 'zod';
import { inline } from '../../../models/requests/prompt-text';
import { tagged } from '../../../models/requests/step';
import { type PassScene, type PassStep, passStepOf } from './request';

const MOST_FINDINGS = 5;

function vetoStep(scene: PassScene, row: MapRow, { probability }: Prediction): PassStep {
  const facts = liveLinks(row.positions.flatMap(({ pathways = [] }) => pathways)).filter(({ kind }) => isOfFact(kind));
  const settled = facts.filter(({ state }) => state !== 'open');
  const highest = maxBy(row.positions, ({ score }) => score);
  const basis = `${settled.length} of the ${facts.length} links of fact behind it are settled.`;
  const explanation = `The estimate of ${percent(probability)} comes from ${row.positions.length} scores. The highest is ${highest?.agent}’s, by the route “${highest?.mechanism.name}”. ${basis}`;
  return passStepOf(scene, {
    pass: 'supervisor',
    name: 'veto',
    lines: [
      `<event>${inline(row.statement)}</event>`,
      tagged(
        'findings',
        settled.slice(0, MOST_FINDINGS).map((link) => inline(linkInWords(link))),
      ),
      basis,
    ],
    example: { veto: 'none, or the reason', grounds: 'under 20 words, or empty' },
    schema: z.object({ veto: z.enum(['none', ...vetoReasonSchema.options]), grounds: z.string() }),
    toNotes: ({ veto, grounds }, kept) => [
      {
        kind: 'supervision',
        dimension: row.dimension,
        explanation,
        veto: veto === 'none' ? null : { reason: veto, grounds: kept(grounds), evidence: [] },
      },
    ],
  });
}

export function vetoSteps(scene: PassScene): PassStep[] {
  return scene.map.flatMap((row) => {
    const prediction = shownPrediction(row, scene.revision);
    return prediction ? vetoStep(scene, row, prediction) : [];
  });
}
