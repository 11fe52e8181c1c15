// Checks passages against where they came from: the case, or an enclosed document.
import type { Excerpt, Passage } from '@shared/document';
import { Refusal } from '@shared/errors';
import { checkFigures } from '@shared/figures/verify';
import { frozenLossSchema } from '@shared/register/loss';
import type { RunRecord } from '@shared/run/entries';
import { corePassages, documentPassages } from '../../../find';
import { hashJson } from '../../../system/hash';
import type { LoadedDocument } from '../../../store/documents';
import { altered, lettersOf } from './contradiction';
import { earlierReadingJudge } from './earlier-reading';
import { caseOfRun } from '@shared/run/inputs';
import { storedLoss } from '../../../read';

function figuresOf(text: string): string {
  return text.match(/\d+/g)?.join() ?? '';
}

/** The sentences that code writes about key figures may be reworded by a later release. Their figures may not change. */
export function checkCore({ inputs, passages }: RunRecord): void {
  const { entity, scenario } = inputs.case;
  const written = corePassages(caseOfRun(inputs), inputs.figure_checks);
  const typed = [entity.overview, scenario.brief].map(lettersOf);
  for (const { id, text, document, withheld } of passages) {
    if (document !== null) {
      if (!inputs.documents.some(({ hash }) => hash === document))
        throw altered(`${id} is from no document of the run`);
      continue;
    }
    const computed = written.find(
      (each) => each.id === id && !typed.some((whole) => whole.includes(lettersOf(each.text))),
    );
    const holds = computed
      ? figuresOf(computed.text) === figuresOf(text)
      : typed.some((whole) => whole.includes(lettersOf(text)));
    if (withheld !== undefined || !holds) throw altered(`${id} is not in the case`);
  }
}

/** Of a long table, a run may hold only some rows. */
function isCutFrom(passage: Passage, whole: Excerpt | Passage): boolean {
  const lines = new Set(whole.text.split('\n'));
  return (
    passage.rows_left_out !== undefined && passage.text.split('\n').every((line) => line === '' || lines.has(line))
  );
}

function isSameReading(passage: Passage, read: Passage | undefined): boolean {
  if (read?.where !== passage.where || read.page !== passage.page) return false;
  if (passage.conventions && hashJson(passage.conventions) !== hashJson(read.conventions ?? null)) return false;
  return read.text === passage.text || isCutFrom(passage, read);
}

function isReadAsToday({ inputs }: RunRecord, { info }: LoadedDocument): boolean {
  const recorded = inputs.documents.find(({ hash }) => hash === info.hash);
  // The same bytes may have been stored first under another name, and so read as another kind.
  return recorded?.reader === info.reader && recorded?.kind === info.kind;
}

/** Returns the ids of the passages that were found. One that an earlier reader may have made is left unjudged. */
export async function checkPassages(record: RunRecord, document: LoadedDocument): Promise<string[]> {
  const { hash, name } = document.info;
  const own = record.passages.filter((passage) => passage.document === hash && passage.withheld === undefined);
  const read = documentPassages([document], 1);
  const judge = isReadAsToday(record, document) ? null : earlierReadingJudge(document);
  const found: string[] = [];
  for (const passage of own) {
    const verdict = isSameReading(passage, read[passage.index]) ? 'found' : ((await judge?.(passage)) ?? 'absent');
    // Text recognition may differ by a letter on another processor.
    const isScanned = document.excerpts.some(
      ({ page, place }) => page !== null && page === passage.page && place.includes('scanned'),
    );
    if (verdict === 'absent' && !isScanned) throw altered(`${passage.id} is not in ${name}`);
    if (verdict === 'found') found.push(passage.id);
  }
  return found;
}

/** Returns the ids of the key figures whose check gives the same result here. */
export function checkKeyFigures(record: RunRecord, documents: LoadedDocument[]): string[] {
  const { case: assessed, figure_checks = [] } = record.inputs;
  const again = checkFigures(assessed.entity, documents);
  return figure_checks
    .filter(({ verified }) => verified)
    .flatMap(({ id, found }) => {
      const source = documents.find(({ info }) => info.hash === found?.document);
      const here = again.find((each) => each.id === id);
      if (here?.verified) return [`figure ${id}`];
      if (!found || (source && isReadAsToday(record, source)))
        throw altered(`the key figure ${id} is not where its source says`);
      return [];
    });
}

/** Joins the enclosed register again, to see what depends on the provider or country that the case takes away. */
export async function checkLoss(record: RunRecord, documents: LoadedDocument[]): Promise<string[]> {
  const { loss, case: assessed } = record.inputs;
  const register = documents.find(({ info }) => info.hash === loss?.document);
  if (!loss || register?.info.kind !== 'register') return [];
  try {
    const again = await storedLoss({ bytes: register.bytes, who: assessed.scenario.without ?? '' }, () => {});
    if (hashJson(frozenLossSchema.parse({ ...again, document: loss.document })) !== hashJson(loss))
      throw altered(`what depends on ${loss.name} does not follow from ${register.info.name}`);
    return ['loss'];
  } catch (error) {
    // An earlier reader may have joined it otherwise, which leaves it unchecked.
    if (!(error instanceof Refusal) || isReadAsToday(record, register)) throw error;
    return [];
  }
}
