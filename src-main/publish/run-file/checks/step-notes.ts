// In steps, code writes most of a pass's notes. This holds the model's part in them to the reply that is stored.
import type { PassNote } from '@shared/passes';
import { z } from 'zod';
import { readJson } from '../../../models/requests/reply-format';

/** A challenge's verdict is `contradicts` in format 3, `assumption` in format 4, and `claim` since. */
const replySchema = z
  .object({
    watch_for: z.array(z.string().trim()),
    assumes: z.string(),
    contradicts: z.string(),
    assumption: z.string(),
    claim: z.string(),
    source: z.string(),
    keep: z.array(z.object({ candidate: z.string(), why: z.string() })),
    veto: z.string(),
    grounds: z.string(),
  })
  .partial();

export function stepNotesFollow(notes: PassNote[], reply: string): boolean {
  const {
    watch_for = [],
    assumes,
    contradicts,
    assumption,
    claim,
    source,
    keep = [],
    veto,
    grounds,
  } = readJson(reply, replySchema);
  if (claim !== undefined) {
    const strength = claim === 'fails' && source !== 'none' ? 'strong' : 'weak';
    return notes.length === 1 && notes.every((note) => note.kind === 'challenge' && note.strength === strength);
  }
  // Code drops words that only echo the request, or that could contradict the figures.
  const isOwn = (stored: string, said = ''): boolean => ['', said, said.trim()].includes(stored);
  return notes.every((note) => {
    if (note.kind === 'synthesis') return note.watch_for.every((sign) => watch_for.includes(sign));
    if (note.kind === 'supervision')
      return (note.veto?.reason ?? 'none') === veto && isOwn(note.veto?.grounds ?? '', grounds);
    if (note.kind === 'finding')
      return (
        !note.material ||
        keep.some(({ candidate, why }) => candidate === note.candidate && isOwn(note.explanation, why))
      );
    const isNamed = note.assumption === 'None was named.' || isOwn(note.assumption, assumes);
    return isNamed && (note.strength === 'weak' || contradicts === 'yes' || assumption === 'fails');
  });
}
