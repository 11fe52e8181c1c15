import { isOutdated } from '@shared/document';
import { byteSize, count, listed } from '@shared/format';
import { strayPinsInWords } from '@shared/pins';
import { isRunFile } from '@shared/run/file';
import type { Entity } from '@shared/workspace';
import { type DragEvent, type ReactNode, useState } from 'react';
import { droppedFiles } from '../shell/notices';
import { EntityDocument } from '../source/EntityDocument';
import { bridge } from '../state/api';
import { useJob } from '../state/job';
import { useQuery } from '../state/query';
import { ConfirmButton } from '../ui/Confirm';
import { JobStatus, Problem } from '../ui/Status';
import { Section } from '../ui/Text';
import { Refused } from './Refused';
import { addDocuments, useReading } from '../state/reading';

export function Documents({ entity }: { entity: Entity }): ReactNode {
  const job = useJob();
  const reading = useReading(entity.id);
  const [openHash, setOpenHash] = useState<string | null>(null);
  const agents = useQuery('agents.list', {}, 0).data?.flatMap(({ id, enabled }) => (enabled ? id : []));
  const strayIn = (hash: string): string[] => {
    const stray =
      agents &&
      strayPinsInWords(
        entity.marks.filter(({ document }) => document === hash),
        agents,
      );
    return stray ? [stray] : [];
  };

  const add = (files: string[]): void => addDocuments(entity.id, files);
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    add(droppedFiles(event.dataTransfer).filter((file) => !isRunFile(file)));
  };
  const marked = (hash: string, kind: 'pin' | 'exclude'): number =>
    entity.marks.filter(({ document, mark }) => document === hash && mark.kind === kind).length;
  const lostWith = (hash: string, name: string): string[] => {
    const figures = (entity.figures ?? [])
      .filter(({ source }) => source?.document === name)
      .map((figure) => figure.name);
    const marks = (['pin', 'exclude'] as const).flatMap((kind) =>
      marked(hash, kind) > 0 ? count(marked(hash, kind), kind === 'pin' ? 'pin' : 'exclusion') : [],
    );
    return [
      ...(marks.length > 0 ? [`You lose its ${listed(marks)}.`] : []),
      ...(figures.length > 0
        ? [`These key figures lose their source, and are no longer verified: ${listed(figures)}.`]
        : []),
    ];
  };

  return (
    <Section title="Documents">
      <button className="drop-zone" onDrop={onDrop} onClick={() => void bridge.dialog({ open: 'documents' }).then(add)}>
        <strong>Drop documents here, or choose them</strong>{' '}
        <span className="muted">
          PDF, Word, Excel, PowerPoint, OpenDocument, RTF, HTML, e-mail, CSV, Markdown or text
        </span>
      </button>
      <JobStatus job={reading} />
      {reading.waiting.length > 0 && (
        <p className="muted">{count(reading.waiting.length, 'more file')} to read after that.</p>
      )}
      <JobStatus job={job} />
      {entity.documents.some(isOutdated) && (
        <div className="notice row spread">
          <span>
            An earlier version read some of these. They are read again before the next run, with their pins and
            exclusions.
          </span>
          <button
            disabled={job.busy || reading.busy}
            onClick={() => job.start((send) => send('documents.readAgain', { entity: entity.id }))}
          >
            Read again now
          </button>
        </div>
      )}
      <Refused entity={entity} />
      <Problem>{reading.leftOut.join('\n')}</Problem>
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
              details={lostWith(hash, name)}
              work={(send) => send('documents.remove', { entity: entity.id, hash })}
            />
          </div>
          {[...warnings, ...strayIn(hash)].map((warning) => (
            <p key={warning} className="notice caution">
              {warning}
            </p>
          ))}
        </div>
      ))}
      {openHash && <EntityDocument entity={entity} at={{ document: openHash }} onClose={() => setOpenHash(null)} />}
    </Section>
  );
}
