import { readRecord } from '@main/store/runs';
import { median } from '@shared/collections';
import { pathwayMap } from '@shared/pathways/map';
import { groundsOf } from '@shared/pathways/of-run';
import { momentAt } from '@shared/run/moments';
import { viewRun } from '@shared/run/view';
import { expect, test } from 'vitest';
import { Laptop, databaseOf } from '../support/app';
import { RANSOM } from '../support/pathways';
import { report, reportRatio } from './measure';
import { openWindow } from '../support/window';

const AGENTS = 'RC ME GP CL CT AI FC OR SC ST SR EM LS RT'.split(' ');
const FACTS = 60;

function milliseconds(work: () => unknown): number {
  const times = Array.from({ length: 15 }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return median(times);
}

/** Fourteen agents on twenty dimensions, each with three pathways of four links. One link in six follows a parameter. */
async function crowdedRun() {
  const link = (at: number) =>
    at % 6 === 2
      ? { id: `c${at % FACTS}`, holds_if: `outage > ${at % FACTS} days`, usual: 0.6 }
      : {
          id: `f${at % FACTS}`,
          ask: `Is fact ${at % FACTS} so?`,
          holds_if: 'yes',
          usual: 0.6,
        };
  const dimensions = Array.from({ length: 20 }, (_, at) => ({
    id: `d${at}`,
    name: `Dimension ${at}`,
    statement: `Event ${at} comes about.`,
    pathways: AGENTS.flatMap((agent, place) =>
      [0, 1, 2].map((route) => ({
        agent,
        name: `Route ${route}`,
        strength: 0.2 + place / 20,
        links: [0, 1, 2, 3].map((step) => link(3 * at + place + 3 * route + step)),
      })),
    ),
  }));
  const answers = Object.fromEntries(Array.from({ length: FACTS / 3 }, (_, at) => [`f${3 * at + 1}`, 'yes']));
  const laptop = new Laptop();
  const file = laptop.writeCase({ ...RANSOM, entity: { ...RANSOM.entity, answers }, dimensions });
  const { id } = await laptop.json('run', file, '--no-model');
  return { laptop, id };
}

test('scoring a crowded run again after one answer', async () => {
  const { laptop, id } = await crowdedRun();
  await laptop.json('correct', id, 'f0', 'no', '--author', 'Analyst', '--reason', 'It is not so.');
  const record = readRecord(databaseOf(laptop), id);
  const score = () => pathwayMap(record.inputs, record.passages, groundsOf(record, momentAt(record)));
  expect(score().flatMap(({ positions }) => positions)).toHaveLength(280);

  reportRatio('The map with its bounds and cruxes, against 50 ms', [milliseconds(score), 50], 1);
  const view = () => viewRun({ ...record, entries: [...record.entries] }, { status: 'complete', activities: [] });
  reportRatio('The whole view, with the list to check, sensitivity and probes, against 50 ms', [
    milliseconds(view),
    50,
  ]);
});

test('moving a slider of a what-if on a crowded run', async () => {
  const { page, go, button, tab, field } = await openWindow((await crowdedRun()).laptop);
  await go('Runs');
  await button(RANSOM.title).click();
  await tab('What if');
  await page.getByRole('region', { name: 'Dimension 0' }).waitFor();
  const frames = await field('outage').evaluate(async (slider) => {
    const times: number[] = [];
    while (times.length < 301) {
      times.push(await new Promise<number>(requestAnimationFrame));
      Reflect.set(HTMLInputElement.prototype, 'value', String(2 + times.length / 8), slider);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    }
    return times.slice(1).map((time, index) => time - times[index]!);
  });
  await page.getByText('in this what-if').first().waitFor();
  report('The 95th percentile of frames, ms', frames.toSorted((a, b) => a - b)[284]!, 50);
});
