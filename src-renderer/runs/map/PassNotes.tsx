import { sentenceCase } from '@shared/format';
import type { Challenge, Synthesis } from '@shared/passes';
import { targetInWords } from '@shared/run/wording';
import type { ReactNode } from 'react';
import { MakeIndicator } from '../../quarter/Indicators';
import { Fact, Lines } from '../../ui/Text';
import { Quotes } from '../Quote';
import type { DimensionView } from '@shared/run/view';
import { isRealChallenge } from '@shared/passes';

export function Chains({ synthesis }: { synthesis: Synthesis }): ReactNode {
  const chain = (camp: 'low' | 'high'): ReactNode =>
    synthesis[camp] && (
      <div>
        <p className="muted">
          {sentenceCase(camp)}: {synthesis[camp].agents.join(', ')}
        </p>
        <Lines ordered items={synthesis[camp].steps} />
      </div>
    );
  return (
    <>
      <div className="columns">
        {chain('low')}
        {chain('high')}
      </div>
      <Fact name="Watch for">{synthesis.watch_for.join(' · ')}</Fact>
      <MakeIndicator watchFor={synthesis.watch_for} />
    </>
  );
}

export function ChallengeCard({ challenge }: { challenge: DimensionView['challenges'][number] }): ReactNode {
  const strong = challenge.strength === 'strong';
  const weak = isRealChallenge(challenge) ? '✓ Survived a weak' : 'No evidence was found for a';
  const grounds = (name: string, { summary, evidence }: Challenge['evidence_for']): ReactNode => (
    <div className="stack">
      <Fact name={name}>{summary}</Fact>
      <Quotes evidence={evidence} />
    </div>
  );
  return (
    <div className="card stack">
      <p className={challenge.out_of_date || !isRealChallenge(challenge) ? 'muted' : strong ? 'bad' : 'good'}>
        {challenge.out_of_date ? `Out of date since a correction: a ${challenge.strength}` : strong ? '⚠ Strong' : weak}{' '}
        challenge to {targetInWords(challenge)}
      </p>
      <strong>{challenge.assumption}</strong>
      <div className="columns">
        {grounds('For', challenge.evidence_for)}
        {grounds('Against', challenge.evidence_against)}
      </div>
    </div>
  );
}
