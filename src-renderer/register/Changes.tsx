import type { DocumentInfo } from '@shared/document';
import { required } from '@shared/errors';
import { thousands } from '@shared/format';
import { buildRegister } from '@shared/register/build';
import { CHANGE_KINDS, changesBetween } from '@shared/register/changes';
import type { Register } from '@shared/register/model';
import { type ReactNode, useMemo } from 'react';
import { bridge } from '../state/api';
import { useJob } from '../state/job';
import { Empty, JobStatus } from '../ui/Status';
import { Lines, Section } from '../ui/Text';
import { Paged } from './Paged';

export interface NamedRegister {
  name: string;
  register: Register;
}

export interface Comparison {
  other: NamedRegister;
  isLater: boolean;
}

interface Props {
  open: NamedRegister;
  /** The entity's other registers. */
  others: DocumentInfo[];
  comparison: Comparison | undefined;
  onCompare: (comparison: Comparison) => void;
}

function Differences({ before, after }: { before: Register; after: Register }): ReactNode {
  const changes = useMemo(() => changesBetween(before, after), [before, after]);
  if (changes.length === 0) return <Empty>Nothing that is compared has changed.</Empty>;
  return [...Map.groupBy(changes, ({ kind }) => kind)].map(([kind, own]) => (
    <Section key={kind} title={CHANGE_KINDS[kind]} aside={thousands(own.length)}>
      <Paged items={own} atFirst={12}>
        {(shown) => <Lines items={shown.map(({ text }) => text)} />}
      </Paged>
    </Section>
  ));
}

export function Changes({ open, others, comparison, onCompare }: Props): ReactNode {
  const job = useJob();
  const compareStored = ({ name, hash }: DocumentInfo): void =>
    job.start(async (send) => {
      const register = buildRegister(required(await send('register.stored', { hash }), 'the register'));
      onCompare({ other: { name, register }, isLater: false });
    });
  const compareFile = (): void =>
    job.start(async (send) => {
      const [file] = await bridge.dialog({ open: 'register' });
      if (!file) return;
      const register = buildRegister(await send('register.file', { file }));
      onCompare({ other: { name: file.split(/[\\/]/).at(-1) ?? file, register }, isLater: false });
    });
  const [before, after] = comparison?.isLater ? [open, comparison.other] : [comparison?.other, open];
  return (
    <>
      <div className="row">
        {others.map((other) => (
          <button key={other.hash} onClick={() => compareStored(other)}>
            Compare with {other.name}
          </button>
        ))}
        <button onClick={compareFile}>Compare with a file…</button>
        <span className="muted">The file is only read. It is not stored, and no agent sees it.</span>
      </div>
      <JobStatus job={job} />
      {comparison && before && (
        <>
          <div className="row">
            <p className="lead">
              From <strong>{before.name}</strong> to <strong>{after.name}</strong>
            </p>
            <button onClick={() => onCompare({ ...comparison, isLater: !comparison.isLater })}>Swap them</button>
          </div>
          <Differences before={before.register} after={after.register} />
          {comparison.other.register.warnings.length > 0 && (
            <Section title={`Faults in ${comparison.other.name}`}>
              <Lines items={comparison.other.register.warnings} />
            </Section>
          )}
        </>
      )}
    </>
  );
}
