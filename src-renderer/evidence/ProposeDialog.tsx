import type { ModelChoice } from '@shared/model';
import { type ReactNode, useEffect, useState } from 'react';
import { ModelPicker } from '../models/ModelPicker';
import { type Send, useJob } from '../state/job';
import { changeSettings, useSettings } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { Field } from '../ui/Form';
import { JobStatus } from '../ui/Status';

interface Props {
  entity: string;
  name: string;
  statement: string;
  /** Takes the facts, one on each line. */
  onAccept: (facts: string) => void;
  onClose: () => void;
}

export function ProposeDialog({ entity, name, statement, onAccept, onClose }: Props): ReactNode {
  const settings = useSettings();
  const job = useJob();
  const [picked, setPicked] = useState<ModelChoice | null>();
  const [proposed, setProposed] = useState<string | null>(null);
  const { cancel } = job;
  useEffect(() => cancel, [cancel]);
  const model = picked === undefined ? (settings?.model ?? null) : picked;
  const ask = async (send: Send): Promise<void> => {
    await changeSettings({ model });
    setProposed((await send('evidence.propose', { entity, name, statement })).join('\n'));
  };
  return (
    <Dialog title={`Which facts decide ${name}?`} onClose={onClose}>
      <p className="muted">
        The model is sent the start of the overview, and this dimension’s name and statement. It sees no document.
      </p>
      {settings && <ModelPicker value={model} onChange={setPicked} unchosen="Choose…" />}
      {proposed !== null && (
        <Field label="Its list, for you to edit" rows={4} value={proposed} onChange={setProposed} />
      )}
      <JobStatus job={job} />
      <div className="row">
        {proposed && (
          <button
            className="primary"
            onClick={() => {
              onAccept(proposed);
              onClose();
            }}
          >
            Look for these
          </button>
        )}
        <button disabled={!model || job.busy} onClick={() => job.start(ask)}>
          {proposed === null ? 'Ask the model' : 'Ask again'}
        </button>
      </div>
    </Dialog>
  );
}
