// What the analyst has put on the paper: its classification, and their own words in place of a model's.
import { type RunRecord, entriesOf } from '../run/entries';
import type { PaperSubject } from './review-entries';
import type { IsCurrent } from '../run/moments';

export const DEFAULT_CLASSIFICATION = 'Confidential';

export interface PaperText {
  subject: PaperSubject;
  text: string;
  author: string;
  at: string;
}

/** A new revision has new cruxes and challenges, so words that replaced the old ones no longer stand. */
export function paperTextsOf(record: Pick<RunRecord, 'entries'>, isCurrent: IsCurrent): PaperText[] {
  const own = entriesOf(record, 'paper_text').filter(
    ({ subject: { type, id }, revision }) =>
      type === 'classification' || isCurrent(revision, type === 'finding' ? null : id.replace(/^(low|high)\//, '')),
  );
  const latest = new Map(own.map((entry) => [`${entry.subject.type}/${entry.subject.id}`, entry]));
  return [...latest.values()].flatMap(({ subject, text, author, at }) =>
    text === null ? [] : { subject, text, author, at },
  );
}

export function paperTextOn(texts: PaperText[], type: PaperSubject['type'], id = ''): PaperText | undefined {
  return texts.find(({ subject }) => subject.type === type && subject.id === id);
}
