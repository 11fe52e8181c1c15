// Code goes through every passage of every document for the kinds of fact that change a risk view.
import { measureOf } from '@shared/figures/measure';
import { baseOf } from '@shared/figures/quantity';
import { usualFiguresIn } from '@shared/figures/usual/find';
import { type Flag, type Screen, type ScreenedDocument, withNotFound } from '@shared/screen/flag';
import type { Kinds } from '@shared/screen/kind';
import type { PassageMark } from '@shared/workspace';
import { documentPassages } from '../passages';
import type { DocumentText } from '../../store/documents';
import { type Firm, mattersIn } from './matters';
import { matcherOf } from './phrases';
import { isContract, termsIn } from './terms';
import { maxBy } from '@shared/collections';

export interface ScreenRequest {
  documents: DocumentText[];
  marks: PassageMark[];
  kinds: Kinds;
}

/** A report's commonest owner, as in "Commerzbank's", is the firm itself. */
function nameIn({ excerpts }: DocumentText): string | null {
  const owners = excerpts.flatMap(({ text }) =>
    [...text.matchAll(/(?<![Tt]he )\b(\p{Lu}[\p{L}&]{2,})['’]s\b/gu)].map(([, name = '']) => name),
  );
  return maxBy([...Map.groupBy(owners, (name) => name)], ([, times]) => times.length)?.[0] ?? null;
}

function firmOf(document: DocumentText): Firm {
  const { info, excerpts } = document;
  const { period, found } = usualFiguresIn(excerpts, info.name);
  const equity = found.find(({ id }) => id === 'equity')?.figure;
  return {
    name: nameIn(document),
    period,
    equity: equity ? { base: baseOf(equity), currency: measureOf(equity.unit).currency } : null,
  };
}

function screenOne(
  document: DocumentText,
  { marks, kinds }: ScreenRequest,
): { flags: Flag[]; coverage: ScreenedDocument } {
  const { name, hash } = document.info;
  const excluded = new Set(
    marks.flatMap((each) => (each.document === hash && each.mark.kind === 'exclude' ? each.index : [])),
  );
  const open = documentPassages([document], 1).filter(
    ({ form, index }) => (form === 'prose' || form === 'table') && !excluded.has(index),
  );
  const form = isContract(open) ? 'contract' : 'filing';
  const matchers = kinds[form].map(matcherOf);
  return {
    flags: form === 'contract' ? termsIn(name, open, matchers) : mattersIn(name, open, matchers, firmOf(document)),
    coverage: {
      document: name,
      hash,
      form,
      passages: document.excerpts.length,
      screened: open.length,
      read: 0,
      not_found: [],
    },
  };
}

export function screenDocuments(request: ScreenRequest): Screen {
  const results = request.documents
    .filter(({ info }) => info.kind !== 'register')
    .map((each) => screenOne(each, request));
  const screen = {
    flags: results.flatMap(({ flags }) => flags).toSorted((a, b) => b.gravity - a.gravity),
    rejected: [],
    coverage: results.map(({ coverage }) => coverage),
    kinds: [...request.kinds.filing, ...request.kinds.contract].map(({ id, name, ask, statement, agents }) => ({
      id,
      name,
      ask,
      statement,
      agents,
    })),
  };
  return withNotFound(screen, request.kinds);
}
