import type { RunView } from '@shared/run/view';
import { type Block, type Paper, heading, list, paragraph, present } from '../blocks';
import { shorten } from '../measure';
import { printableRun } from '../printable';
import { caseAnnex } from './case';
import { estimatesAnnex } from './estimates';
import { findingsAnnex } from './findings';
import { firstPage } from './first-page';
import { aiAnnex, methodAnnex, modelsAnnex } from './method';
import { positionsAnnex } from './positions';
import { ANNEXES, type AnnexId, annexLink } from './references';
import { reviewAnnex } from './review';
import { secondPage } from './second-page';
import { sensitivityAnnex } from './sensitivity';

const CONTENT: Record<AnnexId, (run: RunView) => Block[]> = {
  caveats: (run) => [list(run.caveats) ?? paragraph('The run raised no caveats.')],
  case: caseAnnex,
  positions: positionsAnnex,
  findings: findingsAnnex,
  sensitivity: sensitivityAnnex,
  estimates: estimatesAnnex,
  review: reviewAnnex,
  method: methodAnnex,
  models: modelsAnnex,
  ai: aiAnnex,
};

function annex(run: RunView): Block[] {
  const ids = Object.keys(ANNEXES) as AnnexId[];
  return present([
    heading('title', 'Annex'),
    list(ids.map((id) => [annexLink(id), `: ${ANNEXES[id].title}`])),
    ...ids.flatMap((id) => {
      const { text, link } = annexLink(id);
      return [heading('heading1', `${text}: ${ANNEXES[id].title}`, link), ...CONTENT[id](run)];
    }),
  ]);
}

/** Two pages for the committee, then the annex. */
export function paperOf(view: RunView): Paper {
  const run = printableRun(view);
  const title = `${shorten(run.case.entity.name, 16)} · ${shorten(run.case.title, 24)}`;
  return {
    title,
    footer: `${title} · run ${run.id.slice(0, 8)}`,
    parts: [firstPage(run), secondPage(run), annex(run)],
  };
}
