import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from '@shared/errors';
import { type Kinds, kindSchema, kindsSchema } from '@shared/screen/kind';
import type { App } from '../../app';
import { parseYaml } from '../../system/yaml';
import { decodeText } from '../../read';

const OWN_FILE = 'screen.yaml';

function ownKinds(file: string): Kinds {
  try {
    return existsSync(file) ? parseYaml(decodeText(readFileSync(file)).text, kindsSchema) : kindsSchema.parse({});
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${file}: ${error.message}`) : error;
  }
}

/** The ready-made kinds, and the analyst's. One of theirs takes the place of a ready-made one with its id. */
export function readKinds({ root, dataFolder }: Pick<App, 'root' | 'dataFolder'>): Kinds {
  const own = ownKinds(path.join(dataFolder, OWN_FILE));
  const merged = (form: keyof Kinds): Kinds['filing'] => [
    ...parseYaml(readFileSync(path.join(root, 'resources/screen', `${form}.yaml`), 'utf8'), kindSchema.array()).filter(
      ({ id }) => !own[form].some((each) => each.id === id),
    ),
    ...own[form],
  ];
  return { filing: merged('filing'), contract: merged('contract') };
}
