import { child, setting, toggle, type XmlElement } from '../office/xml';
import { raised } from '../wording';

/** Struck text keeps Markdown's marks, or it would read as current. */
export function struck(text: string): string {
  return text.replace(/\S(?:[^]*\S)?/, '~~$&~~');
}

/** Excel writes characters that XML cannot hold as _x000D_. */
export function unescaped(text: string): string {
  return text.replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function runText(run: XmlElement): string {
  const font = child(run, 'rPr');
  const text = child(run, 't')?.text ?? '';
  if (toggle(font, 'strike')) return struck(text);
  return setting(font, 'vertAlign') === 'superscript' ? raised(text) : text;
}

/** The text of a shared or inline string, without its pronunciation guide. */
export function stringText(item: XmlElement): string {
  return unescaped(
    item.children.map((it) => (it.name === 't' ? it.text : it.name === 'r' ? runText(it) : '')).join(''),
  );
}
