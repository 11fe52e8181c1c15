import { type Origin, makerInWords, personInWords } from '@shared/run/origin';
import { WHAT_A_SIGNATURE_PROVES, signerInWords } from '@shared/run/signature';
import type { ReactNode } from 'react';
import { Problem } from '../ui/Status';
import { Lines } from '../ui/Text';

/** Silent about a run that was made here and that nobody else has touched. */
export function OriginNotice({ origin, open = false }: { origin: Origin | undefined; open?: boolean }): ReactNode {
  if (!origin || (!origin.imported && origin.sent_by.length + origin.warnings.length === 0)) return null;
  const { imported, made_by, sent_by, unchecked, people, warnings } = origin;
  const others = sent_by.filter(({ key }) => !made_by.some((maker) => maker.key === key));
  const checked =
    unchecked.length > 0
      ? 'Some of it is the sender’s word.'
      : 'Its results were checked against the raw replies and any documents.';
  return (
    <>
      {warnings.map((warning) => (
        <Problem key={warning}>{warning}</Problem>
      ))}
      <details
        open={open}
        className={`notice ${imported && (made_by.length === 0 || unchecked.length > 0) ? 'caution' : 'news'}`}
      >
        <summary>
          {makerInWords(origin)} {imported && checked}
        </summary>
        <Lines
          items={[
            ...unchecked,
            ...others.map((sender) => `A file of it was signed by ${signerInWords(sender)}.`),
            ...people.map(personInWords),
          ]}
        />
        <p className="muted">{WHAT_A_SIGNATURE_PROVES}</p>
      </details>
    </>
  );
}
