import { dateTime } from '@shared/format';
import { WHAT_A_SIGNATURE_PROVES, fingerprintOf } from '@shared/run/signature';
import type { ReactNode } from 'react';
import { useQuery } from '../state/query';
import { ConfirmButton } from '../ui/Confirm';
import { Loaded } from '../ui/Status';
import { Table } from '../ui/Table';
import { Section } from '../ui/Text';

export function Signers(): ReactNode {
  const query = useQuery('signers.list', {});
  return (
    <Section title="Signatures">
      <Loaded query={query}>
        {({ own, known }) => (
          <>
            <p>
              This laptop signs your exports and notes with the key <strong>{fingerprintOf(own.key)}</strong>. It is
              held {own.held === 'keychain' ? 'by the keychain' : 'in a file that only you can read'}.
            </p>
            {known.length > 0 && (
              <Table
                label="Known keys"
                columns={['Name', 'Fingerprint', 'First seen', 'State', 'Change']}
                rows={known.map(({ name, key, first_seen, accepted }) => [
                  name,
                  fingerprintOf(key),
                  dateTime(first_seen),
                  accepted ? (
                    'Accepted'
                  ) : (
                    <strong key="state" className="bad">
                      Another key for a known name
                    </strong>
                  ),
                  <div key={name + key} className="row">
                    {!accepted && (
                      <ConfirmButton
                        label="Accept"
                        question={`Accept this key for ${name}?`}
                        consequence={`Do so only if ${name} has told you, by another route, that their fingerprint is ${fingerprintOf(key)}.`}
                        work={(send) => send('signers.accept', { name, key })}
                      />
                    )}
                    <ConfirmButton
                      label="Forget"
                      question={`Forget this key of ${name}?`}
                      consequence="If it is their only one, the next key that arrives under that name is accepted with no warning."
                      work={(send) => send('signers.forget', { name, key })}
                    />
                  </div>,
                ])}
              />
            )}
          </>
        )}
      </Loaded>
      <p className="muted">{WHAT_A_SIGNATURE_PROVES}</p>
    </Section>
  );
}
