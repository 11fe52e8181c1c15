// The analyst's own words on the paper, in place of a model's.
import { listed } from '../format';
import { type Entry, type RunRecord, entriesOf } from '../run/entries';
import type { IsCurrent } from '../run/moments';
import type { PaperSubject } from './review-entries';
import { competing, creditOf } from './standing';

export interface PaperText {
  subject: PaperSubject;
  text: string;
  author: string;
  at: string;
}

/** A new revision has new cruxes and challenges, so words that replaced the old ones no longer stand. */
export function isCurrentText(
  { subject: { type, id }, revision }: Extract<Entry, { kind: 'paper_text' }>,
  isCurrent: IsCurrent,
): boolean {
  return type === 'classification' || isCurrent(revision, type === 'finding' ? null : id.replace(/^(low|high)\//, ''));
}

/** Wordings in conflict are all printed, each under its author's name. */
export function paperTextsOf(record: Pick<RunRecord, 'entries'>, isCurrent: IsCurrent): PaperText[] {
  const own = entriesOf(record, 'paper_text').filter((entry) => isCurrentText(entry, isCurrent));
  return [...Map.groupBy(own, ({ subject }) => `${subject.type}/${subject.id}`).values()].flatMap((edits) => {
    const texts = competing(edits, ({ text }) => text).flatMap(({ subject, text, at, ...edit }) =>
      text === null ? [] : { subject, text, author: creditOf(edit), at },
    );
    const last = texts.at(-1);
    if (!last || texts.length === 1) return texts;
    return {
      ...last,
      text: `In conflict. ${texts.map(({ author, text }) => `${author}: “${text}”`).join(' ')}`,
      author: listed(texts.map(({ author }) => author)),
    };
  });
}

export function paperTextOn(texts: PaperText[], type: PaperSubject['type'], id = ''): PaperText | undefined {
  return texts.find(({ subject }) => subject.type === type && subject.id === id);
}
