import { count, dateTime } from '@shared/format';
import {
  CONTENTS_NAMES,
  type Contents,
  EXPORT_FORMATS,
  type ExportFormat,
  type ExportPreview,
  contentsSchema,
} from '@shared/run/file';
import { type RunVersion, versionInWords } from '@shared/review/versions';
import type { RunView } from '@shared/run/view';
import { type ReactNode, Suspense, lazy, useState } from 'react';
import { bridge } from '../state/api';
import { type Send, useJob } from '../state/job';
import { type Query, useQuery } from '../state/query';
import { toast } from '../state/toasts';
import { Dialog } from '../ui/Dialog';
import { Field, Form, Select, Tick } from '../ui/Form';
import { Loaded } from '../ui/Status';
import { Submit } from '../ui/Submit';
import { Fact, Lines } from '../ui/Text';

const PaperPreview = lazy(async () => ({ default: (await import('../quarter/PaperPreview')).PaperPreview }));

const FORMAT_NAMES: Record<ExportFormat, string> = {
  dissensus: 'Run file, for reviewers (.dissensus)',
  pdf: 'Board paper (.pdf)',
  docx: 'Board paper, editable (.docx)',
  html: 'Board paper, one web page (.html)',
  xlsx: 'Every position, and the tests as formulas (.xlsx)',
  csv: 'Every position (.csv)',
};

function keyOf({ number, digest }: RunVersion): string {
  return `${number} ${digest}`;
}

function Preview({ query }: { query: Query<ExportPreview> }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Loaded query={query}>
      {({ holds, omits, passages, notes, other_texts }) => (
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
          {notes.length > 0 && (
            <details>
              <summary>Read what people wrote, as it will leave</summary>
              <Lines items={notes.map(({ author, text }) => `${author}: ${text}`)} />
            </details>
          )}
          <details onToggle={({ currentTarget }) => setShowsAll(currentTarget.open)}>
            <summary>Read all other text in the file</summary>
            {showsAll && <Lines items={other_texts.map(({ where, text }) => `${where}: ${text}`)} />}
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
  const isPaper = ['pdf', 'docx', 'html'].includes(format);
  const [version, setVersion] = useState(keyOf(run.version));
  const versions = [...run.signed_versions, ...(run.version.digest ? [] : [run.version])].toReversed();
  const chosen = run.signed_versions.find((each) => keyOf(each) === version);
  const [signed, signedBy] = [chosen?.number, chosen?.signed_by[0]?.author];
  const [plain, setPlain] = useState(false);
  const preview = useQuery('exchange.preview', isRunFile ? { run: run.id, contents } : null);
  const arrivedEncrypted = run.origin?.arrived_encrypted === true;
  const wouldExpose = arrivedEncrypted && !(isRunFile && passphrase);
  const save = async (send: Send): Promise<void> => {
    if (wouldExpose && !plain)
      throw new Error(
        `This run arrived encrypted. ${isRunFile ? 'Give a passphrase, or tick' : 'Tick'} the box to export it unencrypted.`,
      );
    if (isRunFile && passphrase && passphrase !== repeated) throw new Error('The two passphrases differ.');
    const [file] = await bridge.dialog({ save: `${run.case.title.slice(0, 120)}.${format}` });
    if (!file) return;
    await send('exchange.export', {
      run: run.id,
      file,
      ...(isRunFile
        ? { contents, passphrase: passphrase || undefined, plain, digest: preview.data?.digest }
        : { signed, signedBy }),
    });
    toast(`Saved ${file}.`);
    onClose();
  };
  return (
    <Dialog wide={isPaper} title="Export" onClose={onClose}>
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
          {!isRunFile && versions.length > 1 && (
            <Select
              label="Version"
              value={version}
              options={versions.map((each) => [keyOf(each), versionInWords(each, dateTime)])}
              onChange={setVersion}
            />
          )}
        </div>
        {isRunFile ? (
          <>
            <Preview query={preview} />
            <div className="row fields">
              <Field
                label={`Passphrase, to encrypt it${arrivedEncrypted ? '' : ' (optional)'}`}
                type="password"
                minLength={8}
                value={passphrase}
                onChange={setPassphrase}
              />
              {passphrase && <Field label="The same again" type="password" value={repeated} onChange={setRepeated} />}
            </div>
          </>
        ) : (
          <p>
            It holds the map of this version: every agent’s reasoning and quotations, and the caveats. A paper also has
            the case and the review, and quotes passages that the Scanner pointed at. It holds no documents, and is not
            encrypted.
          </p>
        )}
        {wouldExpose && (
          <Tick checked={plain} onChange={setPlain}>
            This run arrived encrypted. Export it unencrypted all the same.
          </Tick>
        )}
        <Submit job={job} disabled={isRunFile && !preview.data}>
          Save as…
        </Submit>
      </Form>
      {isPaper && (
        <Suspense>
          <PaperPreview run={run.id} signed={signed} signedBy={signedBy} />
        </Suspense>
      )}
    </Dialog>
  );
}
