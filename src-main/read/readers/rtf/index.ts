import type { ReadDocument } from '@shared/document';
import { LEFT_OUT } from '../left-out';
import { blocksInWords, sectionExcerpts } from '../sections';
import { parseGroups } from './groups';
import { headerOf } from './header';
import { RtfWalk } from './walk';

export async function readRtf(bytes: Uint8Array, onProgress: (fraction: number) => void): Promise<ReadDocument> {
  const file = await parseGroups(bytes, onProgress);
  const walk = new RtfWalk(headerOf(file));
  const blocks = walk.read(file);
  const { leftOut, unread } = walk.found;
  const notes = walk.found.notes.flatMap((note, at) =>
    sectionExcerpts(note).map((excerpt) => ({ ...excerpt, place: `footnote ${at + 1}` })),
  );
  const footnotes = notes.map(({ place, text }) => `[${place.split(' ')[1]}] ${text}`);
  return {
    kind: 'rtf',
    pages: null,
    summary: blocksInWords(blocks),
    warnings: [...[...leftOut].map((what) => LEFT_OUT[what]), ...unread.warnings()],
    excerpts: [...sectionExcerpts(blocks, { footnotes }), ...notes],
  };
}
