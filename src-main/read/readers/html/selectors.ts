// Selectors of tags, classes and ids, which may name an element's parent or ancestors: `table.figures > tr .mark`.
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';

type Element = Tree.Element;

interface Step {
  /** A tag, and each class or id with its sign. */
  names: string[];
  /** The next step is this one's child, and not only inside it. */
  isParent: boolean;
}

export type Selector = Step[];

const MOST_STEPS = 8;

export function parseSelector(text: string): Selector | undefined {
  const words = text.replaceAll('>', ' > ').trim().split(/\s+/);
  if (words.length > MOST_STEPS || !words.every((word) => /^(?:>|[.#]?[\w-]+(?:[.#][\w-]+)*)$/.test(word)))
    return undefined;
  return words.flatMap((word, at) =>
    word === '>' ? [] : { names: word.match(/[.#]?[\w-]+/g) ?? [], isParent: words[at + 1] === '>' },
  );
}

export function namesOf({ tagName, attrs }: Element): string[] {
  const own = attrs.flatMap(({ name, value }) =>
    name === 'class' ? value.split(/\s+/).map((it) => `.${it}`) : name === 'id' ? [`#${value}`] : [],
  );
  return [tagName, ...own].map((name) => name.toLowerCase());
}

export function matches(selector: Selector, element: Element): boolean {
  let at = selector.length - 1;
  let mustFit = true;
  // Each step takes the nearest ancestor that fits, which keeps the cost to one walk up the page.
  for (let node: Element['parentNode'] = element; node && 'tagName' in node && at >= 0; node = node.parentNode) {
    const own = namesOf(node);
    if (selector[at]?.names.every((name) => own.includes(name))) mustFit = selector[--at]?.isParent ?? false;
    else if (mustFit) return false;
  }
  return at < 0;
}
