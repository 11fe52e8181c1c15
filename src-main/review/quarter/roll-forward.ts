// Next quarter's case from this quarter's run. Nothing is stored until the analyst has decided on every figure.
import path from 'node:path';
import type { ParsedInput, Responses } from '@shared/contract';
import { Refusal, required } from '@shared/errors';
import { longDay } from '@shared/figures/periods';
import { listed } from '@shared/format';
import type { Successor } from '@shared/quarter/contract';
import { comesFrom, figuresDue } from '@shared/quarter/due';
import { followRegister } from '@shared/quarter/follow-register';
import type { Loss } from '@shared/register/loss';
import type { Entity } from '@shared/workspace';
import type { App } from '../../app';
import type { Job } from '../../system/job';
import { assertNothingUnsaved } from '../../plan';
import { mapListJob, readOneDocument, registerLossJob } from '../../read';
import { inWorker } from '../../system/worker';
import { saveCase } from '../../store/cases';
import { type Db, inTransaction } from '../../store/database';
import { type LoadedDocument, documentExcerpts } from '../../store/documents';
import * as entities from '../../store/entities';
import { lastKept, linkCase } from '../../store/quarters';
import { findRunId, readInputs, localRunFacts } from '../../store/runs';
import { successorJob } from '../../find';

type Roll = ParsedInput<'quarters.roll'>;

/** Successors that have been read and not yet accepted, by their hash. */
const waiting = new WeakMap<App, Map<string, LoadedDocument>>();

export function discardSuccessors(app: App): void {
  waiting.delete(app);
}

function assertIsNew(db: Db, { documents }: Entity, { info, excerpts }: LoadedDocument): void {
  const textOf = (some: { text: string }[] = []): string => some.map(({ text }) => text).join('\n');
  const text = textOf(excerpts);
  // A register's passages hold only some of its rows.
  const hasSameText = ({ hash, passages }: Entity['documents'][number]): boolean =>
    info.kind !== 'register' && passages === info.passages && textOf(documentExcerpts(db, hash)) === text;
  const twin = documents.find((each) => each.hash === info.hash || hasSameText(each));
  if (twin)
    throw new Refusal(
      `${info.name} says the same as ${twin.name}, which the entity already has. Choose the newer file.`,
    );
}

function lossIn({ bytes }: LoadedDocument, who: string, job: Job): Promise<Loss | null> {
  return inWorker(registerLossJob, { bytes, who }, job.signal).catch((error: unknown) => {
    if (error instanceof Refusal) return null;
    throw error;
  });
}

export async function findSuccessor(
  { entity: id, hash, file, without }: ParsedInput<'quarters.successor'>,
  app: App,
  job: Job,
): Promise<Successor> {
  const { db } = app;
  const entity = entities.getEntity(db, id);
  const info = entity.documents.find((each) => each.hash === hash);
  if (!info) throw new Refusal('The entity no longer has that document.');
  let next = await readOneDocument(file, job);
  const name = path.basename(file);
  if (info.columns && next.info.kind !== 'register')
    next = await inWorker(mapListJob, { name, bytes: next.bytes, columns: info.columns }, job.signal);
  if (info.kind === 'register' && next.info.kind !== 'register')
    throw new Refusal(`${name} is not a supplier register, so it cannot take the place of ${info.name}.`);
  assertIsNew(db, entity, next);

  job.progress(`Looking for the key figures and pins in ${name}`, null);
  const request = {
    figures: (entity.figures ?? []).filter((figure) => comesFrom(figure, info.name)),
    marks: entity.marks.filter(({ document }) => document === hash),
    old: { info, excerpts: required(documentExcerpts(db, hash), 'the document') },
    next: { info: next.info, excerpts: next.excerpts },
  };
  const proposals = await inWorker(successorJob, request, job.signal);
  const loss = without && next.info.kind === 'register' && { loss: await lossIn(next, without, job) };
  waiting.set(app, new Map(waiting.get(app)).set(next.info.hash, next));
  return { info: next.info, ...proposals, ...loss };
}

function replaceDocument(app: App, entity: Entity, { hash, successor, marks }: Roll['replacements'][number]): void {
  const next = waiting.get(app)?.get(successor);
  if (!next || !entity.documents.some((each) => each.hash === hash))
    throw new Refusal('The documents have changed since the new files were chosen. Choose them again.');
  if (!entities.attachDocument(app.db, entity.id, next)) throw new Refusal(`${next.info.name} is chosen twice.`);
  for (const { from, to } of marks) {
    const old = entity.marks.find(({ document, index }) => document === hash && index === from);
    if (old && to < next.excerpts.length) entities.setMark(app.db, entity.id, successor, to, old.mark);
  }
  entities.unlinkDocument(app.db, entity.id, hash);
}

export function rollForward(
  { run, title, as_of, overview, replacements, figures, kept, loss }: Roll,
  app: App,
): Responses['quarters.roll'] {
  const { db } = app;
  const rolled = inTransaction(db, () => {
    const id = findRunId(db, run);
    const { entity_id } = localRunFacts(db, id);
    if (!entity_id) throw new Refusal('Only a run of an entity on this laptop can be rolled forward.');
    assertNothingUnsaved(app, entity_id, '');
    const [entity, { case: earlier, loss: earlierLoss }] = [entities.getEntity(db, entity_id), readInputs(db, id)];
    if (earlier.entity.as_of && as_of <= earlier.entity.as_of)
      throw new Refusal(`The run’s figures are as of ${longDay(earlier.entity.as_of)}. Choose a later date.`);
    if (entity.as_of && as_of < entity.as_of)
      throw new Refusal(
        `The entity’s figures are already as of ${longDay(entity.as_of)}. Choose that date or a later one.`,
      );
    const replaced = replacements.map(({ hash }) => hash);
    const undecided = figuresDue(entity, as_of, replaced).filter(
      (figure) => !kept.includes(figure.id) && !figures.some((each) => each.id === figure.id),
    );
    if (undecided.length > 0)
      throw new Refusal(
        `Accept a new value, or choose to keep the old one, for ${listed(undecided.map(({ name }) => name))}.`,
      );

    for (const replacement of replacements) replaceDocument(app, entity, replacement);
    const gone = entity.documents.filter(({ hash }) => replaced.includes(hash));
    const updated = entity.figures?.map(
      (old) =>
        figures.find((each) => each.id === old.id) ??
        (gone.some(({ name }) => comesFrom(old, name)) ? { ...old, source: undefined } : old),
    );
    const stillKept = entity.as_of === as_of ? lastKept(db, entity.id) : [];
    entities.saveEntity(db, { ...entity, overview });
    entities.saveKeyFigures(db, entity.id, { as_of, figures: updated });
    const body = loss && earlierLoss ? followRegister(earlier, earlierLoss, loss).body : earlier;
    const made = saveCase(db, entity.id, { ...body, title });
    const newlyKept = (entity.figures ?? []).filter((figure) => kept.includes(figure.id));
    linkCase(db, made, {
      run: id,
      kept: [...stillKept, ...newlyKept.map((each) => ({ id: each.id, value: each.value }))],
    });
    return { entity: entity.id, case: made };
  });
  discardSuccessors(app);
  // The links are gone already. This erases a replaced file that no run kept.
  for (const { hash } of replacements) entities.detachDocument(db, rolled.entity, hash);
  return rolled;
}
