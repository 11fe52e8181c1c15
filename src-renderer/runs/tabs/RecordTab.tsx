import { parameterValue } from '@shared/case';
import { dateTime, duration, percent, thousands } from '@shared/format';
import { PASS_NAMES } from '@shared/passes';
import type { Call } from '@shared/run/entries';
import type { RunView } from '@shared/run/view';
import { type ReactNode, useState } from 'react';
import { useQuery } from '../../state/query';
import { Dialog } from '../../ui/Dialog';
import { Empty, Loaded } from '../../ui/Status';
import { Table } from '../../ui/Table';
import { Fact, Section } from '../../ui/Text';
import { useRun } from '../context';
import { State } from '../Progress';
import { modelName } from '@shared/model';

function callName({ task, step }: Call, run: RunView): string {
  if (task.kind === 'pass')
    return `${PASS_NAMES[task.pass]}${task.parts > 1 ? `, part ${task.part + 1} of ${task.parts}` : ''}`;
  const { agent, repeat, batch, variant } = task;
  const moved = variant && `${run.case.scenario.parameters?.[variant.parameter]?.name} ${variant.end}`;
  const part = run.settings.method === 'steps' ? run.case.dimensions[batch]?.name : batch > 0 && `batch ${batch + 1}`;
  return [agent, repeat > 0 && `repeat ${repeat + 1}`, part, moved, task.probe && 'probe', step?.name]
    .filter(Boolean)
    .join(', ');
}

function Transcript({ call, onClose }: { call: Call; onClose: () => void }): ReactNode {
  const { run } = useRun();
  const query = useQuery('runs.transcript', { run: run.id, call: call.id }, 0);
  return (
    <Dialog wide title={`${callName(call, run)}, as sent and received`} onClose={onClose}>
      <Loaded query={query}>
        {(transcript) =>
          transcript ? (
            Object.entries({
              'Raw reply': transcript.reply,
              ...(transcript.odds && {
                'The server’s probabilities': Object.entries(transcript.odds)
                  .map(([answer, chance]) => `${answer}: ${percent(chance)}`)
                  .join('\n'),
              }),
              'System message': transcript.system,
              'User message': transcript.user,
            }).map(([title, text]) => (
              <Section key={title} level={3} title={title}>
                <pre>{text}</pre>
              </Section>
            ))
          ) : (
            <Empty>The run file left out prompts and raw replies.</Empty>
          )
        }
      </Loaded>
    </Dialog>
  );
}

function Inputs(): ReactNode {
  const { run } = useRun();
  const { scenario, entity } = run.case;
  const { isolation, isolation_verified, temperature, seed, deadline_seconds } = run.settings;
  const level = isolation === 'strict' && !isolation_verified ? 'strict, unverified' : isolation;
  return (
    <Section title="Frozen inputs" aside={`Run ${run.id}`}>
      <Fact name="Scenario">{scenario.brief}</Fact>
      <Fact name="Question">{scenario.question}</Fact>
      <Fact name="Parameters">
        {scenario.parameters?.map((each) => `${each.name}: ${parameterValue(each, 'base')}`).join(' · ')}
      </Fact>
      <Fact name="Overview">{entity.overview}</Fact>
      <Fact name="Settings">{`method ${run.settings.method} · isolation ${level} · temperature ${temperature} · seed ${seed} · deadline ${duration(deadline_seconds)}`}</Fact>
      <Table
        label="Models and prompts"
        columns={['Agent', 'Model', 'Its digest', 'Context', 'Prompt hash']}
        rows={run.agents.map(({ id, model, prompt_hash }) => [
          id,
          modelName(model),
          model?.digest?.slice(0, 12) ?? '–',
          model ? thousands(model.context) : '–',
          prompt_hash.slice(0, 12),
        ])}
      />
    </Section>
  );
}

export function RecordTab(): ReactNode {
  const { run } = useRun();
  const calls = useQuery('runs.calls', { run: run.id }).data ?? [];
  const [open, setOpen] = useState<Call | null>(null);
  return (
    <>
      <Inputs />
      <Section title="Every call" aside="Open one for its prompt and raw reply.">
        <Table
          label="Calls"
          columns={['Call', 'Ended', 'Result', 'Process', 'Time', 'Tokens in, out']}
          rows={calls.map((call) => [
            <button key="open" className="link" onClick={() => setOpen(call)}>
              {callName(call, run)}
            </button>,
            dateTime(call.at),
            <State key="state" work={{ ...call, detail: null }} />,
            call.pid ?? '–',
            duration(call.seconds),
            call.usage ? `${call.usage.input_tokens}, ${call.usage.output_tokens}` : '–',
          ])}
        />
      </Section>
      {open && <Transcript call={open} onClose={() => setOpen(null)} />}
    </>
  );
}
