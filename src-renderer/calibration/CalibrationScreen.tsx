import { type CalibrationReport, type DimensionOfRun, GATE } from '@shared/calibration';
import { count, dateTime, percent, sentenceCase } from '@shared/format';
import type { ReactNode } from 'react';
import { OutcomeButtons } from '../runs/map/Outcomes';
import { go } from '../state/navigation';
import { useQuery } from '../state/query';
import { Empty, Loaded } from '../ui/Status';
import { Table } from '../ui/Table';
import { Section } from '../ui/Text';
import { Backtest } from './Backtest';
import { Scores } from './Scores';

function Gate({ report: { calibrated, current, pending } }: { report: CalibrationReport }): ReactNode {
  const predictions = current?.predictions ?? 0;
  const condition = (met: boolean, words: string): ReactNode => (
    <p>
      {met ? '✓ Met' : '○ Not yet'}: {words}
    </p>
  );
  return (
    <div className={`notice stack ${calibrated ? 'news' : 'caution'}`}>
      <p>
        <strong>{calibrated ? 'Calibrated.' : 'Pre-calibration.'}</strong>{' '}
        {calibrated
          ? 'New runs with the current prompts and models show an estimate for every dimension that was scored.'
          : 'The estimate is little more than an average of the agents’ scores. Its confidence is capped at 0.65, and contested and sparse dimensions have none. Most stress scenarios never happen, so this may last for years. It ends when the current prompts and models meet three conditions:'}
      </p>
      <div>
        {condition(
          predictions >= GATE.predictions,
          `${GATE.predictions} predictions with a known outcome. There are ${predictions}.`,
        )}
        {condition(
          current !== null && current.calibration_error <= GATE.calibrationError,
          `a calibration error of at most ${GATE.calibrationError.toFixed(2)}.${current ? ` It is ${current.calibration_error.toFixed(3)}.` : ''}`,
        )}
        {condition(
          current !== null && current.brier < current.base_rate_brier,
          'a Brier score better than always guessing the base rate.',
        )}
      </div>
      <progress aria-label="Predictions with a known outcome" value={predictions} max={GATE.predictions} />
      {pending > 0 && <p>{count(pending, 'recorded outcome')} will count when the horizon ends.</p>}
    </div>
  );
}

function History({ report: { overall, agents, versions } }: { report: CalibrationReport }): ReactNode {
  if (!overall)
    return (
      <Section title="The record">
        <Empty>There is no history yet. Record what happened on a run’s dimensions, and it builds up here.</Empty>
      </Section>
    );
  return (
    <>
      <Section
        title="The record"
        aside={`${count(overall.predictions, 'prediction')}, each made before its outcome was known`}
      >
        <Scores record={overall} />
      </Section>
      <Section title="Each agent’s own record">
        <Table
          label="Agents’ records"
          columns={['Agent', 'Outcomes', 'Brier score', 'Mean score', 'Came true']}
          rows={agents.map((each) => [
            each.agent,
            each.outcomes,
            each.brier.toFixed(3),
            Math.round(each.mean_score),
            percent(each.came_true),
          ])}
        />
      </Section>
      <Section title="Prompts and models behind it">
        <Table
          label="Versions"
          columns={['From', 'Outcomes', 'Models', 'What changed']}
          rows={versions.map((each) => [
            dateTime(each.from),
            each.outcomes,
            each.models.join(', '),
            each.changed.join(', ') || '–',
          ])}
        />
      </Section>
    </>
  );
}

function linkTo({ run, dimension, name }: DimensionOfRun): ReactNode {
  return (
    <button className="link" onClick={() => go({ screen: 'runs', run, dimension })}>
      {name}
    </button>
  );
}

function Waiting({ report: { due, not_counted, vetoes } }: { report: CalibrationReport }): ReactNode {
  return (
    <>
      <Section
        title="Outcomes due"
        aside="Dimensions whose horizon has ended. You can correct or clear an outcome on its run."
      >
        {due.length === 0 ? (
          <Empty>None is due.</Empty>
        ) : (
          <Table
            label="Outcomes due"
            columns={['Dimension', 'Case', 'Statement', 'Ended', 'What happened']}
            rows={due.map((each) => [
              linkTo(each),
              `${each.title} · ${each.entity}`,
              each.statement,
              dateTime(each.ended_at),
              <OutcomeButtons
                key={each.run + each.dimension}
                run={each.run}
                dimension={each.dimension}
                name={each.name}
              />,
            ])}
          />
        )}
      </Section>
      {not_counted.length > 0 && (
        <Section title="Outcomes that do not count">
          <Table
            label="Outcomes that do not count"
            columns={['Dimension', 'Case', 'Recorded', 'Why']}
            rows={not_counted.map((each) => [linkTo(each), `${each.title} · ${each.entity}`, each.result, each.reason])}
          />
        </Section>
      )}
      <Section title="Veto log" aside="A veto waits until a person upholds or overrules it.">
        {vetoes.length === 0 ? (
          <Empty>The Supervisor has vetoed nothing.</Empty>
        ) : (
          <Table
            label="Vetoes"
            columns={['Dimension', 'Case', 'Reason', 'State', 'Ruling']}
            rows={vetoes.map(({ veto, ...each }) => [
              linkTo(each),
              `${each.title} · ${each.entity}`,
              sentenceCase(veto.reason),
              sentenceCase(veto.state),
              veto.rulings.slice(-1).map(({ author, reason }) => `${author}: ${reason}`),
            ])}
          />
        )}
      </Section>
    </>
  );
}

export function CalibrationScreen(): ReactNode {
  const query = useQuery('calibration.get', {});
  return (
    <div className="page">
      <h1>Calibration</h1>
      <Loaded query={query}>
        {(report) => (
          <>
            <Gate report={report} />
            <Waiting report={report} />
            <History report={report} />
          </>
        )}
      </Loaded>
      <Backtest />
    </div>
  );
}
