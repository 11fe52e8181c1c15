// What a reader says about a document can name parts of it that no agent was given. A run stores these notes as
// sentences under its hashes, so the names are found by the words around them.
import type { DocumentInfo } from '@shared/document';
import { LEFT_OUT } from '@shared/run/gaps';
import type { RunInputs } from '@shared/run/inputs';
import type { RunView } from '@shared/run/view';
import { listCaveats } from '@shared/run/caveat-words';

const HIDDEN_SHEETS = /(?<=Hidden sheets were left out: ).*(?=\.$)/s;
const OTHER_NAMES = [
  /(?<=^Attachment ).+?(?=: | was not read)/s,
  /(?<=(^|: )Sheet ).+?(?=: )/s,
  /(?<=Attached files were not read: ).*(?=\. Add them separately\.$)/s,
  /(?<=other files in it were not read: ).*(?=\.$)/s,
  /(?<=The first is in ).*(?=\.$)/s,
  /(?<=“).*(?=”)/s,
  /(?<=not as a register\. ).+/s,
];
/** A register's faults come with examples, which are suppliers and contracts. */
const EXAMPLES = /(?<=: ).*(?=\.$)/s;

function withoutNames(warning: string, kind: DocumentInfo['kind']): string {
  const patterns = kind === 'register' ? [EXAMPLES] : [HIDDEN_SHEETS, ...OTHER_NAMES];
  return patterns.reduce((text, pattern) => text.replace(pattern, LEFT_OUT), warning);
}

/** Changes the only words in a run's inputs that come from its documents. */
export function mapReadingNotes(
  inputs: RunInputs,
  change: (note: string, document: DocumentInfo, place: string) => string,
): RunInputs {
  const documents = inputs.documents.map((document, at) => ({
    ...document,
    warnings: document.warnings.map((warning, index) => change(warning, document, `${at}/${index}`)),
    ...(document.columns && {
      columns: Object.fromEntries(
        Object.entries(document.columns).map(([field, heading]) => [
          field,
          change(heading, document, `${at}/${field}`),
        ]),
      ),
    }),
  }));
  return { ...inputs, documents };
}

export function withoutNamesInNotes(inputs: RunInputs): RunInputs {
  return mapReadingNotes(inputs, (note, { kind, warnings }) =>
    warnings.includes(note) ? withoutNames(note, kind) : LEFT_OUT,
  );
}

/** What every copy of a run has in common, whatever was left out of it. */
export function fixedInputs(inputs: RunInputs): RunInputs {
  return mapReadingNotes(inputs, () => '');
}

/** A paper says that sheets were hidden, and not which. */
export function withoutHiddenSheets(run: RunView): RunView {
  const hide = (text: string): string => text.replace(HIDDEN_SHEETS, LEFT_OUT);
  return {
    ...run,
    ...listCaveats(
      run.caveat_details.map((each) => (each.kind === 'reading' ? { ...each, warning: hide(each.warning) } : each)),
    ),
    documents: run.documents.map((document) => ({ ...document, warnings: document.warnings.map(hide) })),
  };
}
