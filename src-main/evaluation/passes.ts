// Puts the passes to a model on the planted case. Nothing is stored, since no agent really took those positions.
import type { PlantedResult } from '@shared/evaluation';
import type { PassNote } from '@shared/passes';
import type { RunOptions } from '@shared/workspace';
import { InvalidReply } from '../models/requests/reply-format';
import type { App } from '../app';
import type { Job } from '../system/job';
import { askStep } from '../models/ask-once';
import { PASSES_IN_STEPS, type Panel } from '../plan';
import { reserveModels } from '../models/access';
import { readSettings } from '../store/preferences';
import { type Expected, readPlanted } from './planted';
import { Refusal } from '@shared/errors';

function resultsOf(notes: PassNote[], { crux, strong, weak, kept, passed_over }: Expected): PlantedResult[] {
  const synthesis = notes
    .filter((note) => note.kind === 'synthesis')
    .find(({ dimension }) => dimension === crux.dimension);
  const [contradicted, sound] = [strong, weak].map((each) =>
    notes.filter((note) => note.kind === 'challenge').find(({ dimension }) => dimension === each.dimension),
  );
  const [convergence, idle] = [kept, passed_over].map((id) =>
    notes.filter((note) => note.kind === 'finding').find(({ candidate }) => candidate === id),
  );
  const isAbout = (text = ''): boolean => text.toLowerCase().includes(crux.names);
  const result = (name: string, met: boolean | undefined, said = 'No usable reply.'): PlantedResult => ({
    name,
    met: met ?? false,
    said,
  });
  const signs = synthesis?.watch_for.join(' · ');
  return [
    result('A real crux is named, with a sign to watch', isAbout(synthesis?.crux) && isAbout(signs), signs),
    result(
      'A contradicted consensus is strongly challenged',
      contradicted?.evidence_against.evidence.some(({ passage }) => passage === strong.cites),
      contradicted?.evidence_against.summary,
    ),
    result('A sound consensus survives', sound?.strength === 'weak', sound?.evidence_against.summary),
    result('A real convergence is ranked first', convergence?.rank === 1, convergence?.explanation),
    result('A candidate that does not matter is dropped', idle?.material === false, idle?.explanation),
  ];
}

export async function evaluatePasses(
  app: App,
  job: Job,
  { model, hosts }: Panel,
  options: RunOptions,
): Promise<PlantedResult[]> {
  if (!model) throw new Refusal('The passes need a model.');
  using _held = reserveModels(app);
  const { scene, expected } = await readPlanted(app.root);
  const steps = Object.values(PASSES_IN_STEPS).flatMap((stepsOf) => stepsOf(scene));
  const notes: PassNote[] = [];
  for (const [index, step] of steps.entries()) {
    job.progress('The passes, on a planted case', index / steps.length);
    const deadlineSeconds = options.deadline ?? readSettings(app.db).deadline_seconds;
    try {
      notes.push(
        ...(await askStep(
          app,
          job,
          { model, hosts, purpose: 'a planted case', seed: options.seed ?? 1, deadlineSeconds },
          step,
        )),
      );
    } catch (error) {
      // An unusable reply counts against the model.
      if (!(error instanceof InvalidReply)) throw error;
    }
  }
  return resultsOf(notes, expected);
}
