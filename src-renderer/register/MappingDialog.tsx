import type { DocumentInfo } from '@shared/document';
import type { ListPreview } from '@shared/register/contract';
import { LIST_FIELDS, type ListField } from '@shared/register/source';
import { type ReactNode, useState } from 'react';
import { useJob } from '../state/job';
import { go } from '../state/navigation';
import { useQuery } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { Form, Select } from '../ui/Form';
import { Loaded } from '../ui/Status';
import { Submit } from '../ui/Submit';

interface Props {
  entity: string;
  document: DocumentInfo;
}

function MappingForm({ entity, document: { hash }, preview }: Props & { preview: ListPreview }): ReactNode {
  const job = useJob();
  const [columns, setColumns] = useState(preview.columns);
  const { headings, samples, isRemembered } = preview;
  const options = [['', 'Not in this list'] as const, ...headings.map((heading) => [heading, heading] as const)];
  const isEnough = Boolean(columns.provider && columns.function);
  const save = (): void =>
    job.start(async (send) =>
      go({ screen: 'cases', entity, register: await send('register.map', { entity, hash, columns }) }),
    );
  return (
    <Form onSubmit={save}>
      <p className="muted">
        {isRemembered ? 'These are as you mapped them before.' : 'These are guessed from the headings, so check them.'}{' '}
        Only the provider and the function are needed.
      </p>
      <div className="mapping">
        {(Object.keys(LIST_FIELDS) as ListField[]).map((field) => (
          <div key={field}>
            <Select
              label={LIST_FIELDS[field]}
              value={columns[field] ?? ''}
              options={options}
              onChange={(heading) => setColumns({ ...columns, [field]: heading })}
            />
            <small className="muted aside">
              {samples
                .map((cells) => cells[headings.indexOf(columns[field] ?? '')])
                .filter(Boolean)
                .join(' · ')}
            </small>
          </div>
        ))}
      </div>
      <Submit job={job} missing={!isEnough && 'Choose the columns of the provider and the function.'}>
        Join the list
      </Submit>
    </Form>
  );
}

export function MappingDialog({ entity, document, onClose }: Props & { onClose: () => void }): ReactNode {
  const preview = useQuery('register.preview', { entity, hash: document.hash }, 0);
  return (
    <Dialog title={`The columns of ${document.name}`} onClose={onClose}>
      <Loaded query={preview}>{(data) => <MappingForm entity={entity} document={document} preview={data} />}</Loaded>
    </Dialog>
  );
}
