import type { Figure } from '../case';
import { fileNameOf } from '../figures/verify';
import type { Entity } from '../workspace';

export function comesFrom({ source }: Figure, document: string): boolean {
  const key = (name: string): string => fileNameOf(name).normalize().toLowerCase();
  return source !== undefined && key(source.document) === key(document);
}

/** A new date puts every figure in question. At the same date, only those whose document is replaced are. */
export function figuresDue({ as_of, figures = [], documents }: Entity, asOf: string, replaced: string[]): Figure[] {
  const names = documents.filter(({ hash }) => replaced.includes(hash)).map(({ name }) => name);
  return figures.filter((figure) => asOf !== as_of || names.some((name) => comesFrom(figure, name)));
}
