import type { ModelChoice } from '@shared/model';
import { READING_COLUMNS, readingRow } from '@shared/reading-test';
import { type ReactNode, useState } from 'react';
import { useJob } from '../state/job';
import { useQuery } from '../state/query';
import { Tick } from '../ui/Form';
import { Empty, JobStatus } from '../ui/Status';
import { Table } from '../ui/Table';
import { Section } from '../ui/Text';
import { ModelPicker } from './ModelPicker';

export function ReadingTests({ edition }: { edition: number }): ReactNode {
  const results = useQuery('models.readings', {}).data ?? [];
  const [model, setModel] = useState<ModelChoice | null>(null);
  const [think, setThink] = useState(false);
  const job = useJob();
  // The test holds only invented passages, so no entity's consent is at stake.
  const options = { provider: model?.provider, model: model?.name, think, allowRemote: true };
  return (
    <Section title="How well do they read?" aside="Runs trust a model’s readings as far as its worst test allows.">
      {results.length === 0 ? (
        <Empty>No model has been tested on this laptop.</Empty>
      ) : (
        <Table label="Reading results" columns={READING_COLUMNS} rows={results.map(readingRow)} />
      )}
      <details>
        <summary>Test a model, in some minutes</summary>
        <fieldset className="stack" aria-label="The model to test">
          <ModelPicker edition={edition} value={model} onChange={setModel} unchosen="Choose…" label="Model to test" />
          <Tick checked={think} onChange={setThink}>
            Let it think briefly before each answer, if it can
          </Tick>
          <div className="row">
            <button
              disabled={!model || job.busy}
              onClick={() => job.start((send) => send('models.evaluateReading', { options }))}
            >
              Run the short test
            </button>
            <small className="muted">It sends the model invented passages, and nothing of yours.</small>
          </div>
        </fieldset>
      </details>
      <JobStatus job={job} />
    </Section>
  );
}
