// Code finds and words the crux. The model only says what to watch for.
import { synthesisOf } from '@shared/pathways/dispute';
import { z } from 'zod';
import { inline } from '../../../models/requests/prompt-text';
import { listOfText } from '../../../models/requests/step';
import { type PassScene, type PassStep, passStepOf } from './request';

export function watchSteps(scene: PassScene): PassStep[] {
  return scene.map.flatMap((row) =>
    row.crux
      ? passStepOf(scene, {
          pass: 'synthesis',
          name: 'watch',
          lines: [`<event>${inline(row.statement)}</event>`, `<question>${inline(row.crux.text)}</question>`],
          example: { watch_for: ['a sign'] },
          schema: z.object({ watch_for: listOfText(1, 2) }),
          toNotes: ({ watch_for }, kept) => synthesisOf(row, watch_for.map(kept).filter(Boolean)),
        })
      : [],
  );
}
