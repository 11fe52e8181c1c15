import type { RunView } from '@shared/run/view';
import { heading, list, present } from '../blocks';
import type { Block, Paper } from '@shared/review/paper';
import { emsOf } from '../measure';
import { printable } from '../printable';
import { caseAnnex } from './case';
import { caveatsAnnex } from './caveats';
import { estimatesAnnex } from './estimates';
import { findingsAnnex } from './findings';
import { classificationOf, firstPage } from './first-page';
import { aiAnnex, methodAnnex, modelsAnnex } from './method';
import { positionsAnnex } from './positions';
import { ANNEXES, type AnnexId, annexLink } from './references';
import { reviewAnnex } from './review';
import { secondPage } from './second-page';
import { sensitivityAnnex } from './sensitivity';
import { sinceAnnex } from './since';
import { nameOr } from './whole';

const CONTENT: Record<AnnexId, (run: RunView) => Block[]> = {
  caveats: caveatsAnnex,
  case: caseAnnex,
  positions: positionsAnnex,
  findings: findingsAnnex,
  sensitivity: sensitivityAnnex,
  estimates: estimatesAnnex,
  review: reviewAnnex,
  method: methodAnnex,
  models: modelsAnnex,
  ai: aiAnnex,
  since: sinceAnnex,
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

/** Two pages for the board, then the annex. */
export function paperOf(view: RunView): Paper {
  const run = printable(view);
  const { entity, title } = run.case;
  const version = `version ${run.version.number}, ${run.version.digest ? 'signed off' : 'draft'}`;
  const marking = classificationOf(run);
  const footer = [marking, nameOr(entity.name, 36 - emsOf(marking), ''), version, `run ${run.id.slice(0, 8)}`];
  return {
    title: nameOr(`${entity.name} · ${title}`, 150, 'Board paper'),
    footer: present(footer).join(' · '),
    parts: [firstPage(run), secondPage(run), annex(run)],
  };
}
