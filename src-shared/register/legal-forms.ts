// A company's name, parted from the legal form that ends it.
import { plainKey } from './names';

/** Each form with its other spellings, without spaces or points. */
const SPELLINGS = [
  'ltd limited coltd companylimited ptyltd ptylimited pteltd ptelimited pvtltd pvtlimited privatelimited',
  'inc incorporated',
  'corp corporation',
  'co company andco andcompany',
  'plc publiclimitedcompany',
  'llc limitedliabilitycompany',
  'llp limitedliabilitypartnership',
  'dac designatedactivitycompany',
  'gmbh gesmbh mbh gesellschaftmitbeschrankterhaftung',
  'kg cokg andcokg gmbhandcokg agandcokg seandcokg',
  'ag aktiengesellschaft',
  'bv beslotenvennootschap',
  'nv naamlozevennootschap',
  'sa societeanonyme sociedadanonima społkaakcyjna sau',
  'sarl societearesponsabilitelimitee',
  'sas sasu',
  'spa societaperazioni',
  'sl slu sociedadlimitada',
  'lda ltda limitada',
  'spzoo społkazoo społkazograniczonaodpowiedzialnoscia',
  'sro spolsro',
  'ab abpubl aktiebolag',
  'oy osakeyhtio',
  ...'lp ulc se kgaa ug ohg vof bvba sprl sca srl spk spj as asa aps oyj ehf ou uab sia kft zrt nyrt'.split(' '),
  ...'doo dd ood eood ead ooo jsc kk bhd sdnbhd'.split(' '),
].map((line) => line.split(' '));
const FORMS = new Map(SPELLINGS.flatMap((all) => all.map((spelling) => [spelling, all[0] ?? spelling] as const)));
const LONGEST_FORM = 5;

export interface CompanyName {
  /** Without spaces, which people put in differently. */
  stem: string;
  /** The same for "Ltd" and "Limited". Empty where the name has none. */
  form: string;
}

export function isLegalForm(text: string): boolean {
  return FORMS.has(plainKey(text).replaceAll(' ', ''));
}

export function parseCompany(name: string): CompanyName {
  const words = plainKey(name).replace(/^the /, '').split(' ');
  for (let at = Math.max(1, words.length - LONGEST_FORM); at < words.length; at++) {
    const form = FORMS.get(words.slice(at).join(''));
    if (form) return { stem: words.slice(0, at).join(''), form };
  }
  return { stem: words.join('') || name, form: '' };
}

export function hasLegalForm(name: string): boolean {
  return parseCompany(name).form !== '';
}
