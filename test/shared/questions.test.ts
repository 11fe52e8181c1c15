import { fourQuestions } from '@shared/map/questions';
import { expect, test } from 'vitest';
import { CASE } from '../support/app';

test.each([
  ['blind_spot', 'Cash runs out within a day.', 'Cash runs out within a day'],
  ['uncited_evidence', 'report.pdf, page 4', 'Evidence that no agent cited'],
])('the blind spots’ headline for a finding of kind %s reads as a name', (kind, title, headline) => {
  const run = { case: CASE, map: [], findings: [{ kind, title }], sensitivity: null, sensitivity_progress: null };
  expect(fourQuestions(run).blind_spots.headline).toBe(headline);
});
