// The run's caveats: in a director's words on page two, and all of them in the annex.
import { unique } from '@shared/collections';
import { count } from '@shared/format';
import { PASS_NAMES } from '@shared/passes';
import type { RunView } from '@shared/run/view';
import { heading, list, note, paragraph, present } from '../blocks';
import type { Block } from '@shared/review/paper';
import type { Room } from './fit';
import { agentNames, stateInWords } from './phrases';
import { annexLink } from './references';
import { fits, nameOr } from './whole';
import { caveatInWords } from '@shared/run/caveat-words';
import type { Caveat } from '@shared/run/caveats';

function inFull(run: RunView, caveat: Caveat): string {
  return caveatInWords(caveat, (ids) =>
    ids.length > 2 && ids.length === run.agents.length ? 'Every agent' : agentNames(run, ids),
  );
}

/** Null for one that is left to the annex. */
function plainly(run: RunView, caveat: Caveat): string | null {
  switch (caveat.kind) {
    case 'one_model':
      return 'All the agents use one AI model, so their agreement is not independent proof.';
    case 'drafted_pathways':
      return `${count(caveat.positions, 'score rests', 'scores rest')} on reasoning that an AI model drafted for this run.`;
    case 'noise_not_measured':
      return 'Each agent was asked only once, so a gap between them may be chance.';
    case 'no_evidence':
      return `${count(caveat.positions, 'score has', 'scores have')} no quotation that was found in the sources.`;
    case 'unsourced_figures':
      return `${count(caveat.positions, 'score has', 'scores have')} reasoning with a figure that is in no source.`;
    case 'unseen':
      return 'Only chosen passages were used, and not the whole of the documents.';
    case 'agent_failed':
    case 'pass_failed':
      return hasFailed(caveat) ? null : inFull(run, caveat);
    case 'shared_isolation':
    case 'isolation_unverified':
    case 'server_cache':
    case 'not_calibrated':
      return null;
    default:
      return inFull(run, caveat);
  }
}

export function caveatsAnnex(run: RunView): Block[] {
  return [list(run.caveat_details.map((caveat) => inFull(run, caveat))) ?? paragraph('The run raised no caveats.')];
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
  const others = unique(present(run.caveat_details.map((caveat) => plainly(run, caveat))));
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
