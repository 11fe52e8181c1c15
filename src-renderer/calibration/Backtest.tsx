import { count, thousands } from '@shared/format';
import type { BacktestResult } from '@shared/scoring';
import { type ReactNode, useState } from 'react';
import { bridge } from '../state/api';
import { type Send, useJob } from '../state/job';
import { JobStatus } from '../ui/Status';
import { Section } from '../ui/Text';
import { Scores } from './Scores';

export function Backtest(): ReactNode {
  const [result, setResult] = useState<BacktestResult | null>(null);
  const job = useJob();
  const test = async (send: Send): Promise<void> => {
    const [file] = await bridge.dialog({ open: 'history' });
    if (!file) return;
    setResult(null);
    setResult(await send('calibration.backtest', { file }));
  };
  return (
    <Section title="Backtest">
      <p>
        Try the recipe on other forecasters’ history: a CSV with the columns question, asked_on, resolved_on, agent,
        score and outcome. It never trains the estimate here.
      </p>
      <div className="row">
        <button disabled={job.busy} onClick={() => job.start(test)}>
          Choose a history…
        </button>
      </div>
      <JobStatus job={job} />
      {result && (
        <>
          <p>
            Tested on {thousands(result.tested)} of {count(result.questions, 'question')}, from{' '}
            {count(result.agents, 'forecaster')}.
          </p>
          <Scores record={result} />
        </>
      )}
    </Section>
  );
}
