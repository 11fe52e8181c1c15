import { probeInWords } from '@shared/map/probe';
import type { DimensionView } from '@shared/run/view';
import { forecastInWords } from '@shared/run/wording';
import type { ReactNode } from 'react';
import { useQuery } from '../../state/query';
import { Lines, Section } from '../../ui/Text';
import { useRun } from '../context';
import { ContinueButton } from '../ContinueButton';

export function Probe({ row }: { row: DimensionView }): ReactNode {
  const { run, canContinue } = useRun();
  const work = { probe: row.dimension };
  const canProbe =
    canContinue && run.revision !== null && row.positions.some(({ probe }) => !probe || probe.out_of_date);
  const forecast = useQuery('runs.forecast', canProbe ? { run: run.id, work } : null).data;
  const lines = row.positions.flatMap((position) =>
    position.probe || position.probe_failed ? [`${position.agent}: ${probeInWords(position)}`] : [],
  );
  if (!canProbe && lines.length === 0) return null;
  return (
    <Section
      level={3}
      title="Probe"
      aside={
        run.scored_by === 'pathways'
          ? 'each score without the model’s readings'
          : 'each agent is asked again, without the evidence that it cited'
      }
    >
      <Lines items={lines} />
      {canProbe && forecast && (
        <div className="row">
          <ContinueButton scope={work}>{lines.length > 0 ? 'Finish the probe' : 'Probe this dimension'}</ContinueButton>{' '}
          {forecastInWords(forecast)}
        </div>
      )}
    </Section>
  );
}
