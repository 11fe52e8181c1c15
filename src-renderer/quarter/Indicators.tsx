import { figureInWords } from '@shared/figures/sentences';
import { type Indicator, type IndicatorCheck, checkIndicator } from '@shared/quarter/indicator';
import type { Entity } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { useRun } from '../runs/context';
import { type Send, useJob } from '../state/job';
import { useQuery } from '../state/query';
import { toast } from '../state/toasts';
import { Dialog } from '../ui/Dialog';
import { Field, Form, Select } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import { Submit } from '../ui/Submit';
import { Section } from '../ui/Text';

const SIDES = [
  ['below', 'falls below'],
  ['above', 'rises above'],
] as const;

export function IndicatorLine({ check: { tripped, text } }: { check: IndicatorCheck }): ReactNode {
  return (
    <p className={tripped === false ? undefined : 'notice caution'}>{`${tripped === false ? '✓' : '⚠'} ${text}`}</p>
  );
}

function IndicatorDialog({
  entity,
  start,
  onClose,
}: {
  entity: Entity;
  start: string;
  onClose: () => void;
}): ReactNode {
  const { figures = [] } = entity;
  const [name, setName] = useState(start);
  const [figure, setFigure] = useState(figures[0]?.id ?? '');
  const [trips, setTrips] = useState<Indicator['trips']>('below');
  const [threshold, setThreshold] = useState('');
  const job = useJob();
  const save = async (send: Send): Promise<void> => {
    await send('indicators.add', {
      entity: entity.id,
      indicator: { name, figure, trips, threshold: Number(threshold) },
    });
    toast(`It is on the page of ${entity.name}, and is checked at each roll-forward.`);
    onClose();
  };
  return (
    <Dialog title="Make an indicator" onClose={onClose}>
      {figures.length === 0 ? (
        <p>An indicator watches a key figure. Add one on the page of {entity.name} first.</p>
      ) : (
        <Form onSubmit={() => job.start(save)}>
          <Field label="What to watch" required value={name} onChange={setName} />
          <Select
            label="Key figure"
            value={figure}
            options={figures.map((each) => [each.id, `${each.name}: ${figureInWords(each)}`])}
            onChange={setFigure}
          />
          <div className="row fields">
            <Select label="It trips when the figure" value={trips} options={SIDES} onChange={setTrips} />
            <Field label="Threshold" type="number" step="any" required value={threshold} onChange={setThreshold} />
          </div>
          <Submit job={job}>Save the indicator</Submit>
        </Form>
      )}
    </Dialog>
  );
}

/** Beside a crux's "what to watch". */
export function MakeIndicator({ watchFor }: { watchFor: string[] }): ReactNode {
  const entity = useQuery('quarters.entity', { run: useRun().run.id }, 0).data;
  const [open, setOpen] = useState(false);
  if (!entity) return null;
  return (
    <div>
      <button className="link" onClick={() => setOpen(true)}>
        Make an indicator…
      </button>
      {open && <IndicatorDialog entity={entity} start={watchFor[0] ?? ''} onClose={() => setOpen(false)} />}
    </div>
  );
}

export function Indicators({ entity }: { entity: Entity }): ReactNode {
  const indicators = useQuery('indicators.list', { entity: entity.id }).data ?? [];
  const job = useJob();
  if (indicators.length === 0) return null;
  return (
    <Section title="Indicators" aside="Each is checked at every roll-forward.">
      {indicators.map((each) => (
        <div key={each.id} className="row spread">
          <IndicatorLine check={checkIndicator(each, entity.figures ?? [])} />
          <button onClick={() => job.start((send) => send('indicators.remove', { id: each.id }))}>Stop watching</button>
        </div>
      ))}
      <JobStatus job={job} />
    </Section>
  );
}
