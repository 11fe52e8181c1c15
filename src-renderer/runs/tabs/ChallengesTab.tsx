import { byCategory } from '@shared/run/wording';
import type { ReactNode } from 'react';
import { Empty } from '../../ui/Status';
import { Section } from '../../ui/Text';
import { useRun } from '../context';
import { ContinueButton } from '../ContinueButton';
import { CategoryBadge } from '../map/CategoryBadge';
import { Chains, ChallengeCard } from '../map/PassNotes';
import { PassNotice } from '../Progress';

export function ChallengesTab(): ReactNode {
  const { run } = useRun();
  const rows = byCategory(run.map)
    .flatMap((group) => group.rows)
    .filter((row) => row.challenges.length + row.synthesis.length > 0);
  return (
    <>
      <PassNotice id="synthesis" />
      <PassNotice id="red_team" />
      {run.commentary_out_of_date && run.model && (
        <div className="row">
          The passes have not seen the latest corrections.{' '}
          <ContinueButton scope="commentary">Ask them again</ContinueButton>
        </div>
      )}
      {rows.length === 0 && (
        <Empty>
          Nothing here. Synthesis works on contested dimensions, and the Red Team on those and on consensus.
        </Empty>
      )}
      {rows.map((row) => (
        <Section key={row.dimension} title={row.name} aside={<CategoryBadge row={row} />}>
          {row.synthesis.map((synthesis, index) => (
            <div key={index} className="stack">
              <p className="lead">
                <strong>The crux.</strong> {synthesis.crux}
              </p>
              <Chains synthesis={synthesis} />
            </div>
          ))}
          {row.challenges.map((challenge, index) => (
            <ChallengeCard key={index} challenge={challenge} />
          ))}
        </Section>
      ))}
    </>
  );
}
