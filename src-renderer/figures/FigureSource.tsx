import type { Figure } from '@shared/case';
import { type FigureCheck, checkInWords, sourceInWords } from '@shared/figures/verify';
import type { ReactNode } from 'react';
import { sumInWords } from '@shared/figures/sentences';

export type Found = NonNullable<FigureCheck['found']>;

interface Props {
  figure: Figure;
  check: FigureCheck | undefined;
  onOpen: (found: Found) => void;
}

export function FigureSource({ figure, check, onOpen }: Props): ReactNode {
  if (!figure.source) return <span className="muted">No source</span>;
  if (!check) return sourceInWords(figure);
  const { found } = check;
  if (!found) return <span className="bad">✕ {checkInWords(check).replace(/^n/, 'N')}</span>;
  return (
    <>
      <button type="button" className="link good" onClick={() => onOpen(found)}>
        ✓ {sourceInWords(figure)}
      </button>
      {figure.source.sum && <small className="muted"> {sumInWords(figure.source.sum)}</small>}
    </>
  );
}
