import type { Affected, Loss } from '@shared/register/loss';
import { type TreeNode, edgeOf, layOut, lossTree, rowsIn } from '@shared/register/tree';
import { type KeyboardEvent, type ReactNode, useMemo, useRef, useState } from 'react';

const ROW = 54;
/** The lines are drawn this wide, and stretched to fit. */
const WIDTH = 1000;
const AT_FIRST = 10;
const AT_A_TIME = 20;

interface Props {
  loss: Loss;
  selected: Affected | undefined;
  onSelect: (affected: Affected) => void;
}

export function LossGraph({ loss, selected, onSelect }: Props): ReactNode {
  const tree = useMemo(() => lossTree(loss), [loss]);
  const [unfolded, setUnfolded] = useState<ReadonlyMap<string, number>>(new Map());
  const nodes = useMemo(() => layOut(loss, tree, AT_FIRST, unfolded), [loss, tree, unfolded]);
  const [focused, setFocused] = useState(0);
  const box = useRef<HTMLDivElement>(null);

  const focusOn = (at: number): void => box.current?.querySelectorAll<HTMLElement>('[role=treeitem]')[at]?.focus();
  const show = ({ branch }: TreeNode, children: number): void =>
    setUnfolded(new Map([...unfolded, [branch.key, children]]));
  const activate = (node: TreeNode): void => {
    if (node.branch.affected) onSelect(node.branch.affected);
    else if (node.kind === 'folded') show(node, node.shown + AT_A_TIME);
    else show(node, node.shown > 0 ? 0 : AT_A_TIME);
  };
  const onKeyDown = (event: KeyboardEvent, node: TreeNode, at: number): void => {
    const isBranch = node.kind === 'lost' || node.kind === 'company';
    const act = {
      ArrowDown: () => focusOn(at + 1),
      ArrowUp: () => focusOn(at - 1),
      Home: () => focusOn(0),
      End: () => focusOn(nodes.length - 1),
      ArrowLeft: () => node.parent && focusOn(nodes.indexOf(node.parent)),
      ArrowRight: () => isBranch && (node.shown > 0 ? focusOn(at + 1) : activate(node)),
    }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  };

  const way = new Set<TreeNode>();
  const end = nodes.find((node) => selected && node.branch.affected === selected);
  for (let node = end ?? null; node; node = node.parent) way.add(node);
  const height = rowsIn(nodes) * ROW;
  return (
    <div className="loss-graph" style={{ height }}>
      <svg aria-hidden viewBox={`0 0 ${WIDTH} ${height}`} preserveAspectRatio="none">
        {[...nodes.filter((node) => !way.has(node)), ...way].map((node) => (
          <path key={node.key} className={way.has(node) ? 'chosen' : undefined} d={edgeOf(node, WIDTH, ROW)} />
        ))}
      </svg>
      <div ref={box} role="tree" aria-label={`What depends on ${loss.name}`}>
        {nodes.map((node, at) => (
          // Keyed by position, the focus stays in the tree when a fold gives way to what was in it.
          <button
            key={at}
            role="treeitem"
            className={`${node.kind} ${node.critical ? 'critical' : ''}`}
            style={{ top: node.row * ROW, left: `${node.left * 100}%`, width: `${(node.right - node.left) * 100}%` }}
            title={`${node.title}\n${node.note}`}
            aria-level={node.level}
            aria-selected={node === end}
            aria-expanded={node.kind === 'lost' || node.kind === 'company' ? node.shown > 0 : undefined}
            tabIndex={at === Math.min(focused, nodes.length - 1) ? 0 : -1}
            onFocus={() => {
              setFocused(at);
              if (node.branch.affected) onSelect(node.branch.affected);
            }}
            onClick={() => activate(node)}
            onKeyDown={(event) => onKeyDown(event, node, at)}
          >
            <strong>{node.title}</strong> <small>{node.note}</small>
          </button>
        ))}
      </div>
    </div>
  );
}
