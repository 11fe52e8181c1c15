import { type ImportResult, importInWords } from '@shared/run/file';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useJob } from '../state/job';
import { closeRunFile, go } from '../state/navigation';
import { useQuery } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { Field, Form } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import { OriginNotice } from './OriginNotice';
import { BlindSwitch } from './review/BlindSwitch';
import { mergeChangeInWords } from '@shared/review/conflicts';
import { Lines } from '../ui/Text';

export function ImportDialog({ file }: { file: string }): ReactNode {
  // Null is a file that waits for its passphrase.
  const [result, setResult] = useState<ImportResult | null>();
  const [typed, setTyped] = useState('');
  const [isDone, setDone] = useState(false);
  const origin = useQuery('runs.get', result && isDone ? { run: result.run } : null).data?.origin;
  const job = useJob();
  const { start } = job;
  // A file that changes nothing that is here needs no question.
  const read = useCallback(
    (passphrase?: string, isAgreed = false) =>
      start(async (send) => {
        const foreseen = isAgreed ? undefined : await send('exchange.import', { file, passphrase, dryRun: true });
        if (foreseen === null || foreseen?.changes.length) return setResult(foreseen);
        setResult(await send('exchange.import', { file, passphrase, yes: isAgreed }));
        setDone(true);
      }),
    [start, file],
  );
  useEffect(() => read(), [read]);
  const open = (run: string): void => {
    closeRunFile();
    go({ screen: 'runs', run });
  };
  return (
    <Dialog title="Open a run file" onClose={closeRunFile}>
      {result === null && (
        <Form onSubmit={() => read(typed)}>
          <Field
            label="The file is encrypted. Its passphrase"
            type="password"
            required
            value={typed}
            onChange={setTyped}
          />
          <div className="row">
            <button className="primary" disabled={job.busy}>
              Unlock
            </button>
          </div>
        </Form>
      )}
      <JobStatus job={job} />
      {result && !isDone && (
        <>
          <p className="notice caution">{importInWords(result, false)} It changes this:</p>
          <Lines items={result.changes.map(mergeChangeInWords)} />
          <div className="row">
            <button className="primary" disabled={job.busy} onClick={() => read(typed || undefined, true)}>
              Merge it
            </button>
            <button onClick={closeRunFile}>Leave my run as it is</button>
          </div>
        </>
      )}
      {result && isDone && (
        <>
          <p className="notice news">{importInWords(result)}</p>
          <OriginNotice origin={origin} open />
          {result.is_new && <BlindSwitch />}
          <div className="row">
            <button className="primary" onClick={() => open(result.run)}>
              Open the run
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}
