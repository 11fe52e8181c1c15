import path from 'node:path';
import type { Commands } from './command';

export function addValidationCommand({ program, perform }: Commands): void {
  program
    .command('validation-pack')
    .description('write the model-risk document for this installation')
    .requiredOption('--out <file>', 'a .pdf, .docx or .html file')
    .action(({ out }: { out: string }) =>
      perform(async ({ send }) => ({
        json: await send('validation.export', { file: path.resolve(out) }),
        lines: [`Saved ${out}.`],
      })),
    );
}
