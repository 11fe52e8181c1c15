// A loss as a tree, from what is lost to the functions that it reaches. A tree has no crossing lines, and can fold.
import { count, thousands } from '../format';
import { countryName } from './countries';
import { someOf } from './faults';
import type { Affected, Loss, Step } from './loss';
import { criticalInWords, sitesInWords, termsInWords } from './wording';

export interface Branch {
  key: string;
  title: string;
  note: string;
  /** Its worst first, as in the loss. */
  children: Branch[];
  /** The positions, in the loss, of all that it leads to. */
  reaches: number[];
  /** Set on a function. */
  affected?: Affected;
}

/** The companies between the root and a function. A longer way keeps its two ends, and names its middle in a note. */
function stopsOf({ path, sites }: Affected, { kind }: Loss): { id: string; title: string; note: string }[] {
  const relation = (next: Step | undefined): string => {
    if (next) return next.role === 'parent' ? 'its subsidiary' : 'subcontracts to it';
    return sites.length > 0 ? `${sitesInWords(sites)} there` : 'based there';
  };
  const all = path.map(({ id, name }, at) => ({ id, title: name, note: relation(path[at + 1]) })).toReversed();
  const stops = kind === 'provider' ? all.slice(1) : all;
  const [first, last] = [stops[0], stops.at(-1)];
  if (!first || !last || stops.length <= 2) return stops;
  const middle = stops.slice(1, -1).map(({ title }) => title);
  return [first, { ...last, note: `through ${someOf(middle, 2)}` }];
}

export function lossTree(loss: Loss): Branch {
  const note = loss.kind === 'provider' && loss.country ? `taken away · ${countryName(loss.country)}` : 'taken away';
  const root: Branch = { key: '', title: loss.name, note, children: [], reaches: [] };
  const branches = new Map<string, Branch>();
  for (const [position, affected] of loss.affected.entries()) {
    let parent = root;
    root.reaches.push(position);
    for (const { id, ...words } of stopsOf(affected, loss)) {
      const key = `${parent.key}\n${id}\t${words.note}`;
      const branch = branches.get(key) ?? { key, ...words, children: [], reaches: [] };
      if (!branches.has(key)) parent.children.push(branch);
      branches.set(key, branch);
      branch.reaches.push(position);
      parent = branch;
    }
    const terms = [criticalInWords(affected.critical), ...termsInWords(affected)].join(' · ');
    const title = affected.contract ? `${affected.function} · ${affected.contract}` : affected.function;
    parent.children.push({ key: `#${position}`, title, note: terms, children: [], reaches: [position], affected });
  }
  return root;
}

export interface TreeNode {
  key: string;
  kind: 'lost' | 'company' | 'function' | 'folded';
  title: string;
  note: string;
  /** It is, or leads to, a critical function. */
  critical: boolean;
  branch: Branch;
  parent: TreeNode | null;
  level: number;
  /** How many of its branch's children are drawn. */
  shown: number;
  row: number;
  /** As shares of the whole width. */
  left: number;
  right: number;
}

const GAP = 0.035;
/** What is lost stands above the rest, which leaves the width to the companies. */
const INDENT = 0.045;
/** A function has more to say than a company. */
const FUNCTION_WIDTH = 0.44;

/** Draws the way to the `most` worst, and folds the rest. `unfolded` says otherwise for single branches. */
export function layOut(loss: Loss, root: Branch, most: number, unfolded?: ReadonlyMap<string, number>): TreeNode[] {
  const criticalIn = (branches: Branch[]): number =>
    branches.flatMap(({ reaches }) => reaches).filter((at) => loss.affected[at]?.critical).length;
  const nodes: TreeNode[] = [];
  let row = 0;
  const place = (branch: Branch, parent: TreeNode | null): void => {
    const { key, title, note, children, affected } = branch;
    const urgent = children.filter(({ reaches: [worst = 0] }) => worst < most).length;
    // A fold around one function would take the same room as the function.
    const usual = urgent === children.length - 1 && children.at(-1)?.affected ? children.length : urgent;
    const shown = Math.min(children.length, unfolded?.get(key) ?? usual);
    const kind = affected ? 'function' : parent ? 'company' : 'lost';
    const level = (parent?.level ?? 0) + 1;
    const critical = criticalIn([branch]) > 0;
    const node: TreeNode = { key, kind, title, note, critical, branch, parent, level, shown, row, left: 0, right: 1 };
    nodes.push(node);
    if (children.length === 0 || !parent) row++;
    for (const child of children.slice(0, shown)) place(child, node);

    const rest = children.slice(shown);
    if (rest.length === 0) return;
    const [uses, hidden] = [rest.flatMap(({ reaches }) => reaches).length, criticalIn(rest)];
    const companies = rest.filter((each) => !each.affected).length;
    const through = companies > 0 ? `, through ${count(companies, 'company', 'companies')}` : '';
    nodes.push({
      ...node,
      key: `${key}\n…`,
      kind: 'folded',
      title: `${thousands(uses)} ${shown > 0 ? 'more ' : ''}${uses === 1 ? 'dependency' : 'dependencies'}${through}`,
      note: hidden > 0 ? `${thousands(hidden)} critical` : 'none recorded as critical',
      critical: hidden > 0,
      parent: node,
      level: level + 1,
      row: row++,
    });
  };
  place(root, null);

  const isEnd = ({ kind }: Pick<TreeNode, 'kind'>): boolean => kind === 'function' || kind === 'folded';
  const columns = nodes.reduce((deepest, node) => (isEnd(node) ? deepest : Math.max(deepest, node.level - 1)), 0);
  const step = (1 - INDENT - FUNCTION_WIDTH) / Math.max(1.5, columns);
  return nodes.map((node) => {
    const left = node.parent ? INDENT + step * (isEnd(node) ? columns : node.level - 2) : 0;
    return Object.assign(node, { left, right: left + (node.kind === 'company' ? step - GAP : FUNCTION_WIDTH) });
  });
}

export function rowsIn(nodes: TreeNode[]): number {
  return (nodes.at(-1)?.row ?? 0) + 1;
}

/** The line from a node's parent to it, as an SVG path. */
export function edgeOf({ parent, left, row }: TreeNode, width: number, rowHeight: number): string {
  if (!parent) return '';
  const middle = (at: number): number => (at + 0.5) * rowHeight;
  const start = parent.parent
    ? `${parent.right * width} ${middle(parent.row)}h${(GAP * width) / 2}`
    : `${(INDENT * width) / 2} ${middle(0)}`;
  return `M${start}V${middle(row)}H${left * width}`;
}
