// Documents that are being added. They are read in turn, and their progress outlives the screen that they were dropped on.
import { messageOf } from '@shared/errors';
import { create } from 'zustand';
import { request } from './api';
import type { Job } from './job';
import { noteChange } from './query';

interface Reading extends Pick<Job, 'busy' | 'step' | 'error'> {
  waiting: string[];
  /** Why files were left out, where the entity does not keep the reason. */
  leftOut: string[];
  controller?: AbortController;
}

const IDLE: Reading = { busy: false, step: null, error: null, waiting: [], leftOut: [] };
const useReadings = create<Record<string, Reading>>(() => ({}));

function readingOf(entity: string): Reading {
  return useReadings.getState()[entity] ?? IDLE;
}

function change(entity: string, some: Partial<Reading>): void {
  useReadings.setState({ [entity]: { ...readingOf(entity), ...some } });
}

async function readWaiting(entity: string, { signal }: AbortController): Promise<void> {
  for (let files = readingOf(entity).waiting; files.length > 0 && !signal.aborted; files = readingOf(entity).waiting) {
    change(entity, { waiting: [] });
    try {
      const leftOut = await request(
        'documents.add',
        { entity, files },
        { signal, onProgress: (step) => change(entity, { step }) },
      );
      const kept = (await request('entities.list', {})).find(({ id }) => id === entity)?.refused;
      change(entity, {
        leftOut: [...readingOf(entity).leftOut, ...leftOut.filter((notice) => !kept?.includes(notice))],
      });
    } catch (error) {
      if (!signal.aborted) change(entity, { error: messageOf(error) });
    }
    noteChange();
  }
  change(entity, { busy: false, step: null, waiting: [] });
}

export function addDocuments(entity: string, files: string[]): void {
  const { busy, waiting } = readingOf(entity);
  if (files.length === 0) return;
  if (busy) return change(entity, { waiting: [...waiting, ...files] });
  const controller = new AbortController();
  change(entity, { ...IDLE, busy: true, waiting: files, controller });
  void readWaiting(entity, controller);
}

export function useReading(entity: string): Reading & Pick<Job, 'cancel'> {
  const reading = useReadings((all) => all[entity]) ?? IDLE;
  return { ...reading, cancel: () => reading.controller?.abort() };
}
