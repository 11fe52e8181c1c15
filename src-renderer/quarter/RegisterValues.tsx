import { followRegister } from '@shared/quarter/follow-register';
import type { Loss } from '@shared/register/loss';
import type { ReactNode } from 'react';
import { useRun } from '../runs/context';
import { Tick } from '../ui/Form';
import { Section } from '../ui/Text';

interface Props {
  /** What the case takes away, in the new register. Null if that no longer lists it. */
  loss: Loss | null;
  isAccepted: boolean;
  onAccept: (isAccepted: boolean) => void;
}

export function RegisterValues({ loss, isAccepted, onAccept }: Props): ReactNode {
  const { run } = useRun();
  if (!run.loss) return null;
  if (!loss)
    return (
      <p className="notice caution">
        “{run.case.scenario.without}” could not be found in the new register. The new case will not run until you change
        what it takes away.
      </p>
    );
  const { changes } = followRegister(run.case, run.loss, loss);
  return (
    <Section level={3} title="Values from the register" aside="Any that you have edited stay as you wrote them.">
      {changes.length === 0 && <p>The new register changes none of them.</p>}
      {changes.map(({ name, was, now }) => (
        <p key={name}>
          <strong>{name}:</strong> {was} → {now}
        </p>
      ))}
      {changes.length > 0 && (
        <Tick checked={isAccepted} onChange={onAccept}>
          Use the new values
        </Tick>
      )}
    </Section>
  );
}
