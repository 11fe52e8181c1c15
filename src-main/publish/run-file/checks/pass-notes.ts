// What a pass's notes say that its model wrote, in the shape of the raw reply.
import { dimensionKey } from '@shared/case';
import type { PassNote } from '@shared/passes';
import type { Evidence } from '@shared/quotes/evidence';
import type { RunInputs } from '@shared/run/inputs';

function quotes(evidence: Evidence[]): object[] {
  return evidence.map(({ quote }) => ({ quote }));
}

/** The key under which the note was asked for, and the fields that the answer must have had. */
export function answerBehind(note: PassNote, { case: { dimensions } }: RunInputs): [key: string, answer: object] {
  if (note.kind === 'finding') {
    const { candidate, explanation, material, evidence } = note;
    return [candidate, { explanation, material, ...(evidence.length > 0 && { evidence: quotes(evidence) }) }];
  }
  const key = dimensionKey(dimensions.findIndex(({ id }) => id === note.dimension));
  if (note.kind === 'synthesis') {
    const { low, high, crux, watch_for } = note;
    return [key, { crux, watch_for, ...(low && { low_chain: low.steps }), ...(high && { high_chain: high.steps }) }];
  }
  if (note.kind === 'supervision') {
    const { explanation, veto } = note;
    const vetoed = veto && { veto: veto.reason, veto_grounds: veto.grounds, veto_evidence: quotes(veto.evidence) };
    return [key, { explanation, ...(vetoed ?? { veto: 'none' }) }];
  }
  const [evidence_for, evidence_against] = [note.evidence_for, note.evidence_against].map(({ summary, evidence }) => ({
    summary,
    quotations: quotes(evidence),
  }));
  return [
    `${key}_${note.target}`,
    { assumption: note.assumption, strength: note.strength, evidence_for, evidence_against },
  ];
}
