import type { Affected, Loss } from '@shared/register/loss';
import * as words from '@shared/register/wording';
import { type ReactNode, useState } from 'react';
import { Fact } from '../ui/Text';
import { LossGraph } from './LossGraph';
import { SourceRows } from './SourceRows';

function Detail({ affected, loss, hash }: { affected: Affected; loss: Loss; hash: string }): ReactNode {
  const { notice_days, recovery_hours, exit_days, substitutability } = affected;
  return (
    <section className="card stack loss-detail" aria-label="The chosen function" tabIndex={0}>
      <h2>
        {affected.function} <span className="muted">({words.criticalInWords(affected.critical)})</span>
      </h2>
      <div className="stack tight">
        <Fact name="Depends on">{words.routeInWords(affected, loss)}</Fact>
        <Fact name="Contract">{affected.contract}</Fact>
        <Fact name="Terminated">{affected.terminated ? 'yes, by the register' : null}</Fact>
        <Fact name="Reliance">{affected.reliance ?? 'not recorded'}</Fact>
        <Fact name="The provider’s notice">{words.periodInWords(notice_days, 'day')}</Fact>
        <Fact name="Recovery time">{words.periodInWords(recovery_hours, 'hour')}</Fact>
        <Fact name="Time to exit">{exit_days === null ? null : words.periodInWords(exit_days, 'day')}</Fact>
        <Fact name="Exit plan">{words.answerInWords(affected.exit_plan)}</Fact>
        <Fact name="Substitutability">{substitutability ?? 'not recorded'}</Fact>
      </div>
      <h3>The rows behind it</h3>
      <SourceRows hash={hash} rows={affected.rows} />
    </section>
  );
}

/** Give it a key that changes with the loss, so that it starts again folded. */
export function LossView({ loss, hash }: { loss: Loss; hash: string }): ReactNode {
  const [position, setPosition] = useState(0);
  const selected = loss.affected[position];
  return (
    <>
      <output className="lead">{words.lossInWords(loss)}</output>
      {selected && (
        <div className="loss">
          <div className="stack">
            <LossGraph loss={loss} selected={selected} onSelect={(each) => setPosition(loss.affected.indexOf(each))} />
            <small className="muted">
              {words.AFFECTED_MEANS} {words.keptInWords(loss)} Arrow keys move through the graph, and Enter folds or
              unfolds a branch.
            </small>
          </div>
          <Detail affected={selected} loss={loss} hash={hash} />
        </div>
      )}
    </>
  );
}
