import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Panel } from '@main/score/estimate/model/panel';
import { treeShap } from '@main/score/estimate/model/shap';
import { forestValue, goesLow, isLeaf, type Tree } from '@main/score/estimate/model/tree';
import { sum, upTo } from '@shared/collections';

const COLUMNS = 4;
const score = fc.integer({ min: 0, max: 10 });

function anyTree(depth: number): fc.Arbitrary<Tree> {
  const leaf = fc.record({ value: fc.integer({ min: -99, max: 99 }), cover: fc.integer({ min: 1, max: 50 }) });
  if (depth === 0) return leaf;
  const child = anyTree(depth - 1);
  const branch = fc
    .record({ column: fc.nat(COLUMNS - 1), threshold: score, absentGoesLow: fc.boolean(), low: child, high: child })
    .map((node) => ({ ...node, cover: node.low.cover + node.high.cover }));
  return fc.oneof({ arbitrary: leaf, weight: 1 }, { arbitrary: branch, weight: 4 });
}

/** The output when only the columns in the bit set are known. */
function worth(tree: Tree, scores: Panel['scores'], known: number): number {
  if (isLeaf(tree)) return tree.value;
  if (known & (1 << tree.column)) return worth(goesLow(tree, scores) ? tree.low : tree.high, scores, known);
  return sum([tree.low, tree.high].map((child) => (worth(child, scores, known) * child.cover) / tree.cover));
}

function orderings(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) => orderings(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

test('the values equal Shapley values taken over every ordering of the agents', async () => {
  const anyScores = fc.array(fc.option(score, { nil: undefined }), { minLength: COLUMNS, maxLength: COLUMNS });
  const orders = orderings(upTo(COLUMNS));
  await fc.assert(
    fc.asyncProperty(fc.array(anyTree(4), { maxLength: 3 }), anyScores, async (trees, scores) => {
      const worthOf = (known: number[]) =>
        sum(trees.map((tree) => worth(tree, scores, sum(known.map((column) => 1 << column)))));
      const { expected, values } = treeShap(trees, scores);
      for (const column of upTo(COLUMNS)) {
        const gains = orders.map((order) => {
          const before = order.slice(0, order.indexOf(column));
          return worthOf([...before, column]) - worthOf(before);
        });
        expect(values[column]).toBeCloseTo(sum(gains) / orders.length, 9);
      }
      expect(expected).toBeCloseTo(worthOf([]), 9);
      expect(expected + sum(values)).toBeCloseTo(forestValue(trees, scores), 9);
    }),
    { seed: 1, numRuns: 300 },
  );
});
