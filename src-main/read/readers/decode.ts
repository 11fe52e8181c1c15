import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Refusal } from '@shared/errors';
import { count } from '@shared/format';

// Tables of figures give the detector little to go on. With Windows-1250 on offer, for one, it reads £ as Ł.
const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'];
const ENCODINGS = [...UNICODE, 'cp1252', 'cp1251', 'cp932', 'gb18030'];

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

function detect(bytes: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: Math.max(1, bytes.length) });
  return encoding?.toLowerCase().replace(/-sig$/, '');
}

/** The one place where bytes become text. Line ends become \n. `declared` is the encoding that the file names. */
export function decodeText(bytes: Uint8Array, declared?: string): Decoded {
  const asUtf8 = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const isPlain = !/[^\t\n\r -~]/.test(asUtf8);
  const encoding = !isPlain && isMostlyUtf8(asUtf8) ? 'utf-8' : (declared ?? (isPlain ? 'ascii' : detect(bytes)));
  if (!encoding) throw new Refusal('It is not text in an encoding that can be read. Save it again as UTF-8 text.');
  const decoded = encoding === 'utf-8' || encoding === 'ascii' ? asUtf8 : iconv.decode(bytes, encoding);
  const text = decoded.replace(/^\ufeff/, '').replace(/\r+\n|\r/g, '\n');
  const first = text.indexOf('\ufffd');
  if (first < 0) return { text, encoding, warnings: [] };
  const lost = count(text.split('\ufffd').length - 1, 'character');
  const line = text.slice(0, first).split('\n').length;
  return { text, encoding, warnings: [`${lost} could not be read, first on line ${line}. Each is shown as �.`] };
}
