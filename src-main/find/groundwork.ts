// What code can say of a case with no model: its evidence, its figures and its arithmetic.
import { FIELD_NAMES, type TestField, testProblems } from '@shared/arithmetic/stress';
import type { Case } from '@shared/case';
import { Refusal } from '@shared/errors';
import { type FigureCheck, checkFigures } from '@shared/figures/verify';
import type { PassageMark } from '@shared/workspace';
import { corePassages, isAboutEntity } from './passages';
import type { Library } from './selection';
import type { DocumentText } from '../store/documents';

interface Subject {
  case: Case;
  documents: DocumentText[];
  marks: PassageMark[];
}

export function figureChecksOf({ case: { entity }, documents }: Subject): FigureCheck[] {
  return checkFigures(entity, documents);
}

/** Passages are numbered as in a run of this case. */
export function libraryOf(subject: Subject, core = corePassages(subject.case, figureChecksOf(subject))): Library {
  return {
    // Without the bytes, which a worker does not need.
    documents: subject.documents.map(({ info, excerpts }) => ({ info, excerpts })),
    marks: subject.marks,
    firstNumber: core.length + 1,
    asOf: subject.case.entity.as_of,
    profile: core.filter(isAboutEntity),
  };
}

/** A case in the window is stored as it is typed, and its entity's figures can change under it. */
export function assertTestsWork(assessed: Case): void {
  const problems = testProblems(assessed).map(({ path: [list, index, within, field], message }) =>
    list === 'dimensions'
      ? `The test of “${assessed.dimensions[Number(index)]?.name}”, ${FIELD_NAMES[field as TestField].toLowerCase()}: ${message}.`
      : `Parameter ${Number(within) + 1}: ${message}.`,
  );
  if (problems.length > 0) throw new Refusal(problems.slice(0, 5).join('\n'));
}
