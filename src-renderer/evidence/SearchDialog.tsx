import { factName, wordingsOf } from '@shared/evidence';
import type { Entity } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { useSettledQuery } from '../state/settled';
import { Dialog } from '../ui/Dialog';
import { Field } from '../ui/Form';
import { Empty, Loaded } from '../ui/Status';
import { SearchMatchCard } from './SearchMatchCard';

interface Props {
  entity: Entity;
  /** The fact that the search starts from, if any. */
  fact: string;
  /** Takes the fact with the new words added. */
  onKeep: (fact: string) => void;
  onClose: () => void;
}

export function SearchDialog({ entity, fact, onKeep, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState(factName(fact));
  const words = typed.trim();
  const input = words ? { entity: entity.id, phrases: [words], stating: false } : null;
  const query = useSettledQuery('evidence.search', input, null);
  return (
    <Dialog wide title="Search the documents" onClose={onClose}>
      <div className="row fields">
        <Field label="Words to look for" type="search" value={typed} onChange={setTyped} />
        <button
          disabled={!words || wordingsOf(fact).includes(words)}
          onClick={() => {
            onKeep([...wordingsOf(fact), words].join(' / '));
            onClose();
          }}
        >
          {fact ? 'Keep as another wording of this fact' : 'Add to the facts to look for'}
        </button>
      </div>
      {words && (
        <Loaded query={query}>
          {([found = []]) => (
            <div className="stack" aria-busy={query.isStale}>
              {found.length === 0 && <Empty>No row or sentence uses these words.</Empty>}
              {found[0]?.states === false && (
                <p className="notice caution">Nothing has all of these words. These have some of them.</p>
              )}
              {found.map((match) => (
                <div key={`${match.document}/${match.index}/${match.start}`} className="card">
                  <SearchMatchCard entity={entity} match={match} />
                </div>
              ))}
            </div>
          )}
        </Loaded>
      )}
    </Dialog>
  );
}
