import { attribute, type XmlElement, type XmlHandlers } from '../office/xml';

const LONGEST_CHAIN = 20;

export class OdfStyles {
  private readonly styles = new Map<string, XmlElement>();
  readonly lists = new Map<string | undefined, XmlElement>();
  /** The numbering of headings. */
  outline: XmlElement | undefined;

  readonly handlers: XmlHandlers = {
    style: (style) => this.styles.set(`${attribute(style, 'family')} ${attribute(style, 'name')}`, style),
    'list-style': (style) => this.lists.set(attribute(style, 'name'), style),
    'outline-style': (style) => (this.outline = style),
  };

  /** A setting of an element's style, or of the styles that it is based on. `group` is as in "text-properties". */
  setting(element: XmlElement, family: string, group: string, name: string): string | undefined {
    let styleName = attribute(element, 'style-name');
    for (let depth = 0; styleName && depth < LONGEST_CHAIN; depth++) {
      const style = this.styles.get(`${family} ${styleName}`);
      const properties = style?.children.find((it) => it.name === `${group}-properties`);
      const value = attribute(properties, name);
      if (value !== undefined) return value;
      styleName = attribute(style, 'parent-style-name');
    }
    return undefined;
  }
}
