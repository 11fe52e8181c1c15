// A model reads each candidate, with the same small question that a link asks.
import { unique } from '@shared/collections';
import { required } from '@shared/errors';
import { type Flag, type Screen, withNotFound } from '@shared/screen/flag';
import type { RunOptions } from '@shared/workspace';
import type { App } from '../app';
import type { Job } from '../system/job';
import { type ScreenRequest, documentPassages } from '../find';
import { questionStep } from '../plan';
import { openReader } from './lone-reader';

interface Confirming extends ScreenRequest {
  firm: string;
  entityId: string | null;
  options: RunOptions;
}

/** Once a contract's term is confirmed, its other candidates are left unread. An unusable reply changes nothing. */
export async function confirmFlags(app: App, job: Job, screen: Screen, request: Confirming): Promise<Screen> {
  const { options, firm } = request;
  using lone = await openReader(app, job, { options, entityId: request.entityId, purpose: 'the screen' });
  const passages = documentPassages(request.documents, 1);
  const reader = lone.of(firm, passages);

  const stateOf = async ({ kind, at, state }: Flag): Promise<Flag['state']> => {
    const { ask } = required(
      screen.kinds.find(({ id }) => id === kind),
      'the kind',
    );
    const { id } = required(
      passages.find(({ document, index }) => document === at.document && index === at.index),
      'the passage',
    );
    const step = questionStep(
      reader,
      { fact: kind, ask, words: [], figure: null },
      { passage: id, start: at.start, end: at.end },
    );
    const readings = await lone.ask(step);
    return readings ? (readings[0]?.answer === 'yes' ? 'confirmed' : 'rejected') : state;
  };
  const contracts = new Set(screen.coverage.flatMap(({ hash, form }) => (form === 'contract' ? hash : [])));
  const read: Flag[] = [];
  for (const flag of screen.flags) {
    job.progress(`${lone.model.name} is reading the candidates`, read.length / screen.flags.length);
    const isSettled = read.some(
      ({ kind, at, state }) => state === 'confirmed' && kind === flag.kind && at.document === flag.at.document,
    );
    read.push(isSettled && contracts.has(flag.at.document) ? flag : { ...flag, state: await stateOf(flag) });
  }
  const answered = read.filter(({ state }) => state === 'confirmed' || state === 'rejected');
  const coverage = screen.coverage.map((each) => ({
    ...each,
    read: unique(answered.flatMap(({ at }) => (at.document === each.hash ? at.index : []))).length,
  }));
  const flags = read.filter(({ state }) => state === 'confirmed' || state === 'found');
  return withNotFound(
    { ...screen, flags, rejected: read.filter(({ state }) => state === 'rejected'), coverage },
    request.kinds,
  );
}
