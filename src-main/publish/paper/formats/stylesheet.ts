import {
  CELL_PADDING,
  FONT_STACK,
  LIST_INDENT,
  PAGE,
  RULE_COLOUR,
  SHADE_COLOUR,
  TEXT_WIDTH,
  TONES,
  TYPE,
} from '../layout';

/** Scales a wider fallback font down to Arial's width, which the front pages were fitted to. */
export const SAME_WIDTH = '* { font-size-adjust: ch-width 0.556 !important }';

/** Every character as an escape, so that no text can end the string or the style element. */
function cssString(text: string): string {
  return `"${Array.from(text, (character) => `\\${character.codePointAt(0)?.toString(16).padStart(6, '0')}`).join('')}"`;
}

const ON_SCREEN = {
  screen: `body { background: ${SHADE_COLOUR} }
  section { max-width: ${TEXT_WIDTH}pt; margin: 16px auto; padding: ${PAGE.top}pt min(${PAGE.side}pt, 5vw); background: #fff; zoom: 1.2 }`,
  // Chromium would lay the whole paper out for its hidden window, before printing and again after it.
  print: 'main { display: none }',
};
export type Medium = keyof typeof ON_SCREEN;

export function stylesheet(footer: string, medium: Medium): string {
  const type = Object.entries(TYPE).map(
    ([name, { size, line, before, after, bold, tone }]) =>
      `.${name} { font: ${bold ? 700 : 400} ${size}pt/${line}pt ${FONT_STACK}; margin: ${before}pt 0 ${after}pt; color: ${TONES[tone]} }`,
  );
  const tones = Object.entries(TONES).map(([name, colour]) => `.${name} { color: ${colour} }`);
  const margin = `font: 7.5pt ${FONT_STACK}; color: ${TONES.quiet}`;
  return `
@page {
  size: A4; margin: ${PAGE.top}pt ${PAGE.side}pt ${PAGE.bottom}pt;
  @bottom-left { content: ${cssString(footer)}; ${margin} }
  @bottom-right { content: "Page " counter(page) " of " counter(pages); ${margin} }
}
body { margin: 0; font-family: ${FONT_STACK}; overflow-wrap: anywhere; print-color-adjust: exact }
${[...type, ...tones].join('\n')}
${SAME_WIDTH}
p, li, td { white-space: pre-line }
h1, h2, h3, h4, thead, .introduces { break-after: avoid; break-inside: avoid }
section + section { break-before: page }
.heading1 { border-bottom: 0.75pt solid ${TONES.ink} }
.entry, .detail { padding-left: ${LIST_INDENT}pt }
.entry { text-indent: -${LIST_INDENT}pt }
.notice { background: ${SHADE_COLOUR} }
a { color: ${TONES.consensus} }
ul, ol { margin: 0; padding-left: ${LIST_INDENT}pt }
table { width: 100%; table-layout: fixed; border-collapse: collapse }
th, td { padding: ${CELL_PADDING.y}pt ${CELL_PADDING.x}pt; border-bottom: 0.5pt solid ${RULE_COLOUR}; text-align: left; vertical-align: top }
td.cell { padding-block: ${CELL_PADDING.y + TYPE.cell.before}pt }
th { background: ${SHADE_COLOUR} }
table + p:not(.note) { margin-top: ${TYPE.body.after}pt }
.whole { break-inside: avoid }
svg[role] { display: block; max-width: 100%; height: auto; break-inside: avoid }
@media screen { ${ON_SCREEN[medium]} }
`;
}
