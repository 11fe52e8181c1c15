import type { Provider } from '@shared/model';
import { z } from 'zod';
import { providerOf } from './registry';

export function wireSchema(schema: z.ZodType, provider: Provider): Record<string, unknown> {
  const { unsupportedKeywords, highestMinItems } = providerOf(provider).abilities;
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, {
    // Ten dimensions written out in full would overflow Ollama's grammar buffer.
    reused: 'ref',
    override: ({ jsonSchema }) => {
      for (const keyword of unsupportedKeywords) delete jsonSchema[keyword];
      if (jsonSchema.minItems) jsonSchema.minItems = Math.min(jsonSchema.minItems, highestMinItems);
      if (jsonSchema.oneOf) jsonSchema.anyOf = jsonSchema.oneOf;
      delete jsonSchema.oneOf;
    },
  });
  return json;
}
