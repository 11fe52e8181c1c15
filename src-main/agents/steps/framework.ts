// Each step is given only the part of an agent's framework that it needs.
import type { Agent } from '@shared/agent';
import { neutralise } from '../prompt-text';

const ABOUT_SCOPE = /^#+ (Domain|Do not assess)\s*\n/i;

/** A framework without the usual headings is given whole. */
export function frameworkFor({ framework }: Agent, step: 'scope' | 'checks'): string {
  const sections = framework
    .split(/^(?=#{1,2} )/m)
    .filter((section) => ABOUT_SCOPE.test(section) === (step === 'scope'));
  return neutralise(
    (sections.join('') || framework)
      .replaceAll('**', '')
      .replace(/\n{2,}/g, '\n')
      .trim(),
  );
}
