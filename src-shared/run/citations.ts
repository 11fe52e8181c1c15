import { unique } from '../collections';
import { listed } from '../format';
import type { PassNote } from '../passes';
import type { Evidence } from '../quotes/evidence';
import type { Call } from './entries';
import type { RunView } from './view';

/** The passages that hold the verified words. */
export function passagesOf(evidence: Evidence[]): string[] {
  return unique(evidence.flatMap(({ spans }) => spans.map((span) => span.passage)));
}

function evidenceOfNote(note: PassNote): Evidence[] {
  if (note.kind === 'challenge') return [...note.evidence_for.evidence, ...note.evidence_against.evidence];
  if (note.kind === 'supervision') return note.veto?.evidence ?? [];
  return note.kind === 'finding' ? note.evidence : [];
}

export function evidenceOfCall({ assessment, notes, readings = [], leads = [] }: Call): Evidence[] {
  const answers = Object.values(assessment?.dimensions ?? {});
  return [
    ...answers.flatMap((answer) => (answer.status === 'assessed' ? answer.evidence : [])),
    ...notes.flatMap(evidenceOfNote),
    ...[...readings, ...leads].flatMap(({ evidence }) => evidence ?? []),
  ];
}

/** For each passage, who quoted it faithfully, and about what. */
export function citersByPassage({ map, findings }: RunView): Map<string, Set<string>> {
  const citers = new Map<string, Set<string>>();
  const add = (passage: string, who: string): void =>
    void citers.set(passage, (citers.get(passage) ?? new Set<string>()).add(who));
  const credit = (who: string, evidence: Evidence[]): void =>
    passagesOf(evidence).forEach((passage) => add(passage, who));
  for (const row of map) {
    for (const passage of passagesOf(row.positions.flatMap(({ evidence }) => evidence))) {
      const agents = row.positions.filter(({ evidence }) => passagesOf(evidence).includes(passage));
      add(passage, `${listed(agents.map(({ agent }) => agent))} on ${row.name}`);
    }
    credit(`Red Team on ${row.name}`, row.challenges.flatMap(evidenceOfNote));
    credit(`Supervisor on ${row.name}`, row.estimate?.veto?.evidence ?? []);
  }
  for (const { note } of findings) credit('Peripheral Scanner', note?.evidence ?? []);
  return citers;
}
