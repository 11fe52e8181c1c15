// What one dimension would be given, beside it in the case editor.
import { sum } from '@shared/collections';
import { type DimensionEvidence, factName } from '@shared/evidence';
import { count, thousands } from '@shared/format';
import type { Entity } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { SearchDialog } from './SearchDialog';
import { PlaceLine, SearchMatchCard } from './SearchMatchCard';

interface Props {
  entity: Entity;
  name: string;
  evidence: DimensionEvidence;
  isStale: boolean;
  /** Replaces one of the facts, or with "" adds one. */
  onReword: (fact: string, reworded: string) => void;
}

export function EvidencePanel({ entity, name, evidence: { facts, passages }, isStale, onReword }: Props): ReactNode {
  const [sought, seek] = useState<string | null>(null);
  const search = (fact: string, label = 'Search'): ReactNode =>
    entity.documents.length > 0 && (
      <button type="button" onClick={() => seek(fact)}>
        {label}
      </button>
    );
  const characters = thousands(sum(passages.map(({ text }) => text.length)));
  return (
    <fieldset className="stack evidence" aria-label={`Evidence for ${name}`} aria-busy={isStale}>
      {facts.length === 0 && <p className="muted">With no facts to look for, it is searched by its statement alone.</p>}
      {facts.map(({ fact, best }, at) => (
        <fieldset key={at} className="stack tight" aria-label={factName(fact)}>
          <div className="row spread">
            <strong>
              <span className={best ? 'good' : 'bad'}>{best ? '✓' : '✕ Missing:'}</span> {factName(fact)}
            </strong>
            {!best && <div className="row chips">{search(fact)}</div>}
          </div>
          {best && (
            <SearchMatchCard entity={entity} match={best}>
              {search(fact)}
            </SearchMatchCard>
          )}
        </fieldset>
      ))}
      <details open={facts.length === 0}>
        <summary className="muted">
          {count(passages.length, 'passage')} in all, {characters} characters
        </summary>
        <div className="stack tight">
          {passages.map((passage) => (
            <PlaceLine key={passage.id} entity={entity} place={passage} />
          ))}
          <div className="row chips">{search('', 'Search for something else')}</div>
        </div>
      </details>
      {sought !== null && (
        <SearchDialog
          entity={entity}
          fact={sought}
          onKeep={(reworded) => onReword(sought, reworded)}
          onClose={() => seek(null)}
        />
      )}
    </fieldset>
  );
}
