import type { PassNote } from '../passes';
import type { Evidence } from '../quotes/evidence';
import type { Call } from './entries';
import type { RunView } from './view';

function evidenceOfNote(note: PassNote): Evidence[] {
  if (note.kind === 'challenge') return [...note.evidence_for.evidence, ...note.evidence_against.evidence];
  if (note.kind === 'supervision') return note.veto?.evidence ?? [];
  return note.kind === 'finding' ? note.evidence : [];
}

export function evidenceOfCall({ assessment, notes }: Call): Evidence[] {
  const answers = Object.values(assessment?.dimensions ?? {});
  return [
    ...answers.flatMap((answer) => (answer.status === 'assessed' ? answer.evidence : [])),
    ...notes.flatMap(evidenceOfNote),
  ];
}

/** For each passage, who quoted it faithfully, and about what. */
export function citersByPassage({ map, findings }: RunView): Map<string, Set<string>> {
  const citers = new Map<string, Set<string>>();
  const credit = (who: string, evidence: Evidence[]): void => {
    for (const { passage } of evidence.flatMap(({ spans }) => spans))
      citers.set(passage, (citers.get(passage) ?? new Set<string>()).add(who));
  };
  for (const row of map) {
    for (const { agent, evidence } of row.positions) credit(`${agent} on ${row.name}`, evidence);
    credit(`Red Team on ${row.name}`, row.challenges.flatMap(evidenceOfNote));
    credit(`Supervisor on ${row.name}`, row.estimate?.veto?.evidence ?? []);
  }
  for (const { note } of findings) credit('Peripheral Scanner', note?.evidence ?? []);
  return citers;
}
