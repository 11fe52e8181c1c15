import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Refusal } from '@shared/errors';
import { count } from '@shared/format';

/** For a file with zero bytes, which may also be strays in plain text. */
const WIDE = ['utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-8', 'cp1252'];
const LATIN = ['cp1252', 'cp1250', 'iso8859-2'];
/** One French or Nordic name may fit these best, so they need several words. */
const RARER_LATIN = ['cp1254', 'cp1257'];
const FEW_WORDS = 3;
const OTHER_SCRIPTS = ['cp1251', 'cp1253', 'cp932', 'gb18030'];
const WESTERN = 'windows-1252';
/** A reading must score this many times that of Windows-1252, by far the commonest, to rule it out. */
const CLEAR_LEAD = 1.5;
const TIE = 0.97;
const THIN_SCORE = 0.1;
const MOST_WORDS = 5000;
/** Its byte is Ł in Central Europe, where it is part of a word. */
const POUND = /(?<![a-z\x80-\xff])£(?:m|mn|bn|k|s)?(?![a-z.\x80-\xff])|GBP£|£[mb]illion/i;
/** A footnote's mark, or a Polish word that ends in ą or ł. */
const MARKED_WORD = /^[a-z]+[¹²³]$/i;
/** Other scripts make words of their own, and are not strewn among Latin letters. Japanese kana start with 82 or 83. */
const OTHER_SCRIPT = /(?<![a-z\x80-\xff])[\x80-\xff]{2}(?![a-z])|[\x80-\xff]{4}|[\x82\x83]/i;

export interface Decoded {
  text: string;
  encoding: string;
  warnings: string[];
}

/** The detector rules UTF-8 out for one stray byte. Other encodings make few good UTF-8 characters by chance. */
function isMostlyUtf8(text: string): boolean {
  let balance = 0;
  let good = 0;
  for (const [character] of text.matchAll(/[^\p{ASCII}]/gu)) {
    balance += character === '\ufffd' ? -1 : 1;
    if (character !== '\ufffd') good += 1;
    if (Math.abs(balance) > 1000) break;
  }
  return good > 0 && balance >= 0 && !text.includes('\0');
}

interface Guess {
  encoding: string | undefined;
  /** Another that gives other letters, and cannot be ruled out. */
  rival?: string;
}

/** Figures and English headings drown the few bytes in which these encodings differ, so only words with such bytes count. */
function tellingWords(text: string, hasOtherScript: boolean): string[] {
  const words = new Set<string>();
  // The later bytes of a Japanese or Chinese letter may be signs or digits.
  for (const [word] of text.matchAll(hasOtherScript ? /[\d@-~\x80-\xff]+/g : /[a-z\x80-\xff]+/gi)) {
    if (/[\x80-\xff]/.test(word) && (hasOtherScript || (/[a-z]/i.test(word) && !POUND.test(word)))) words.add(word);
    if (words.size === MOST_WORDS) break;
  }
  return [...words];
}

/** Asks the detector once, and keeps its runner-up where that would give other letters. */
function detect(bytes: Uint8Array): Guess {
  const text = Buffer.from(bytes).toString('latin1');
  const isWide = /^(?:\xff\xfe|\xfe\xff)/.test(text) || text.includes('\0');
  const hasOtherScript = !isWide && OTHER_SCRIPT.test(text);
  const words = isWide ? [] : tellingWords(text, hasOtherScript);
  if (!isWide && words.length === 0) return { encoding: /[\x80-\xff]/.test(text) ? WESTERN : 'ascii' };
  const sample = isWide ? Buffer.from(bytes.subarray(0, 65_536)) : Buffer.from(` ${words.join(' ')} `, 'latin1');
  const includeEncodings = isWide
    ? WIDE
    : [...LATIN, ...(words.length >= FEW_WORDS ? RARER_LATIN : []), ...(hasOtherScript ? OTHER_SCRIPTS : [])];
  const readings = chardet.detectAll(sample, { includeEncodings, ignoreThreshold: true }).flatMap((each) => {
    const encoding = each.encoding?.toLowerCase();
    return encoding ? { encoding, score: each.confidence, letters: iconv.decode(sample, encoding) } : [];
  });
  const [best] = readings;
  const western = readings.find(({ encoding }) => encoding === WESTERN);
  if (!best || isWide) return { encoding: best?.encoding };
  if (best.letters === western?.letters) return { encoding: WESTERN };
  const hasWesternSigns =
    POUND.test(text) || /¿[^?\n]{1,80}\?/.test(text) || words.every((word) => MARKED_WORD.test(word));
  const isLatin = /^(?:windows-125[0247]|iso)/.test(best.encoding);
  if (western && ((isLatin && hasWesternSigns) || western.score * CLEAR_LEAD > best.score))
    return { encoding: WESTERN, rival: best.encoding };
  // Any bytes make letters in an alphabet, so a few words do not prove that it is theirs.
  const isThin =
    hasOtherScript && words.length <= FEW_WORDS && best.encoding.startsWith('windows') && best.score < THIN_SCORE;
  const tied = readings.find(
    ({ score, letters }) =>
      (isThin || score > TIE * best.score) && letters !== best.letters && !/\p{Cc}/u.test(letters),
  );
  return { encoding: best.encoding, rival: tied?.encoding };
}

/** The one place where bytes become text. Line ends become \n. `declared` is the encoding that the file names. */
export function decodeText(bytes: Uint8Array, declared?: string): Decoded {
  const asUtf8 = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const isPlain = !/[^\t\n\r -~]/.test(asUtf8);
  const known = !isPlain && isMostlyUtf8(asUtf8) ? 'utf-8' : (declared ?? (isPlain ? 'ascii' : undefined));
  const { encoding, rival }: Guess = known ? { encoding: known } : detect(bytes);
  if (!encoding) throw new Refusal('It is not text in an encoding that can be read. Save it again as UTF-8 text.');
  const decoded = encoding === 'utf-8' || encoding === 'ascii' ? asUtf8 : iconv.decode(bytes, encoding);
  const text = decoded.replace(/^\ufeff/, '').replace(/\r+\n|\r/g, '\n');
  const doubt = `It does not name its encoding. It was read as ${encoding}, but may be ${rival}. If accented letters are wrong, save it again as UTF-8.`;
  const warnings = rival ? [doubt] : [];
  const first = text.indexOf('\ufffd');
  if (first < 0) return { text, encoding, warnings };
  const lost = count(text.split('\ufffd').length - 1, 'character');
  const line = text.slice(0, first).split('\n').length;
  warnings.push(`${lost} could not be read, first on line ${line}. Each is shown as �.`);
  return { text, encoding, warnings };
}
