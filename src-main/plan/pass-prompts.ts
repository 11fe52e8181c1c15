import type { Method } from '@shared/model';
import type { RunInputs } from '@shared/run/inputs';
import { readPrompt } from './roster';

export function passPrompts(root: string, method: Method): RunInputs['pass_prompts'] {
  const folder = method === 'steps' ? 'passes/steps' : 'passes';
  return {
    synthesis: readPrompt(root, `${folder}/synthesis`),
    red_team: readPrompt(root, `${folder}/red-team`),
    scanner: readPrompt(root, `${folder}/scanner`),
    supervisor: readPrompt(root, `${folder}/supervisor`),
  };
}
