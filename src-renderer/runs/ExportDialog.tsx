import { count } from '@shared/format';
import { CONTENTS_NAMES, type Contents, EXPORT_FORMATS, type ExportFormat, contentsSchema } from '@shared/run/file';
import type { RunView } from '@shared/run/view';
import { type ReactNode, useState } from 'react';
import { bridge } from '../state/api';
import { type Send, useJob } from '../state/job';
import { useQuery } from '../state/query';
import { toast } from '../state/toasts';
import { Dialog } from '../ui/Dialog';
import { Field, Form, Select } from '../ui/Form';
import { JobStatus, Loaded } from '../ui/Status';
import { Fact, Lines } from '../ui/Text';

const FORMAT_NAMES: Record<ExportFormat, string> = {
  dissensus: 'Run file, for reviewers (.dissensus)',
  pdf: 'Committee paper (.pdf)',
  docx: 'Committee paper, editable (.docx)',
  html: 'Committee paper, one web page (.html)',
  xlsx: 'Every position (.xlsx)',
  csv: 'Every position (.csv)',
};

function Preview({ run, contents }: { run: string; contents: Contents }): ReactNode {
  const query = useQuery('exchange.preview', { run, contents }, 0);
  return (
    <Loaded query={query}>
      {({ holds, omits, passages }) => (
        <div className="card stack">
          <h3>The file holds</h3>
          <Lines items={holds} />
          <details>
            <summary>Read the {count(passages.length, 'passage')}</summary>
            <div className="stack">
              {passages.map(({ id, where, text }) => (
                <Fact key={id} name={where}>
                  {text}
                </Fact>
              ))}
            </div>
          </details>
          <h3>It leaves out</h3>
          <Lines items={omits} />
        </div>
      )}
    </Loaded>
  );
}

export function ExportDialog({ run, onClose }: { run: RunView; onClose: () => void }): ReactNode {
  const [format, setFormat] = useState<ExportFormat>('dissensus');
  const [contents, setContents] = useState<Contents>('shown');
  const [passphrase, setPassphrase] = useState('');
  const [repeated, setRepeated] = useState('');
  const job = useJob();
  const isRunFile = format === 'dissensus';
  const save = async (send: Send): Promise<void> => {
    if (isRunFile && passphrase && passphrase !== repeated) throw new Error('The two passphrases differ.');
    const [file] = await bridge.dialog({ save: `${run.case.title.slice(0, 120)}.${format}` });
    if (!file) return;
    await send('exchange.export', {
      run: run.id,
      file,
      ...(isRunFile && { contents, passphrase: passphrase || undefined }),
    });
    toast(`Saved ${file}.`);
    onClose();
  };
  return (
    <Dialog title="Export" onClose={onClose}>
      <Form onSubmit={() => job.start(save)}>
        <div className="row fields">
          <Select
            label="As"
            value={format}
            options={EXPORT_FORMATS.map((each) => [each, FORMAT_NAMES[each]])}
            onChange={setFormat}
          />
          {isRunFile && (
            <Select
              label="Evidence"
              value={contents}
              options={contentsSchema.options.map((each) => [each, CONTENTS_NAMES[each]])}
              onChange={setContents}
            />
          )}
        </div>
        {isRunFile ? (
          <>
            <Preview run={run.id} contents={contents} />
            <div className="row fields">
              <Field
                label="Passphrase, to encrypt it (optional)"
                type="password"
                value={passphrase}
                onChange={setPassphrase}
              />
              {passphrase && <Field label="The same again" type="password" value={repeated} onChange={setRepeated} />}
            </div>
          </>
        ) : (
          <p>
            It holds the latest map: every agent’s reasoning and quotations, and the caveats. A paper also has the case
            and the review. It holds no documents, and is not encrypted.
          </p>
        )}
        <JobStatus job={job} />
        <div className="row">
          <button className="primary" disabled={job.busy}>
            Save as…
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
