// The container of OpenDocument files: XML parts in a zip archive, listed by a manifest.
import { Refusal } from '@shared/errors';
import { attribute, MalformedXml, scanXml, type XmlHandlers } from '../office/xml';
import { openZip } from '../office/zip';
import { type ZipPart } from '../../zip';

type OdfKind = 'odt' | 'ods' | 'odp';

const CONTENTS: Record<OdfKind, string> = { odt: 'text', ods: 'spreadsheet', odp: 'presentation' };

function damaged(cause?: unknown): Refusal {
  const advice = 'Download it again, or repair it in LibreOffice and save a new copy.';
  return new Refusal(`It is a damaged or incomplete OpenDocument file. ${advice}`, { cause });
}

export class OdfPackage {
  private constructor(
    private readonly parts: ReadonlyMap<string, ZipPart>,
    private readonly onProgress: (fraction: number) => void,
  ) {}

  static async open(kind: OdfKind, bytes: Uint8Array, onProgress: (fraction: number) => void): Promise<OdfPackage> {
    const parts = await openZip(bytes).catch((error: unknown) => {
      throw error instanceof Refusal ? error : damaged(error);
    });
    if (parts.has('_rels/.rels'))
      throw new Refusal('It is a Word, Excel or PowerPoint file. Give it its right ending (.docx, .xlsx or .pptx).');
    const file = new OdfPackage(parts, onProgress);
    await file.scan('meta-inf/manifest.xml', {
      'file-entry': (entry) => {
        if (entry.children.some(({ name }) => name === 'encryption-data'))
          throw new Refusal('It is encrypted with a password. Open it, save an unlocked copy and add that.');
        const type = /opendocument\.([a-z]+)/.exec(attribute(entry, 'media-type') ?? '')?.[1];
        if (attribute(entry, 'full-path') !== '/' || !type || type === CONTENTS[kind]) return;
        const [ending] = Object.entries(CONTENTS).find(([, name]) => name === type) ?? [];
        const advice = ending ? `Rename it to end in .${ending}.` : 'Save it as PDF.';
        throw new Refusal(`Its name does not fit its content: it is an OpenDocument ${type} file. ${advice}`);
      },
    });
    if (!parts.has('content.xml')) throw damaged();
    return file;
  }

  /** Reads a part, if it is there. `starts` hears of elements that are too large to hold whole. */
  async scan(name: string, handlers: XmlHandlers, starts: XmlHandlers = {}): Promise<void> {
    const part = this.parts.get(name);
    try {
      if (part)
        await scanXml(name === 'content.xml' ? this.counted(part) : part.chunks(), handlers, { isMixed: true, starts });
    } catch (error) {
      throw error instanceof MalformedXml ? damaged(error) : error;
    }
  }

  private async *counted(part: ZipPart): AsyncIterable<Uint8Array> {
    let scanned = 0;
    for await (const chunk of part.chunks()) {
      yield chunk;
      this.onProgress((0.9 * (scanned += chunk.length)) / part.size);
    }
  }
}
