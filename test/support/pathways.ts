// A small case with pathways of its own, whose scores can be worked out by hand.
import type { Call } from './call';

export const OFFLINE = {
  id: 'offline-copy',
  ask: 'Is a copy of the back-ups kept offline?',
  words: ['offline', 'back-up'],
  holds_if: 'no',
  usual: 0.5,
};
const ATTACK = { id: 'attack', shock: 'ransomware', usual: 0.1 };
const SHORT = {
  id: 'cash-short',
  says: 'The cash is less than the cost of the outage.',
  holds_if: 'cash < daily_cost * outage',
  figures: { cash: { name: 'cash', ask: 'How much cash does the firm hold?', words: ['cash'], unit: 'money' } },
  usual: 0.2,
};

export const PATHWAYS = [
  { agent: 'CT', name: 'No clean copy survives', strength: 0.9, days: 5, links: [ATTACK, OFFLINE] },
  { agent: 'OR', name: 'The restore never starts', strength: 0.8, links: [ATTACK, OFFLINE] },
  { agent: 'LS', name: 'Cash runs out', strength: 0.7, links: [ATTACK, SHORT] },
];

export const RANSOM = {
  title: 'Ransomware at the depot',
  entity: { name: 'Quarnby Freight', overview: 'A haulier with one depot.' },
  scenario: {
    brief: 'Ransomware locks the systems of Quarnby Freight.',
    horizon_days: 30,
    shocks: ['ransomware'],
    parameters: [
      { id: 'outage', name: 'outage', unit: 'days', base: 10, low: 2, high: 40 },
      { id: 'daily_cost', name: 'daily cost', unit: 'EUR million a day', base: 1, low: 0.5, high: 2 },
    ],
  },
  dimensions: [{ id: 'ruin', name: 'Ruin', statement: 'The firm stops trading for good.', pathways: PATHWAYS }],
};

export const FINDINGS = {
  'audit.md':
    '# Back-ups\n\nEvery back-up is on the main network, and no copy is kept offline.\n\n' +
    '# Treasury\n\nThe firm holds cash of EUR 25 million, and owes EUR 3 million to its bank.',
};

export const THEIR_AGENTS = ['--agents', 'CT,OR,LS'];

/** A reader that gets the back-ups wrong and the cash right. */
export function misreading({ step }: Call) {
  return step === 'read' ? { answer: 'yes' } : undefined;
}

export function scoresOf(run, index = 0): Record<string, number> {
  return Object.fromEntries(run.map[index].positions.map(({ agent, score }) => [agent, score]));
}
