import type { Excerpt } from '@shared/document';
import { count, listed } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { cellsOf } from '@shared/register/rows';
import { type RowRef, rowName } from '@shared/register/source';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../ui/Status';
import { useRegisterSource } from './use-source';

export function SourceRows({ hash, rows }: { hash: string; rows: RowRef[] }): ReactNode {
  return (
    <Loaded query={useRegisterSource(hash)}>
      {(source) =>
        source ? (
          <dl className="source-rows">
            {rows.map((at) => (
              <div key={rowName(at)}>
                <dt>{rowName(at)}</dt>
                <dd>
                  {cellsOf(source, at).map(({ heading, value, meaning }) => (
                    <span key={heading}>
                      <span className="muted">{heading}</span> {value || <i>blank</i>}
                      {meaning && ` (${meaning})`}
                    </span>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        ) : (
          <p className="muted">The register is not on this laptop. Its rows were {listed(rows.map(rowName))}.</p>
        )
      }
    </Loaded>
  );
}

interface Props {
  hash: string | null | undefined;
  piece: Pick<Excerpt, 'computed'> | undefined;
  startsOpen?: boolean;
}

/** Under a passage that code wrote from a register: says so, and opens on the rows. */
export function ComputedFrom({ hash, piece, startsOpen = false }: Props): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const rows = piece?.computed?.rows;
  if (!hash || !rows) return null;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className="badge consensus">Computed</span>{' '}
        <small>
          by joining the register’s tables, and not quoted from it. Show {count(rows.length, 'row')}
          {rows.length >= LIMITS.rowsPerFact && ' of those behind it'}.
        </small>
      </summary>
      {isOpen && <SourceRows hash={hash} rows={rows} />}
    </details>
  );
}
