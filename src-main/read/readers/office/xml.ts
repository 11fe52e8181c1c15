import { SaxesParser } from 'saxes';

/** An element. Its name has no prefix, since each program that writes Office files chooses its own. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
}

/** What to do with each element of a name. An element inside one that is handled is not reported again. */
export type XmlHandlers = Record<string, (element: XmlElement) => void>;

export class MalformedXml extends Error {}

// Far beyond real documents, and well within the call stack of the code that walks them.
const DEEPEST = 400;

/** The name that a stretch of text has among an element's children. */
export const TEXT_NODE = '#text';

interface ScanOptions {
  /** Text also becomes children, so that its order among elements is kept. */
  isMixed?: boolean;
  /** What to do as an element opens that is not handled whole. It has only its attributes. */
  starts?: XmlHandlers;
}

/** Streams XML, and holds only one handled element in memory at a time. */
export async function scanXml(
  chunks: AsyncIterable<Uint8Array>,
  handlers: XmlHandlers,
  { isMixed = false, starts = {} }: ScanOptions = {},
): Promise<void> {
  const heard = new Map(Object.entries(starts));
  const wanted = new Map(Object.entries(handlers));
  const open: XmlElement[] = [];
  const parser = new SaxesParser({ xmlns: false, position: false });
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
    if (isMixed) element?.children.push({ name: TEXT_NODE, attributes: {}, children: [], text });
  };
  parser.on('opentag', (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    if (open.length === 0 && !wanted.has(name))
      return heard.get(name)?.({ name, attributes: tag.attributes, children: [], text: '' });
    const element: XmlElement = { name, attributes: tag.attributes, children: [], text: '' };
    open.at(-1)?.children.push(element);
    if (open.push(element) > DEEPEST) throw new MalformedXml('Elements are nested too deeply.');
  });
  parser.on('closetag', () => {
    const element = open.pop();
    if (element && open.length === 0) wanted.get(element.name)?.(element);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', (error) => {
    throw new MalformedXml(error.message);
  });
  const decoder = new TextDecoder();
  for await (const chunk of chunks) parser.write(decoder.decode(chunk, { stream: true }));
  parser.close();
}

export function attribute(element: XmlElement | undefined, name: string): string | undefined {
  if (!element) return undefined;
  if (name in element.attributes) return element.attributes[name];
  for (const key in element.attributes) if (key.endsWith(`:${name}`)) return element.attributes[key];
  return undefined;
}

/** The first element at a path of names. */
export function child(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((parent, name) => parent?.children.find((it) => it.name === name), element);
}

export function childrenNamed(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((it) => it.name === name) ?? [];
}

/** The outermost elements of a name, at any depth. */
export function descendants(element: XmlElement, name: string): XmlElement[] {
  return element.children.flatMap((it) => (it.name === name ? [it] : descendants(it, name)));
}

/** Office keeps most settings in the `val` attribute of an element named after them. */
export function setting(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return attribute(child(element, ...path), 'val');
}

export function isTrue(value: string | undefined): boolean {
  return value === '1' || value === 'true' || value === 'on';
}

/** A switch such as `<strike/>`, which is on unless its value says otherwise. Undefined where it is not set. */
export function toggle(element: XmlElement | undefined, name: string): boolean | undefined {
  const found = child(element, name);
  return found && isTrue(attribute(found, 'val') ?? 'true');
}

export function wholeNumber(value: string | undefined): number | undefined {
  return value !== undefined && /^\d{1,9}$/.test(value) ? Number(value) : undefined;
}
