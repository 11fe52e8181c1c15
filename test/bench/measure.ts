import { readFileSync, readdirSync } from 'node:fs';
import { median, sum, upTo } from '@shared/collections';
import { expect } from 'vitest';
import { ELECTRON, SWITCHES } from '../support/app';
import { processes } from '../support/real-model';

export const BARE_ELECTRON = [
  ELECTRON,
  ...SWITCHES,
  '--ozone-platform=headless',
  `${import.meta.dirname}/blank-app.cjs`,
];

export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

const TICKS_PER_SECOND = 100;

/** The processor time of everything that this process has started. One that ends after its parent is lost to the count. */
export function processorSeconds(): number {
  const all = readdirSync('/proc').flatMap((pid) => {
    try {
      const fields = readFileSync(`/proc/${Number(pid)}/stat`, 'utf8')
        .replace(/^.*\) /s, '')
        .split(' ')
        .map(Number);
      return [
        { pid: Number(pid), parent: fields[1], own: sum(fields.slice(11, 13)), ended: sum(fields.slice(13, 15)) },
      ];
    } catch {
      // It is no process, or it ended after it was listed.
      return [];
    }
  });
  const below = (root: number): number =>
    sum(all.map(({ pid, parent, own, ended }) => (parent === root ? own + below(pid) : pid === root ? ended : 0)));
  return below(process.pid) / TICKS_PER_SECOND;
}

/** The medians of measurements that are taken in turn, so that a slow spell touches them alike. */
export async function sideBySide(rounds: number, ...measures: (() => Promise<number>)[]): Promise<number[]> {
  const taken = measures.map((): number[] => []);
  for (const _ of upTo(rounds)) for (const [index, measure] of measures.entries()) taken[index]!.push(await measure());
  return taken.map(median);
}

/** The proportional set size of a process and its descendants. */
export function megabytes(root: number): number {
  const kilobytes = [root, ...processes(root).map(({ pid }) => pid)].map((pid) => {
    try {
      return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0);
    } catch {
      // It ended after it was listed.
      return 0;
    }
  });
  return sum(kilobytes) / 1024;
}

export async function peakMegabytes(root: number, until: Promise<unknown>): Promise<number> {
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, megabytes(root))), 400);
  await until.finally(() => clearInterval(timer));
  return peak;
}

/** Prints a figure. One over its target fails the benchmark, after the rest have been measured. */
export function report(name: string, figure: number, atMost = Infinity, from: number[] = []): void {
  const short = (value: number) => Number(value.toPrecision(3));
  const verdict = atMost === Infinity ? '' : `; target ${atMost}: ${figure <= atMost ? 'met' : 'MISSED'}`;
  console.log(`${name}: ${short(figure)}${from.length > 0 ? ` (${from.map(short).join(' against ')})` : ''}${verdict}`);
  expect.soft(figure, name).toBeLessThanOrEqual(atMost);
}

export function reportRatio(name: string, [ours = NaN, yardstick = NaN]: number[], atMost?: number): void {
  report(name, ours / yardstick, atMost, [ours, yardstick]);
}
