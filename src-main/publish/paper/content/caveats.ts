// The run's caveats: in a director's words on page two, and all of them in the annex.
import { unique } from '@shared/collections';
import { count, listed } from '@shared/format';
import { PASS_NAMES } from '@shared/passes';
import type { RunView } from '@shared/run/view';
import { heading, list, note, paragraph, present } from '../blocks';
import type { Block } from '@shared/review/paper';
import type { Room } from './fit';
import { agentNames, stateInWords, withNames } from './phrases';
import { annexLink } from './references';
import { fits, nameOr } from './whole';

/** A caveat that none of these matches is printed as it is. One that becomes empty is left to the annex. */
const PLAINLY: [RegExp, string][] = [
  [/^All agents used one model, .*/, 'All the agents use one AI model, so their agreement is not independent proof.'],
  [/^Noise not measured: .*/, 'Each agent was asked only once, so a gap between them may be chance.'],
  [/^([\d,]+) position(s? ha\w+) no verified evidence\.$/, '$1 score$2 no quotation that was found in the sources.'],
  [/^([\d,]+) position(s? ha\w+) a figure that .*/, '$1 score$2 reasoning with a figure that is in no source.'],
  [/^No agent saw \d+% of .*/, 'Only chosen passages were used, and not the whole of the documents.'],
  [/^(Isolation was shared|Strict isolation is unverified|Estimates are pre-calibration): .*/, ''],
  [/^The server (was told|is not one known) to .*/, ''],
];

function plainly(caveat: string): string {
  const rule = PLAINLY.find(([pattern]) => pattern.test(caveat));
  return rule ? caveat.replace(...rule) : caveat;
}

function openingOf({ id, state }: Pick<RunView['agents'][number], 'id' | 'state'>): string {
  return `${id} ${stateInWords(state)}: `;
}

function namedCaveats(run: RunView): string[] {
  return run.caveats.map((caveat) => {
    const agent = run.agents.find((each) => caveat.startsWith(openingOf(each)));
    const twins = run.identical_replies.find((ids) => caveat.startsWith(`${listed(ids)} gave`));
    const named = withNames(run, caveat, agent ? [agent.id] : (twins ?? []));
    return named.replace(/^every agent/, 'Every agent');
  });
}

export function caveatsAnnex(run: RunView): Block[] {
  return [list(namedCaveats(run)) ?? paragraph('The run raised no caveats.')];
}

function hasFailed({ state }: { state: string }): boolean {
  return state === 'failed' || state === 'timed_out';
}

export function caveats(run: RunView, { items, ems }: Room): Block[] {
  // Failures share a line here: with a cause each, they would push every other caveat off the page.
  const agents = run.agents.filter(hasFailed);
  const passes = run.passes.filter(hasFailed).map(({ id, state }) => ({ id: PASS_NAMES[id], state }));
  const ids = agents.map(({ id }) => id);
  const names = nameOr(`(${agentNames(run, ids)})`, ems / 2, '');
  const failures = present([
    agents.length > 0 && `${count(agents.length, 'agent')}${names && ` ${names}`} failed or timed out.`,
    ...passes.map(({ id, state }) => `The ${id} pass ${stateInWords(state)}.`),
  ]);
  const openings = [...agents, ...passes].map(openingOf);
  const rest = run.caveats.filter((caveat) => !openings.some((opening) => caveat.startsWith(opening)));
  const others = unique(present(namedCaveats({ ...run, caveats: rest }).map(plainly)));
  const shown = [...failures, ...others.filter((caveat) => fits(caveat, ems)).slice(0, items + 1)];
  return present([
    heading('heading1', 'Before relying on this paper'),
    shown.length > 0 && paragraph(shown.join(' ')),
    note([
      run.caveats.length > 0 && ['Every caveat is in ', annexLink('caveats'), '. '],
      run.scored_by === 'pathways'
        ? 'For the part that language models played, see '
        : 'The scores, and the text marked as written by AI, come from language models: see ',
      annexLink('ai'),
      '.',
      run.annotations.some(({ withdrawn }) => !withdrawn) && [' Reviewers’ notes are in ', annexLink('review'), '.'],
    ]),
  ]);
}
