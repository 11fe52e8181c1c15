import type { Provider } from '@shared/model';
import { z } from 'zod';

/** Keywords that the provider rejects or mishandles. zod still enforces them on the reply. */
const UNSUPPORTED: Record<Provider, string[]> = {
  // A pattern can crash the server, and a maximum length cuts text mid-word while reporting success.
  ollama: ['pattern', 'format', 'maxLength'],
  anthropic: ['pattern', 'format', 'minLength', 'maxLength', 'minimum', 'maximum', 'maxItems'],
};

export function wireSchema(schema: z.ZodType, provider: Provider): Record<string, unknown> {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, {
    // Ten dimensions written out in full would overflow Ollama's grammar buffer.
    reused: 'ref',
    override: ({ jsonSchema }) => {
      for (const keyword of UNSUPPORTED[provider]) delete jsonSchema[keyword];
      // Anthropic takes a least length of a list only up to one.
      if (provider === 'anthropic' && jsonSchema.minItems) jsonSchema.minItems = 1;
      if (jsonSchema.oneOf) jsonSchema.anyOf = jsonSchema.oneOf;
      delete jsonSchema.oneOf;
    },
  });
  return json;
}
