// The model's words that the front of the paper prints, and that the analyst may replace.
import { asSentence } from '../format';
import type { PaperSubject } from '../review/review-entries';
import type { DimensionView, RunView } from './view';

export interface ModelText {
  subject: PaperSubject;
  label: string;
  text: string;
}

export function cruxOf({ synthesis }: DimensionView): string {
  return synthesis
    .map(({ crux }) => asSentence(crux))
    .join(' ')
    .trim();
}

export const CAMPS = ['low', 'high'] as const;

export function reasoningOf({ dimension, name, synthesis }: DimensionView, camp: 'low' | 'high'): ModelText {
  const steps = synthesis.find((part) => part[camp])?.[camp]?.steps ?? [];
  return {
    subject: { type: 'reasoning', id: `${camp}/${dimension}` },
    label: `The ${camp} camp’s reasoning on ${name}`,
    text: steps.map(asSentence).join(' ').trim(),
  };
}

/** The assumption is what is attacked. The challenge is the evidence against it. */
export function strongChallengeOf({ challenges }: DimensionView): string {
  const strong = challenges.find(({ strength, out_of_date }) => strength === 'strong' && !out_of_date);
  if (!strong) return '';
  const whose = strong.target === 'consensus' ? 'The agents assume' : `The ${strong.target} camp assumes`;
  const against = asSentence(strong.evidence_against.summary);
  return `${whose}: “${asSentence(strong.assumption)}”${against && ` Against that: ${against}`}`;
}

export function modelTextsOf({ map, findings }: RunView): ModelText[] {
  return [
    ...map.flatMap((row): ModelText[] => [
      { subject: { type: 'crux', id: row.dimension }, label: `The crux of ${row.name}`, text: cruxOf(row) },
      {
        subject: { type: 'challenge', id: row.dimension },
        label: `The challenge on ${row.name}`,
        text: strongChallengeOf(row),
      },
      ...CAMPS.map((camp) => reasoningOf(row, camp)),
    ]),
    ...findings.map(({ id, title, note }): ModelText => ({
      subject: { type: 'finding', id },
      label: `The blind spot at ${title}`,
      text: note?.material ? asSentence(note.explanation) : '',
    })),
  ].filter(({ text }) => text !== '');
}
