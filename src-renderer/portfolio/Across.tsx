// What is seen only across firms: who moved, and what they have in common.
import type { PortfolioView } from '@shared/portfolio/view';
import { IN_COMMON_NAMES, movers, movesInWords, sinceInWords, someOf } from '@shared/portfolio/wording';
import { type ReactNode, useState } from 'react';
import { go } from '../state/navigation';
import { Table } from '../ui/Table';
import { Lines, Section } from '../ui/Text';

const FIRST_OF_A_KIND = 3;

export function WhoMoved({ entities }: Pick<PortfolioView, 'entities'>): ReactNode {
  const moved = movers(entities);
  const compared = entities.filter(({ earlier }) => earlier).length;
  if (compared === 0) return null;
  return (
    <Section title="Who moved" aside={`${moved.length} of the ${compared} that have earlier documents.`}>
      {moved.map((firm) => (
        <div key={firm.name}>
          <strong>{firm.name}.</strong> {sinceInWords(firm)}:{' '}
          <button
            className="link"
            onClick={() => go({ screen: 'runs', compare: [firm.earlier?.run ?? '', firm.run ?? ''] })}
          >
            compare the two runs
          </button>
          <Lines items={movesInWords(firm)} />
        </div>
      ))}
    </Section>
  );
}

export function InCommon({ in_common }: Pick<PortfolioView, 'in_common'>): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (in_common.length === 0) return null;
  const shown = [...Map.groupBy(in_common, ({ kind }) => kind).values()].flatMap((own) =>
    own.slice(0, showsAll ? undefined : FIRST_OF_A_KIND),
  );
  return (
    <Section title="What firms have in common">
      <Table
        label="What firms have in common"
        columns={['Kind', 'What', 'Firms']}
        rows={shown.map(({ kind, text, firms }) => [
          IN_COMMON_NAMES[kind],
          text,
          someOf(firms, showsAll ? Infinity : 8),
        ])}
      />
      {!showsAll && (shown.length < in_common.length || shown.some(({ firms }) => firms.length > 8)) && (
        <div className="row">
          <button onClick={() => setShowsAll(true)}>Show all {in_common.length}</button>
        </div>
      )}
    </Section>
  );
}
