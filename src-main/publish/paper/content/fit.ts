// Keeps a front page to one page, by giving its sections as much room as they can have.
import { sum } from '@shared/collections';
import type { RunView } from '@shared/run/view';
import type { Block } from '@shared/review/paper';
import { TEXT_HEIGHT } from '../layout';
import { heightOf } from '../measure';

export interface Room {
  /** The most rows or list items to show. */
  items: number;
  /** The most width for one piece of free text. A line of the page holds about 50. */
  ems: number;
}

export type Section = (run: RunView, room: Room) => Block[];

/** Any run fits in the first. */
const SMALLEST: Room = { items: 1, ems: 24 };
/** Words come before rows: one dispute with its crux says more than three without. */
const LARGER: Room[] = [
  { items: 1, ems: 60 },
  { items: 1, ems: 120 },
  { items: 1, ems: 130 },
  { items: 2, ems: 130 },
  { items: 2, ems: 170 },
  { items: 3, ems: 170 },
  { items: 4, ems: 170 },
  { items: 5, ems: 170 },
  { items: 5, ems: 260 },
  { items: 7, ems: 260 },
  { items: 10, ems: 260 },
  { items: 14, ems: 400 },
];
const HEAD_START = 2;
const SPARE_POINTS = 10;

/** The sections grow in turn, so that none can crowd out the others. After the first, the `foremost` go a few turns ahead. */
export function fitPage(run: RunView, sections: Section[], foremost: Section[] = []): Block[] {
  const draw = (section: Section, room: Room): { room: Room; blocks: Block[]; height: number } => {
    const blocks = section(run, room);
    return { room, blocks, height: sum(blocks.map(heightOf)) };
  };
  let page = sections.map((section) => draw(section, SMALLEST));
  const full = new Set<Section>();
  for (let turn = 0; turn < LARGER.length + HEAD_START; turn++) {
    for (const [index, section] of sections.entries()) {
      const room = LARGER[foremost.includes(section) ? turn : Math.max(0, turn - HEAD_START)];
      if (!room || room === page[index]?.room || full.has(section)) continue;
      const fuller = page.with(index, draw(section, room));
      if (sum(fuller.map(({ height }) => height)) <= TEXT_HEIGHT - SPARE_POINTS) page = fuller;
      else full.add(section);
    }
  }
  return page.flatMap(({ blocks }) => blocks);
}
