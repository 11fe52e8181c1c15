// How an element looks, from its own attributes and the page's plainest style rules. No other file is fetched.
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';
import { matches, namesOf, parseSelector, type Selector } from './selectors';

export type Element = Tree.Element;
export type Style = ReadonlyMap<string, string>;

export function attributeOf(element: Element, name: string): string | undefined {
  return element.attrs.find((it) => it.name === name)?.value;
}

export function elementsIn(node: Tree.ParentNode): Element[] {
  return node.childNodes.filter((it) => 'tagName' in it);
}

export function rawText(node: Tree.Node): string {
  return 'value' in node ? node.value : 'childNodes' in node ? node.childNodes.map(rawText).join('') : '';
}

function declarations(text: string): [string, string][] {
  return text.split(';').flatMap((part) => {
    const [name = '', value] = part.toLowerCase().split(':');
    return value ? [[name.trim(), value.replace('!important', '').trim()] as [string, string]] : [];
  });
}

/** All that is taken from a longer selector. One that hides text is often undone by another that is not understood. */
const TYPE_SETTING = /^(?:vertical-align|position|top|bottom|font-size|font-family)$/;
const MOST_RULES_A_NAME = 50;

export class StyleSheet {
  /** Rules with longer selectors, by the last name in them. */
  private readonly longer = new Map<string, { selector: Selector; settings: [string, string][] }[]>();
  private readonly rules = new Map<string, [string, string][]>();
  /** Some background is set where these rules do not reach, so white text may well show. */
  hasUnknownBackgrounds = false;

  /** Takes the rules for one tag, class or id. Those inside @media and the like may not apply, and are passed over. */
  add(css: string): void {
    let depth = 0;
    let selectors = '';
    for (const [, text = '', brace] of css.replace(/\/\*[^]*?(?:\*\/|$)|<!--|-->/g, '').matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === '{' && depth++ === 0) selectors = text.slice(text.lastIndexOf(';') + 1);
      if (brace !== '}') continue;
      depth = Math.max(0, depth - 1);
      for (const selector of selectors.split(',').map((it) => it.trim().toLowerCase())) {
        if (depth === 0 && /^[a-z\d]*[.#]?[\w-]+$/.test(selector)) {
          this.rules.set(selector, [...new Map([...(this.rules.get(selector) ?? []), ...declarations(text)])]);
        } else {
          this.hasUnknownBackgrounds ||= text.includes('background');
          if (depth === 0) this.addLonger(parseSelector(selector), text);
        }
      }
    }
  }

  private addLonger(selector: Selector | undefined, text: string): void {
    const name = selector?.at(-1)?.names.at(-1);
    // A size of nothing hides text.
    const settings = declarations(text).filter(
      ([key, value]) => TYPE_SETTING.test(key) && (points(value) ?? 2) > (key === 'font-size' ? 1 : -100),
    );
    if (!selector || !name || settings.length === 0) return;
    this.longer.set(name, [...(this.longer.get(name) ?? []), { selector, settings }].slice(-MOST_RULES_A_NAME));
  }

  styleOf(element: Element): Style {
    const tag = element.tagName;
    const classes = (attributeOf(element, 'class') ?? '').split(/\s+/).map((name) => `.${name}`);
    const names = [...classes, `#${attributeOf(element, 'id') ?? ''}`].flatMap((name) => [name, tag + name]);
    const old = { color: attributeOf(element, 'color'), background: attributeOf(element, 'bgcolor') };
    return new Map([
      ...Object.entries(old).flatMap(([name, value]) => (value ? [[name, value.toLowerCase()] as const] : [])),
      ...(this.rules.size > 0 ? [tag, ...names] : []).flatMap((name) => this.rules.get(name.toLowerCase()) ?? []),
      ...(this.longer.size > 0 ? namesOf(element) : [])
        .flatMap((name) => this.longer.get(name) ?? [])
        .flatMap(({ selector, settings }) => (matches(selector, element) ? settings : [])),
      ...declarations(attributeOf(element, 'style') ?? ''),
    ]);
  }
}

const POINTS: Record<string, number> = { px: 0.75, pt: 1, in: 72, cm: 28, mm: 2.8, em: 12, rem: 12, '%': 0.12 };

/** A length in points, roughly. */
export function points(length: string | undefined): number | undefined {
  const [, amount, unit = 'px'] = /^(-?[\d.]+)([a-z%]+)?$/.exec(length ?? '') ?? [];
  return amount === undefined ? undefined : Number(amount) * (POINTS[unit] ?? 1);
}

/** One spelling for each colour that is likely to be both a text's and its background's. */
export function colourOf(value: string): string {
  const named: Record<string, string> = {
    white: '#ffffff',
    black: '#000000',
    red: '#ff0000',
    darkred: '#8b0000',
    crimson: '#dc143c',
    firebrick: '#b22222',
  };
  const channels = /^rgba?\((\d+)[, ]+(\d+)[, ]+(\d+)/.exec(value)?.slice(1);
  if (channels) return `#${channels.map((it) => Number(it).toString(16).padStart(2, '0')).join('')}`;
  return Object.hasOwn(named, value) ? (named[value] ?? value) : value.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
}

export function isRemoved(element: Element, style: Style): boolean {
  const isFarOff = ['left', 'top', 'text-indent', 'margin-left'].some((it) => (points(style.get(it)) ?? 0) < -700);
  const isShut =
    style.get('overflow') === 'hidden' && ['height', 'max-height', 'width'].some((it) => points(style.get(it)) === 0);
  return (
    attributeOf(element, 'hidden') !== undefined ||
    style.get('display') === 'none' ||
    style.get('visibility') === 'hidden' ||
    Number(style.get('opacity') ?? 1) === 0 ||
    isFarOff ||
    isShut
  );
}

export function isStruck({ tagName }: Element, style: Style): boolean {
  const line = style.get('text-decoration-line') ?? style.get('text-decoration') ?? '';
  return ['s', 'strike', 'del'].includes(tagName) || line.includes('line-through');
}
