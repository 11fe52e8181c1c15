import { followRegister } from '@shared/quarter/follow-register';
import { findTarget, takeAway } from '@shared/register/loss';
import { lossCase } from '@shared/register/loss-case';
import { expect, test } from 'vitest';
import { type Described, bank, registerOf } from '../support/registers';

async function lossIn(described: Described) {
  const register = await registerOf(described);
  return takeAway(register, findTarget(register, 'STRATUS'));
}

const later = bank();
for (const service of later.services) service.notice = 180;
later.functions[1]!.recovery = 4;
const [before, after] = [await lossIn(bank()), await lossIn(later)];

test('a case that was drafted from a register takes the new notice and recovery time, and names each change', () => {
  const { body, changes } = followRegister(lossCase(before, 'STRATUS'), before, after);
  expect(body.scenario).toEqual(lossCase(after, 'STRATUS').scenario);
  expect(changes.slice(0, 3)).toEqual([
    { name: 'The warning before the services end', was: '14 days', now: '180 days' },
    { name: 'The horizon', was: '90 days', now: '210 days' },
    { name: 'Payments outage', was: expect.stringContaining('2 hours'), now: expect.stringContaining('4 hours') },
  ]);
});

test('what the analyst edited stays as they wrote it', () => {
  const edited = lossCase(before, 'STRATUS');
  edited.scenario.parameters[0]!.base = 7;
  for (const dimension of edited.dimensions) dimension.statement += ' Customers notice.';
  expect(followRegister(edited, before, after)).toEqual({ body: edited, changes: [] });
});
