import type { Case } from '@shared/case';
import type { Passage } from '@shared/document';
import { figureSentence, limitSentences } from '@shared/figures/sentences';
import { type FigureCheck, sourceInWords } from '@shared/figures/verify';
import type { DocumentText } from '../store/documents';
import { splitProse } from '../read';

interface Source extends Pick<DocumentText, 'excerpts'> {
  name: string;
  hash: string | null;
}

function numbered(sources: Source[], firstNumber: number): Passage[] {
  let next = firstNumber;
  return sources.flatMap(({ name, hash, excerpts }) => {
    let previous: string | null = null;
    return excerpts.map(({ place, ...excerpt }, index): Passage => {
      const id = `p${next++}`;
      const follows = excerpt.form === 'margin' ? null : previous;
      if (excerpt.form !== 'margin') previous = id;
      return { id, where: place ? `${name}, ${place}` : name, ...excerpt, document: hash, index, follows };
    });
  });
}

const OVERVIEW = 'Overview';
const KEY_FIGURE = 'Key figure';

function sentence(name: string, place: string, text: string): Source {
  return { name, hash: null, excerpts: [{ place, page: null, form: 'prose', text }] };
}

function figureSources({ entity: { figures = [], as_of } }: Case, checks: FigureCheck[]): Source[] {
  return figures.map((figure) => {
    const source = sourceInWords(figure);
    const found = checks.find(({ id }) => id === figure.id)?.verified !== false;
    const place = source ? `${found ? 'from' : 'not found in'} ${source}` : 'as the analyst gives it';
    return sentence(KEY_FIGURE, place, figureSentence(figure, as_of));
  });
}

export function isBrief({ document, where }: Passage): boolean {
  return document === null && where.startsWith('Scenario');
}

export function isAboutEntity({ where }: Passage): boolean {
  return [OVERVIEW, KEY_FIGURE].some((name) => where.startsWith(`${name}, `));
}

/** What every agent gets whole: the overview, the brief, the key figures, and each test's value today and its limit. */
export function corePassages(assessed: Case, checks: FigureCheck[] = []): Passage[] {
  const { entity, scenario } = assessed;
  const source = (name: string, text: string): Source => ({
    name,
    hash: null,
    excerpts: splitProse(text).map((part, index) => ({
      place: `¶${index + 1}`,
      page: null,
      form: 'prose',
      text: part,
    })),
  });
  return numbered(
    [
      source(OVERVIEW, entity.overview),
      source('Scenario', scenario.brief),
      ...figureSources(assessed, checks),
      ...limitSentences(assessed).map(({ name, text }) => sentence('Limit', name, text)),
    ],
    1,
  );
}

export function documentPassages(documents: DocumentText[], firstNumber: number): Passage[] {
  return numbered(
    documents.map(({ info, excerpts }) => ({ name: info.name, hash: info.hash, excerpts })),
    firstNumber,
  );
}
