import { dimensionKey } from '@shared/case';
import { percent, signed } from '@shared/format';
import { vetoReasonSchema } from '@shared/passes';
import { shownPrediction } from '@shared/map/estimate';
import type { MapRow } from '@shared/map/map';
import { z } from 'zod';
import { citationsOf } from '../../../models/requests/reply-format';
import { dimensionUnits } from './material';
import { type PassInput, type Question, type Unit, question } from './unit';

function supervisionQuestion(row: MapRow, index: number): Question {
  return question({
    key: dimensionKey(index),
    about: 'explain its estimate',
    replyTokens: 300,
    schema: (wire) =>
      z.object({
        explanation: z.string(),
        veto_grounds: z.string(),
        veto_evidence: citationsOf(wire, 2),
        veto: z.enum(['none', ...vetoReasonSchema.options]),
      }),
    toNote: ({ explanation, veto, veto_grounds, veto_evidence }, check) => ({
      kind: 'supervision',
      dimension: row.dimension,
      explanation,
      veto: veto === 'none' ? null : { reason: veto, grounds: veto_grounds, evidence: veto_evidence.map(check) },
    }),
  });
}

export function supervisorUnits(input: PassInput): Unit[] {
  return input.map.flatMap((row, index) => {
    const prediction = shownPrediction(row, input.revision);
    if (!prediction) return [];
    const bars = [
      { agent: 'base', value: prediction.base },
      ...prediction.agents,
      { agent: 'calibration', value: prediction.calibration },
    ];
    const lines = [
      `Estimate: ${percent(prediction.probability)}${input.revision.aggregator.calibrated ? '' : ' (pre-calibration: little more than an average)'}`,
      `Pushed up (+) or down by: ${bars.map(({ agent, value }) => `${agent} ${signed(value, 2)}`).join(', ')}`,
      // A split may leave this call with only some of the positions.
      `In all, ${row.positions.filter(({ supported }) => supported).length} of ${row.positions.length} positions have verified evidence.`,
    ];
    return dimensionUnits(input, row, index, () => ({ questions: [supervisionQuestion(row, index)], lines }));
  });
}
