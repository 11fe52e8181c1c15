// A register as one of an entity's documents.
import type { DocumentInfo, Excerpt } from '@shared/document';
import { Refusal } from '@shared/errors';
import { count } from '@shared/format';
import { buildRegister } from '@shared/register/build';
import { countsOf } from '@shared/register/model';
import { type RegisterSource, describeForm } from '@shared/register/source';
import type { Progress } from './progress';
import { registerFacts } from './facts';
import { recogniseRegister } from './read';

type Reading = Pick<DocumentInfo, 'kind' | 'pages' | 'summary' | 'warnings' | 'columns'> & { excerpts: Excerpt[] };

function readingOf(source: RegisterSource): Reading {
  const register = buildRegister(source);
  if (register.dependencies.length === 0) {
    const where = source.form === 'supplier list' ? 'No row names a provider' : 'Its table b_02.02 is missing or empty';
    throw new Refusal(`${where}, so no provider is linked to a function.`);
  }
  const { contracts, providers, functions } = countsOf(register);
  const counts = [count(contracts, 'contract'), count(providers, 'provider'), count(functions, 'function')];
  return {
    kind: 'register',
    pages: null,
    summary: `${describeForm(source)}: ${counts.join(', ')}`,
    warnings: register.warnings,
    excerpts: registerFacts(register),
    ...(source.form === 'supplier list' && { columns: source.columns }),
  };
}

/** Reads a register as its joined facts, and any other file by `readPlainly`. */
export async function readAsRegisterOr(
  name: string,
  bytes: Uint8Array,
  onProgress: Progress,
  readPlainly: () => Promise<Reading>,
): Promise<Reading> {
  if (!/\.(zip|xls[xm]|suppliers)$/i.test(name)) return readPlainly();
  try {
    const source = await recogniseRegister(bytes, onProgress);
    if (source) return readingOf(source);
  } catch (error) {
    if (!(error instanceof Refusal) || !/\.xls[xm]$/i.test(name)) throw error;
    // A workbook that cannot be joined is still a workbook.
    const plain = await readPlainly();
    const warning = `It was read as an ordinary workbook, and not as a register. ${error.message}`;
    return { ...plain, warnings: [warning, ...plain.warnings] };
  }
  if (/\.zip$/i.test(name)) throw new Refusal('It holds no DORA register. Unpack it and add the files inside.');
  return readPlainly();
}
