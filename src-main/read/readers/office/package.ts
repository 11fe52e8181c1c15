import path from 'node:path/posix';
import { sum } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { attribute, MalformedXml, scanXml, type XmlHandlers } from './xml';
import { openZip } from './zip';
import { type ZipPart } from '../../zip';

type OfficeKind = 'docx' | 'xlsx' | 'pptx';

/** A link from one part to another. `type` is the last word of its address, such as "styles". */
export interface Relation {
  id: string;
  type: string;
  part: string;
}

const CONTENTS = [
  { folder: 'word/', kind: 'docx', name: 'a Word document', advice: 'Rename it to end in .docx.' },
  { folder: 'xl/', kind: 'xlsx', name: 'an Excel workbook', advice: 'Rename it to end in .xlsx.' },
  { folder: 'ppt/', kind: 'pptx', name: 'a PowerPoint presentation', advice: 'Rename it to end in .pptx.' },
] as const;

function damaged(kind: OfficeKind, cause?: unknown): Refusal {
  const thing = { docx: 'Word document', xlsx: 'Excel workbook', pptx: 'PowerPoint presentation' }[kind];
  const [program] = thing.split(' ');
  const advice = `Download it again, or repair it in ${program} and save a new copy.`;
  return new Refusal(`It is a damaged or incomplete ${thing}. ${advice}`, { cause });
}

/** The container that Word, Excel and PowerPoint files share: XML parts in a zip archive, and the links between them. */
export class OfficePackage {
  private readonly totalBytes: number;
  private scannedBytes = 0;

  private constructor(
    private readonly kind: OfficeKind,
    private readonly parts: ReadonlyMap<string, ZipPart>,
    private readonly onProgress: (fraction: number) => void,
  ) {
    this.totalBytes = sum([...parts.values()].map((part) => part.size));
  }

  static async open(
    kind: OfficeKind,
    bytes: Uint8Array,
    onProgress: (fraction: number) => void,
  ): Promise<OfficePackage> {
    const parts = await openZip(bytes).catch((error: unknown) => {
      throw error instanceof Refusal ? error : damaged(kind, error);
    });
    return new OfficePackage(kind, parts, onProgress);
  }

  /** The name of the document or workbook part. Refuses an archive that holds something else. */
  async mainPart(): Promise<string> {
    const misnamed = (name: string, advice: string): Refusal =>
      new Refusal(`Its name does not fit its content: it is ${name}. ${advice}`);
    const main = (await this.relations('')).find(({ type }) => type === 'officeDocument')?.part;
    if (!main) {
      if (this.parts.has('[content_types].xml')) throw damaged(this.kind);
      throw this.parts.has('meta-inf/manifest.xml')
        ? misnamed('an OpenDocument file', 'Rename it to end in .odt, .ods or .odp.')
        : misnamed('a zip archive', 'Unpack it and add the files inside.');
    }
    const content = CONTENTS.find(({ folder }) => main.startsWith(folder));
    if (content && content.kind !== this.kind) throw misnamed(content.name, content.advice);
    if (main.endsWith('.bin')) throw misnamed('a binary workbook (.xlsb)', 'Open it in Excel and save it as .xlsx.');
    return main;
  }

  async relations(part: string): Promise<Relation[]> {
    const folder = path.dirname(part);
    const list = path.join(folder, '_rels', `${path.basename(part)}.rels`);
    const relations: Relation[] = [];
    await this.scanIfPresent(list, {
      Relationship: (element) => {
        if (attribute(element, 'TargetMode') === 'External') return;
        const target = (attribute(element, 'Target') ?? '').replaceAll('\\', '/');
        relations.push({
          id: attribute(element, 'Id') ?? '',
          type: path.basename(attribute(element, 'Type') ?? ''),
          part: (target.startsWith('/') ? target.slice(1) : path.join(folder, target)).toLowerCase(),
        });
      },
    });
    return relations;
  }

  /** Reads a part that the file cannot do without. */
  async scan(name: string | undefined, handlers: XmlHandlers): Promise<void> {
    const part = this.parts.get(name ?? '');
    if (!part) throw damaged(this.kind);
    try {
      await scanXml(this.counted(part), handlers);
    } catch (error) {
      throw error instanceof MalformedXml ? damaged(this.kind, error) : error;
    }
  }

  async scanIfPresent(name: string | undefined, handlers: XmlHandlers): Promise<void> {
    if (this.parts.has(name ?? '')) await this.scan(name, handlers);
  }

  private async *counted(part: ZipPart): AsyncIterable<Uint8Array> {
    for await (const chunk of part.chunks()) {
      yield chunk;
      this.scannedBytes += chunk.length;
      this.onProgress((0.9 * this.scannedBytes) / this.totalBytes);
    }
  }
}

export function partOfType(relations: readonly Relation[], type: string): string | undefined {
  return relations.find((relation) => relation.type === type)?.part;
}
