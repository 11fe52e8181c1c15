import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Refusal } from '@shared/errors';

// Tables of figures give the detector little to go on. With Windows-1250 on offer, for one, it reads £ as Ł.
const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'];
const ENCODINGS = [...UNICODE, 'cp1252', 'cp1251', 'cp932', 'gb18030'];

/** The one place where bytes become text. Line ends become \n. */
export function decodeText(bytes: Uint8Array): { text: string; encoding: string } {
  const detected = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: Math.max(1, bytes.length) });
  const encoding = detected.encoding?.toLowerCase().replace(/-sig$/, '');
  if (!encoding) throw new Refusal('It is not text in an encoding that can be read. Save it again as UTF-8 text.');
  return { text: iconv.decode(bytes, encoding).replace(/\r+\n|\r/g, '\n'), encoding };
}
