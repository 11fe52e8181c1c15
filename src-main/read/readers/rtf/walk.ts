// Turns the groups of a Rich Text file into blocks, as a word processor would show them.
import iconv from 'iconv-lite';
import { Refusal } from '@shared/errors';
import { dingbatsIn, isDingbatFont } from '../dingbats';
import type { Omission } from '../left-out';
import { Unread } from '../office/unread';
import type { Block } from '../sections';
import { isRed } from '../tables/red';
import { raised, tickBox } from '../wording';
import { destinationOf, type Group, type Token } from './groups';
import { groupsIn, type Header, paramOf, tokensIn } from './header';
import { RtfTable } from './table';

/** The last value of each control word that is in force. A switch with no value is 1. */
type State = Map<string, number>;

const OF_LETTERS = 'b strike striked v deleted super up cf f highlight chcbpat'.split(' ');
const OF_PARAGRAPH = 's outlinelevel intbl li cbpat'.split(' ');
const KEPT = new Set([...OF_LETTERS, ...OF_PARAGRAPH, 'uc']);
const NOT_TEXT =
  /^(?:fonttbl|colortbl|stylesheet|info|list(?:override)?table|revtbl|nonshppict|nonesttables|shprslt|sp|xe|tc|pn|fldinst|header[lrf]?|footer[lrf]?|a?ftnsepc?)$/;
/** A group that starts with a star is passed over, unless it is one of these. */
const STARRED_TEXT = /^(?:shppict|shpinst|ud|do|footnote)$/;
const SIGNS = new Map(
  Object.entries({
    line: '\n',
    tab: ' ',
    emdash: '—',
    endash: '–',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    emspace: ' ',
    enspace: ' ',
    qmspace: ' ',
    nestcell: ' ',
    '~': ' ',
    _: '-',
    '\\': '\\',
    '{': '{',
    '}': '}',
  }),
);

export interface Findings {
  unread: Unread;
  leftOut: Set<Omission>;
  notes: Block[][];
}

export class RtfWalk {
  private readonly blocks: Block[] = [];
  private readonly table = new RtfTable();
  private readonly anchored: Block[] = [];
  private line = '';
  private bytes: Buffer[] = [];
  /** A Unicode letter is followed by stand-ins for older programs. */
  private standIns = 0;

  constructor(
    private readonly header: Header,
    readonly found: Findings = { unread: new Unread(), leftOut: new Set(), notes: [] },
  ) {}

  read(group: Group): Block[] {
    const state: State = new Map();
    this.run(group, state);
    this.endParagraph(state);
    return [...this.blocks, ...this.table.take(), ...this.anchored];
  }

  private run(group: Group, state: State): void {
    for (const item of group) {
      if (Array.isArray(item)) {
        this.decode(state);
        this.standIns = 0;
        this.group(item, state);
      } else if (item.data && item.word !== 'bin') {
        this.bytes.push(item.data.subarray(this.standIns));
        this.standIns = Math.max(0, this.standIns - item.data.length);
      } else if (this.standIns > 0 && SIGNS.has(item.word ?? '')) this.standIns -= 1;
      else this.control(item, state);
    }
    this.decode(state);
    this.standIns = 0;
  }

  private group(group: Group, state: State): void {
    const { unread, notes } = this.found;
    const name = destinationOf(group) ?? '';
    const apart = (): Block[] => new RtfWalk(this.header, this.found).read(group);
    if (name === 'pict') unread.add('picture');
    else if (name === 'object') unread.add('embedded file');
    else if (name === 'annotation') unread.add('comment');
    else if (name === 'mmath') unread.add('equation');
    else if (name === 'shptxt' || name === 'dptxbxtext') this.anchored.push(...apart());
    else if (name === 'upr') this.run(groupsIn(group, 'ud'), new Map(state));
    else if (name === 'fldinst') this.write(answerIn(group), state);
    else if (name === 'footnote') {
      if (!this.omissionIn(state)) this.line += `[${notes.push(apart())}]`;
    } else if (!NOT_TEXT.test(name) && (tokensIn(group.slice(0, 1))[0]?.word !== '*' || STARRED_TEXT.test(name)))
      this.run(group, new Map(state));
  }

  private control({ word = '', param }: Token, state: State): void {
    this.decode(state);
    const sign = word === 'u' ? String.fromCharCode(param ?? 0) : SIGNS.get(word);
    this.standIns = word === 'u' ? (state.get('uc') ?? 1) : 0;
    if (sign) this.write(sign, state);
    else if (KEPT.has(word)) state.set(word, param ?? 1);
    else if (word === 'plain') for (const name of OF_LETTERS) state.delete(name);
    else if (word === 'pard') for (const name of OF_PARAGRAPH) state.delete(name);
    else if (word === 'nosupersub' || word === 'sub') state.delete('super');
    else if (word === 'revised') this.found.leftOut.add('changes');
    else if (/^(?:par|sect|page|\n|\r)$/.test(word)) this.endParagraph(state);
    else if (word === 'cell') {
      this.endParagraph(new Map([...state, ['intbl', 1]]));
      this.table.endCell();
    } else if (word === 'row') this.table.endRow();
    else this.table.define(word, param ?? 0);
  }

  private fontIn(state: State): { name: string; codePage?: number } | undefined {
    return this.header.fonts.get(state.get('f') ?? this.header.defaultFont);
  }

  /** Bytes are decoded together, since one letter may take several. */
  private decode(state: State): void {
    if (this.bytes.length === 0) return;
    const [bytes, font] = [Buffer.concat(this.bytes), this.fontIn(state)];
    this.bytes = [];
    const page = font?.codePage ?? this.header.codePage;
    const named = page === 10_000 ? 'macintosh' : page === 65_001 ? 'utf-8' : `cp${page}`;
    const encoding = isDingbatFont(font?.name) ? 'latin1' : named;
    if (!iconv.encodingExists(encoding))
      throw new Refusal(`Its text is in code page ${page}, which cannot be read. Open it and save it as .docx.`);
    this.write(iconv.decode(bytes, encoding), state);
  }

  private omissionIn(state: State): Omission | undefined {
    const isOnWhite = !['intbl', 'cbpat', 'chcbpat', 'highlight'].some((name) => state.get(name));
    const isWhite = isOnWhite && this.header.colours[state.get('cf') ?? -1] === '#ffffff';
    if (state.get('deleted')) return 'changes';
    if (state.get('v') || isWhite) return 'hidden';
    return state.get('strike') || state.get('striked') ? 'struck' : undefined;
  }

  private write(text: string, state: State): void {
    const omission = this.omissionIn(state);
    if (omission && text.trim()) this.found.leftOut.add(omission);
    if (omission) return;
    if (text.trim() && state.get('intbl')) {
      this.table.look.isBold ??= Boolean(state.get('b'));
      this.table.look.indent ??= (state.get('li') ?? 0) / 20;
      if (/\d/.test(text)) this.table.look.isRed ??= isRed(this.header.colours[state.get('cf') ?? -1]);
    }
    const font = this.fontIn(state)?.name ?? '';
    if (isDingbatFont(font)) this.line += dingbatsIn(text, font);
    else this.line += state.get('super') || state.get('up') ? raised(text) : text.replaceAll('\uf0b7', '•');
  }

  private endParagraph(state: State): void {
    const text = this.line.replace(/[^\S\n]+/g, ' ').trim();
    this.line = '';
    const outline = state.get('outlinelevel') ?? 9;
    const level = outline < 9 ? outline + 1 : this.header.headings.get(state.get('s') ?? -1);
    const own: Block[] = text ? [level ? { type: 'heading', level, text } : { type: 'prose', text }] : [];
    if (state.get('intbl')) this.table.blocks.push(...own);
    else for (const block of [...this.table.take(), ...own, ...this.anchored.splice(0)]) this.blocks.push(block);
  }
}

/** The state of a form's tick box, which its field stores in place of a result. */
function answerIn(group: Group): string {
  const isBox = paramOf(group, 'fftype') === 1;
  // 25 means that it was never changed from its default.
  const result = paramOf(group, 'ffres') ?? 25;
  if (isBox) return ` ${tickBox((result === 25 ? paramOf(group, 'ffdefres') : result) === 1)} `;
  return groupsIn(group).map(answerIn).join('');
}
