import type { Case } from '@shared/case';
import type { Passage } from '@shared/document';
import type { DocumentText } from '../store/documents';
import { splitProse } from './readers/prose';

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

/** The overview and the brief, which every agent gets whole. */
export function corePassages({ entity, scenario }: Case): Passage[] {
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
  return numbered([source('Overview', entity.overview), source('Scenario', scenario.brief)], 1);
}

export function documentPassages(documents: DocumentText[], firstNumber: number): Passage[] {
  return numbered(
    documents.map(({ info, excerpts }) => ({ name: info.name, hash: info.hash, excerpts })),
    firstNumber,
  );
}
