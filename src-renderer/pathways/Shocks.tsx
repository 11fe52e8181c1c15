import { unique } from '@shared/collections';
import { SHOCKS, shocksInWords } from '@shared/pathways/shocks';
import { type ReactNode, useState } from 'react';
import { useJob } from '../state/job';
import { Select } from '../ui/Form';
import { JobStatus } from '../ui/Status';

interface Props {
  chosen: string[];
  onChange: (shocks: string[]) => void;
}

function nameOf(shock: string): string {
  return shocksInWords([shock]).slice(0, -1);
}

/** `offered` stand beside the chosen ones, unticked. */
export function ShockChips({ chosen, offered = [], onChange }: Props & { offered?: string[] }): ReactNode {
  const others = [...SHOCKS.keys()].filter((shock) => !chosen.includes(shock));
  return (
    <div className="row chips fields">
      <Select
        label="Add a shock"
        value=""
        options={[['', 'Choose…'], ...others.map((shock) => [shock, nameOf(shock)] as const)]}
        onChange={(shock) => onChange([...chosen, shock])}
      />
      {unique([...chosen, ...offered]).map((shock) => (
        <button
          key={shock}
          aria-pressed={chosen.includes(shock)}
          onClick={() =>
            onChange(chosen.includes(shock) ? chosen.filter((each) => each !== shock) : [...chosen, shock])
          }
        >
          {nameOf(shock)}
        </button>
      ))}
    </div>
  );
}

export function ScenarioShocks({
  entity,
  brief,
  chosen,
  onChange,
}: Props & { entity: string; brief: string }): ReactNode {
  const [proposed, setProposed] = useState<string[] | null>(null);
  const job = useJob();
  return (
    <fieldset className="stack tight">
      <legend>Shocks</legend>
      <ShockChips chosen={chosen} offered={proposed ?? []} onChange={onChange} />
      <small className={chosen.length > 0 ? 'muted' : 'warn'}>
        {chosen.length > 0
          ? 'A pathway counts only if it starts from one of these.'
          : 'With none, every pathway counts its shock as unlikely.'}{' '}
        {proposed &&
          (proposed.length > 0 ? 'Tick the proposed ones that you agree with. ' : 'The model proposed none. ')}
        <button
          className="link"
          disabled={!brief.trim() || job.busy}
          onClick={() =>
            job.start(async (send) => setProposed(await send('pathways.proposeShocks', { entity, brief })))
          }
        >
          Ask a model which
        </button>
      </small>
      <JobStatus job={job} />
    </fieldset>
  );
}
