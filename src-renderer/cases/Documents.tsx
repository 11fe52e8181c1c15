import { byteSize, count } from '@shared/format';
import { isRunFile } from '@shared/run/file';
import type { Entity } from '@shared/workspace';
import { type DragEvent, type ReactNode, useState } from 'react';
import { droppedFiles } from '../shell/notices';
import { EntityDocument } from '../source/EntityDocument';
import { bridge } from '../state/api';
import { useJob } from '../state/job';
import { ConfirmButton } from '../ui/Confirm';
import { JobStatus, Problem } from '../ui/Status';
import { Section } from '../ui/Text';

export function Documents({ entity }: { entity: Entity }): ReactNode {
  const job = useJob();
  const [refusals, setRefusals] = useState<string[]>([]);
  const [openHash, setOpenHash] = useState<string | null>(null);
  const open = entity.documents.find(({ hash }) => hash === openHash);

  const add = (files: string[]): void => {
    if (files.length === 0 || job.busy) return;
    setRefusals([]);
    job.start(async (send) => setRefusals(await send('documents.add', { entity: entity.id, files })));
  };
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    add(droppedFiles(event.dataTransfer).filter((file) => !isRunFile(file)));
  };
  const marked = (hash: string, kind: 'pin' | 'exclude'): number =>
    entity.marks.filter(({ document, mark }) => document === hash && mark.kind === kind).length;

  return (
    <Section title="Documents">
      <button
        className="drop-zone"
        disabled={job.busy}
        onDrop={onDrop}
        onClick={() => void bridge.dialog({ open: 'documents' }).then(add)}
      >
        <strong>Drop documents here, or choose them</strong>{' '}
        <span className="muted">PDF, Word, Excel, PowerPoint, HTML, e-mail, CSV, Markdown or text</span>
      </button>
      <JobStatus job={job} />
      {refusals.map((refusal, index) => (
        <Problem key={index}>{refusal}</Problem>
      ))}
      {entity.documents.map(({ hash, name, summary, bytes, passages, warnings }) => (
        <div key={hash} className="card stack">
          <div className="row spread">
            <div>
              <button className="link strong" onClick={() => setOpenHash(hash)}>
                {name}
              </button>
              <p className="muted">
                {summary} · {count(passages, 'passage')} · {byteSize(bytes)} · {marked(hash, 'pin')} pinned,{' '}
                {marked(hash, 'exclude')} excluded
              </p>
            </div>
            <ConfirmButton
              label="Remove"
              question={`Remove ${name}?`}
              consequence="New runs go without it. Past runs keep their own copy until they are deleted."
              work={(send) => send('documents.remove', { entity: entity.id, hash })}
            />
          </div>
          {warnings.map((warning) => (
            <p key={warning} className="notice caution">
              {warning}
            </p>
          ))}
        </div>
      ))}
      {open && <EntityDocument entity={entity} document={open} onClose={() => setOpenHash(null)} />}
    </Section>
  );
}
