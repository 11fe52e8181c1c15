import { LIMITS } from '@shared/limits';
import { forecastInWords, noiseInWords, pivotalInWords } from '@shared/run/wording';
import { type ReactNode, useState } from 'react';
import { useQuery } from '../../state/query';
import { Field } from '../../ui/Form';
import { Empty, Problem } from '../../ui/Status';
import { Table } from '../../ui/Table';
import { Section } from '../../ui/Text';
import { useRun } from '../context';
import { ContinueButton } from '../ContinueButton';
import { Tornado } from './Tornado';

function Parameters(): ReactNode {
  const { run, canContinue } = useRun();
  const { sensitivity, sensitivity_progress: progress } = run;
  const hasParameters = Boolean(run.case.scenario.parameters?.length);
  const forecast = useQuery(
    'runs.forecast',
    canContinue && hasParameters ? { run: run.id, work: 'sensitivity' } : null,
  );
  const reach = Math.max(5, ...(sensitivity ?? []).flatMap(({ moves }) => moves.map(({ swing }) => swing)));
  return (
    <Section
      title="Parameters"
      aside={`Each is set to its low and its high value, and ${run.scored_by === 'pathways' ? 'code scores again' : 'the agents that scored are asked again'}.`}
    >
      {!hasParameters && <Empty>This scenario has no parameters. Add some to the case, and run it again.</Empty>}
      {hasParameters && !sensitivity && !progress && <p>Not measured.</p>}
      {progress && progress.done < progress.calls && (
        <div className="row">
          <progress aria-label="Sensitivity calls" value={progress.done} max={progress.calls} /> {progress.done} of{' '}
          {progress.calls} answers are in.
        </div>
      )}
      <Problem>{forecast.error}</Problem>
      {forecast.data && forecast.data.calls > 0 && (
        <div className="row">
          <ContinueButton scope="sensitivity">{progress ? 'Resume sensitivity' : 'Measure sensitivity'}</ContinueButton>{' '}
          {forecastInWords(forecast.data)}
        </div>
      )}
      {sensitivity?.map((result) => (
        <Tornado key={result.parameter} result={result} reach={reach} />
      ))}
    </Section>
  );
}

function AddRepeats(): ReactNode {
  const { run } = useRun();
  const [total, setTotal] = useState(String(run.repeats_pending?.total ?? Math.min(LIMITS.repeats, run.repeats + 2)));
  const forecast = useQuery('runs.forecast', { run: run.id, work: Number(total) }).data;
  return (
    <div className="row fields">
      <Field
        label="Repeats in all"
        type="number"
        min={run.repeats_pending?.total ?? run.repeats + 1}
        max={LIMITS.repeats}
        value={total}
        onChange={setTotal}
      />
      {forecast && Number(total) > run.repeats && (
        <div className="row">
          <ContinueButton scope="all" repeats={Number(total)}>
            Add repeats
          </ContinueButton>{' '}
          {forecastInWords(forecast)}. It makes a new revision of the map.
        </div>
      )}
    </div>
  );
}

export function SensitivityTab(): ReactNode {
  const { run, canContinue } = useRun();
  return (
    <>
      <Parameters />
      <Section title="Noise, and single agents" aside="Is the split more than chance, and does it hang on one agent?">
        <Table
          label="Noise and pivotal agents"
          columns={['Dimension', 'Against noise', 'Without one agent']}
          rows={run.map.map((row) => [
            row.name,
            noiseInWords(row.noise),
            pivotalInWords(row) ?? `It stays ${row.category}.`,
          ])}
        />
        {canContinue && run.model && run.repeats < LIMITS.repeats && <AddRepeats />}
      </Section>
    </>
  );
}
