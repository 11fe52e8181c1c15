// The tables at the start of a Rich Text file, which its text refers to by number.
import { destinationOf, type Group, type Token } from './groups';

/** Windows code pages by a font's character set. */
const CODE_PAGES: Record<number, number> = {
  0: 1252,
  77: 10_000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};
const OLD_CODE_PAGES = new Map(Object.entries({ mac: 10_000, pc: 437, pca: 850 }));

export interface Header {
  codePage: number;
  defaultFont: number;
  fonts: Map<number, { name: string; codePage?: number }>;
  colours: (string | undefined)[];
  /** The level of each paragraph style that is a heading, from 1. */
  headings: Map<number, number>;
}

export function tokensIn(group: Group): Token[] {
  return group.filter((it): it is Token => !Array.isArray(it));
}

export function groupsIn(group: Group, destination?: string): Group[] {
  return group.filter((it): it is Group => Array.isArray(it) && (!destination || destinationOf(it) === destination));
}

export function paramOf(group: Group, word: string): number | undefined {
  return tokensIn(group).find((it) => it.word === word)?.param;
}

function fontsOf(table: Group): Header['fonts'] {
  const fonts: Header['fonts'] = new Map();
  let font: { name: string; codePage?: number } = { name: '' };
  // Each font may have a group of its own, or none.
  for (const { word, param = 0, data } of table.flatMap((it) => (Array.isArray(it) ? tokensIn(it) : it))) {
    if (word === 'f') fonts.set(param, (font = { name: '' }));
    else if (word === 'fcharset') font.codePage = CODE_PAGES[param];
    else if (word === 'cpg') font.codePage = param;
    else if (data) font.name += data.toString('latin1');
  }
  return fonts;
}

function coloursOf(table: Group): Header['colours'] {
  const colours: Header['colours'] = [];
  let colour: string | undefined;
  for (const { word, param = 0, data } of tokensIn(table)) {
    if (/^(?:red|green|blue)$/.test(word ?? '')) colour = (colour ?? '#') + param.toString(16).padStart(2, '0');
    for (const _ of data?.toString('latin1').match(/;/g) ?? []) {
      colours.push(colour);
      colour = undefined;
    }
  }
  return colours;
}

function headingsOf(sheet: Group): Header['headings'] {
  return new Map(
    groupsIn(sheet).flatMap((style) => {
      const name = tokensIn(style)
        .map(({ data }) => data?.toString('latin1'))
        .join('');
      const [number, level] = [paramOf(style, 's'), /^\s*heading (\d);/i.exec(name)?.[1]];
      return number !== undefined && level ? [[number, Number(level)] as const] : [];
    }),
  );
}

export function headerOf(file: Group): Header {
  const table = (name: string): Group => groupsIn(file, name)[0] ?? [];
  const [old] = tokensIn(file.slice(0, 8)).flatMap(({ word = '' }) => OLD_CODE_PAGES.get(word) ?? []);
  return {
    codePage: paramOf(file, 'ansicpg') || (old ?? 1252),
    defaultFont: paramOf(file, 'deff') ?? 0,
    fonts: fontsOf(table('fonttbl')),
    colours: coloursOf(table('colortbl')),
    headings: headingsOf(table('stylesheet')),
  };
}
