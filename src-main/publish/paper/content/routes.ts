// On page one: why each event scores as it does.
import { asSentence } from '@shared/format';
import { accountOf, decidingFactInWords } from '@shared/pathways/account';
import type { Block } from '@shared/review/paper';
import type { RunView } from '@shared/run/view';
import { rangeInWords } from '@shared/run/wording';
import { bold, heading, paragraph, present, quiet } from '../blocks';
import type { Room } from './fit';
import { agentName } from './phrases';
import { annexLink, frontName, more } from './references';
import { linesThatFit, nameOr, whole } from './whole';

/** With less room than this, not one fact would fit beside its route. */
const LEAST_EMS = 60;

export function routes(run: RunView, { items, ems }: Room): Block[] {
  const accounts = run.map
    .flatMap((row) => {
      const account = accountOf(run, row);
      return account ? { row, ...account } : [];
    })
    .toSorted((a, b) => (b.row.range?.max ?? 0) - (a.row.range?.max ?? 0));
  if (accounts.length === 0 || ems < LEAST_EMS) return [];
  const [shown, inBrief] = [accounts.slice(0, items + 1), accounts.slice(items + 1, 2 * items + 4)];
  return present([
    heading('heading1', 'Why, by the route of the highest score'),
    ...shown.map(({ row, agent, route, facts, open, corrections }) =>
      paragraph(
        [
          bold(`${frontName(run, row, ems)}, ${rangeInWords(row)}. `),
          whole(asSentence(route), ems / 2, 'positions'),
          quiet(` That is the route of ${nameOr(agentName(run, agent), 25, agent)}. `),
          linesThatFit(facts.map(decidingFactInWords), 1.5 * ems).map((fact) => `${fact} `),
          corrections.length > 0 && [bold('Corrected: '), whole(corrections.join(' '), ems, 'review'), ' '],
          open && [bold('Still open: '), whole(open, ems / 2, 'positions')],
        ],
        'entry',
      ),
    ),
    ...inBrief.map(({ row, route, corrections }) =>
      paragraph(
        [
          bold(`${frontName(run, row, ems)}, ${rangeInWords(row)}. `),
          whole(asSentence(route), ems / 2, 'positions'),
          corrections.length > 0 && ' A person corrected the model here.',
          [quiet(' Its facts are in '), annexLink('positions'), quiet('.')],
        ],
        'entry',
      ),
    ),
    more(accounts.length - shown.length - inBrief.length, 'event', 'positions'),
  ]);
}
