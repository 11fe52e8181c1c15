// A dimension's highest score in a few sentences: its route, the facts that decide it, and what is still open.
import { unique } from '../collections';
import { inSentence } from '../figures/ratios';
import { fileNameOf } from '../figures/verify';
import { listed } from '../format';
import type { MapRow, Position } from '../map/map';
import type { RunView } from '../run/view';
import { isOfFact } from './pathway';
import type { LinkView } from './positions';

const MOST_FACTS = 3;

export interface Account {
  /** The agent with the highest score, and its likeliest route. */
  agent: string;
  route: string;
  /** `where` is empty for a person's answer that names no passage. */
  facts: { text: string; where: string; unchecked: boolean }[];
  /** An open link of that route, or else the dimension's weightiest. */
  open: string | null;
  /** Where a person overruled the model. */
  corrections: string[];
}

type Grounds = Pick<RunView, 'figures' | 'to_check' | 'corrections'>;

function placesOf({ figures: keyFigures }: Grounds, { evidence }: Position, link: LinkView): string {
  const placeOf = (at: number | null): string | undefined => {
    const words = at === null ? undefined : evidence[at];
    return words?.page ? `page ${words.page}` : words?.where?.replace(/, .* › /, ', ');
  };
  if (link.kind === 'question') return listed(unique(link.evidence.flatMap((at) => placeOf(at) ?? [])));
  const named = link.figures.flatMap(({ id, name, by, evidence: at }) => {
    const source = by === 'case' ? keyFigures.find((figure) => figure.id === id)?.source : undefined;
    const stated = source && (source.page ? `page ${source.page}` : fileNameOf(source.document));
    const place = by === 'case' ? stated : placeOf(at);
    return place ? { name: inSentence(name), place } : [];
  });
  return [...Map.groupBy(named, ({ place }) => place)]
    .map(([place, own]) => `${own.map(({ name }) => name).join(', ')}: ${place}`)
    .join('; ');
}

/** Null when nobody scored it by pathways. */
export function accountOf(run: Grounds, { dimension, positions }: MapRow): Account | null {
  const position = positions.at(-1);
  const route = position?.pathways?.find(({ ruled_out }) => !ruled_out);
  if (!position || !route) return null;
  const settled = route.links
    .filter(({ kind, state }) => isOfFact(kind) && state !== 'open')
    .toSorted((a, b) => Number(a.role === 'contributing') - Number(b.role === 'contributing'));
  const onRoute = route.links.find(({ kind, state }) => isOfFact(kind) && state === 'open');
  const open = run.to_check.find(
    ({ state, swing, if_yes }) => state === 'open' && swing > 0 && if_yes.some((each) => each.dimension === dimension),
  );
  return {
    agent: position.agent,
    route: route.name,
    facts: settled.slice(0, MOST_FACTS).map((link) => ({
      text: `${link.text} ${link.finding}`,
      where: placesOf(run, position, link),
      unchecked: link.by === 'model',
    })),
    open: onRoute?.text ?? open?.question ?? null,
    corrections: run.corrections
      .filter(({ stands, overrules, dimensions }) => stands && overrules && dimensions.includes(dimension))
      .map(
        ({ author, question, model_said, answer }) =>
          `${author} corrected the model on “${question.replace(/\.$/, '')}”, from ${listed(model_said)} to ${answer}.`,
      ),
  };
}

export function decidingFactInWords({ text, where, unchecked }: Account['facts'][number]): string {
  const remarks = [where, unchecked ? 'an unchecked reading' : ''].filter(Boolean).join('; ');
  return remarks ? `${text.replace(/\.$/, '')} (${remarks}).` : text;
}
