import { WHAT_MISSING_MEANS } from '@shared/evidence';
import { type RunGrounds, askInWords } from '@shared/run/grounds';
import type { ReactNode } from 'react';
import { Lines, Section } from '../ui/Text';

export function ToAskFor({ asks }: { asks: RunGrounds['to_ask_for'] }): ReactNode {
  return (
    asks.length > 0 && (
      <Section title="To ask for" aside={WHAT_MISSING_MEANS}>
        <Lines items={asks.map(askInWords)} />
      </Section>
    )
  );
}
