// The passes of rules 3 cannot be asked again. This holds the model's part in their notes to the replies that are stored.
import type { PassNote } from '@shared/passes';
import { z } from 'zod';
import { readJson } from '../../../agents/reply-format';

const replySchema = z
  .object({
    watch_for: z.array(z.string().trim()),
    assumes: z.string(),
    contradicts: z.string(),
    keep: z.array(z.object({ candidate: z.string(), why: z.string() })),
  })
  .partial();

export function earlierNotesFollow(notes: PassNote[], reply: string): boolean {
  const { watch_for = [], assumes, contradicts, keep = [] } = readJson(reply, replySchema);
  return notes.every((note) => {
    switch (note.kind) {
      case 'synthesis':
        return note.watch_for.every((sign) => watch_for.includes(sign));
      case 'challenge':
        return ['', assumes].includes(note.assumption) && (note.strength === 'weak' || contradicts === 'yes');
      case 'finding':
        return (
          !note.material || keep.some(({ candidate, why }) => candidate === note.candidate && why === note.explanation)
        );
      default:
        return false;
    }
  });
}
