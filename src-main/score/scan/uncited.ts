import { listed } from '@shared/format';
import { passagesById } from '../../plan';
import { type Found, type LinkedRisk, NOTHING_ELSE, type ScanInput } from './risks';

/** The passages most relevant to the case that no verified quotation and no other risk points to. */
export function uncitedEvidence({ record, agents }: ScanInput, risks: LinkedRisk[]): Found[] {
  const cited = new Set(risks.flatMap((risk) => risk.passages));
  return record.inputs.relevant
    .filter((id) => !cited.has(id))
    .flatMap((id) => passagesById(record.passages, [id]))
    .map(({ id, where }) => {
      const readers = agents.filter((agent) => agent.shown.includes(id)).map((agent) => agent.id);
      const fate = readers.length > 0 ? `${listed(readers)} had it and did not cite it` : 'no agent was shown it';
      const basis = `It ranks among the passages most relevant to the case, and ${fate}.`;
      return { ...NOTHING_ELSE, kind: 'uncited_evidence', title: where, basis, agents: readers, passages: [id] };
    });
}
