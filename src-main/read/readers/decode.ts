import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Refusal } from '@shared/errors';
import { count } from '@shared/format';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'];
const LATIN = ['cp1252', 'cp1250', 'iso8859-2'];
// The Latin encodings are told apart afterwards. Offered here, Windows-1250 would claim Japanese among English rows.
const ENCODINGS = [...UNICODE, 'cp1252', 'cp1251', 'cp932', 'gb18030'];
const WESTERN = 'windows-1252';
/** A reading must score this many times that of Windows-1252, by far the commonest, to rule it out. */
const CLEAR_LEAD = 1.5;
const TIE = 0.97;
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
function tellingWords(text: string): string[] {
  const words = new Set<string>();
  for (const [word] of text.matchAll(/[a-z\x80-\xff]+/gi)) {
    if (/[\x80-\xff]/.test(word) && /[a-z]/i.test(word) && !POUND.test(word)) words.add(word);
    if (words.size === MOST_WORDS) break;
  }
  return [...words];
}

/** `text` has one character for each byte. */
function detectLatin(text: string): Guess {
  const words = tellingWords(text);
  if (words.length === 0) return { encoding: WESTERN };
  const sample = Buffer.from(` ${words.join(' ')} `, 'latin1');
  const readings = chardet.detectAll(sample, { includeEncodings: LATIN, ignoreThreshold: true }).map((each) => {
    const encoding = each.encoding?.toLowerCase() ?? WESTERN;
    return { encoding, score: each.confidence, letters: iconv.decode(sample, encoding) };
  });
  const [best] = readings;
  const western = readings.find(({ encoding }) => encoding === WESTERN);
  if (!best || best.letters === western?.letters) return { encoding: WESTERN };
  const hasWesternSigns =
    POUND.test(text) || /¿[^?\n]{1,80}\?/.test(text) || words.every((word) => MARKED_WORD.test(word));
  if (western && (hasWesternSigns || western.score * CLEAR_LEAD > best.score))
    return { encoding: WESTERN, rival: best.encoding };
  const tied = readings.find(
    ({ score, letters }) => score > TIE * best.score && letters !== best.letters && !/\p{Cc}/u.test(letters),
  );
  return { encoding: best.encoding, rival: tied?.encoding };
}

function detect(bytes: Uint8Array): Guess {
  const found = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: Math.max(1, bytes.length) });
  const encoding = found.encoding?.toLowerCase().replace(/-sig$/, '');
  if (!encoding || /^(utf|ascii)/.test(encoding)) return { encoding };
  const text = Buffer.from(bytes).toString('latin1');
  return encoding !== WESTERN && OTHER_SCRIPT.test(text) ? { encoding } : detectLatin(text);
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
  const doubt = `It was read as ${encoding}, but may be ${rival}. If accented letters are wrong, save it again as UTF-8.`;
  const warnings = rival ? [doubt] : [];
  const first = text.indexOf('\ufffd');
  if (first < 0) return { text, encoding, warnings };
  const lost = count(text.split('\ufffd').length - 1, 'character');
  const line = text.slice(0, first).split('\n').length;
  warnings.push(`${lost} could not be read, first on line ${line}. Each is shown as �.`);
  return { text, encoding, warnings };
}
