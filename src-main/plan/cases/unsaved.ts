import { Refusal } from '@shared/errors';
import { readRoster } from '../roster';
import type { App } from '../../app';
import { readDraft } from '../../store/preferences';

/** The window stores an edit as it is typed. One that cannot be stored yet is a draft, and a run would miss it. */
export function assertNothingUnsaved({ db, root }: App, entityId: string, caseId: string): void {
  const places = [
    [`entity/${entityId}`, 'The entity’s page'],
    [`case/${caseId}`, 'This case'],
    ['preferences', 'Preferences, under Settings,'],
    ...readRoster(db, root).flatMap(({ id, enabled }) => (enabled ? [[`agent/${id}`, `Agent ${id}`]] : [])),
  ];
  const [, place] = places.find(([key = '']) => readDraft(db, key) !== null) ?? [];
  if (place)
    throw new Refusal(
      `${place} has an edit that is not saved, and a run would go without it. Finish it or undo it first.`,
    );
}
