// A kept answer stands for as long as its question and its passages do.
import type { Case } from '@shared/case';
import type { Passage } from '@shared/document';
import { givenQuantities } from '@shared/arithmetic/stress';
import { meaningOf } from '@shared/pathways/faults';
import type { Link } from '@shared/pathways/pathway';
import type { Plan, Sources } from '@shared/pathways/records';
import { hashJson } from '../../system/hash';
import type { StoredAnswer } from '../../store/answers';

interface Asked {
  case: Case;
  links: readonly Link[];
  sources: Sources;
  passages: readonly Passage[];
}

/** Null when no link has the id. A comparison stands on its figures' passages, and on the case's own figures and parameters. */
export function groundsOfAnswer({ case: assessed, links, sources, passages }: Asked, id: string): string | null {
  const link = links.find((each) => each.id === id);
  const given = givenQuantities(assessed);
  if (!link && !given.has(id) && !links.some(({ figures = {} }) => Object.hasOwn(figures, id))) return null;
  const ids = [id, ...Object.keys(link?.figures ?? {}), ...(link?.holds_if?.match(/[\p{L}\d_]+/gu) ?? [])];
  const texts = sources
    .filter(({ fact }) => ids.includes(fact))
    .flatMap(({ spans }) =>
      spans.map((span) => passages.find((passage) => passage.id === span.passage)?.text.replace(/\s+/g, ' ') ?? ''),
    );
  return hashJson([
    link ? meaningOf(link) : '',
    [...new Set(texts)].toSorted(),
    ids.map((each) => given.get(each) ?? null),
  ]);
}

export function keptFor(stored: StoredAnswer[], asked: Asked): Pick<Plan, 'kept' | 'asked_again'> {
  const { same = [], changed = [] } = Object.groupBy(stored, ({ link, grounds }) => {
    const now = groundsOfAnswer(asked, link);
    return now === null ? 'unused' : grounds === null || grounds === now ? 'same' : 'changed';
  });
  return {
    kept: same.map(({ link, answer, author }) => ({ link, answer, author })),
    asked_again: changed.map(({ link }) => link),
  };
}
