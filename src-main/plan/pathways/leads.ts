// No list of links foresees everything, so an agent also reads its best passages that no link asked for.
import type { PlacedPathway } from '@shared/pathways/pathway';
import type { Lead } from '@shared/pathways/records';
import { type Span, attached } from '@shared/quotes/evidence';
import { z } from 'zod';
import { inline } from '../../models/requests/prompt-text';
import { readJson } from '../../models/requests/reply-format';
import { type Step, replyLike, tagged } from '../../models/requests/step';
import { type Reader, readerStep } from './read';

const MOST_ROUTES = 8;

export function leadStep(reader: Reader, pathways: PlacedPathway[], spans: Span[]): Step<Lead[]> {
  const routes = pathways.toSorted((a, b) => b.strength - a.strength).slice(0, MOST_ROUTES);
  const numbers = routes.map((_, at) => String(at + 1));
  const keys = spans.map((_, at) => `passage${at + 1}`);
  const answer = z.object({ route: z.enum(['none', ...numbers]), makes_it: z.enum(['likelier', 'rarer', 'same']) });
  const schema = z.object(Object.fromEntries(keys.map((key) => [key, answer])));
  return readerStep(reader, 'other passage', {
    rules: [
      'Does the passage state a fact about the firm that makes one route likelier or rarer? Most passages do not.',
      replyLike({ [keys[0] ?? '']: { route: 'its number, or none', makes_it: 'likelier, rarer or same' } }),
    ],
    lines: [
      tagged(
        'routes',
        routes.map(({ name }, at) => `${at + 1}. ${inline(name)}`),
      ),
      ...spans.map((span, at) => `<${keys[at]}>${reader.excerpts.text(span)}</${keys[at]}>`),
    ],
    spans,
    replyTokens: 20 + 30 * spans.length,
    format: {
      wire: () => schema,
      read: (text) => {
        const answers = readJson(text, schema);
        return spans.flatMap((span, at) => {
          const { route = 'none', makes_it = 'same' } = answers[keys[at] ?? ''] ?? {};
          const pathway = routes[numbers.indexOf(route)];
          if (!pathway || makes_it === 'same') return [];
          const evidence = attached(reader.excerpts.passage(span.passage), span);
          return { dimension: pathway.dimension, pathway: pathway.name, raises: makes_it === 'likelier', evidence };
        });
      },
    },
  });
}
