import { unique } from '@shared/collections';
import { count, listed } from '@shared/format';
import { keywords } from '../../find';
import { agentOf } from '../../plan';
import { type Found, NOTHING_ELSE, type ScanInput } from './risks';

/** A framework's standing blind spot counts only when it shares this many words with the case. */
const WORDS_IN_COMMON = 3;
/** Two blind spots are one when this share of the shorter's words is in the other. */
const SAME_FROM = 0.6;

function stems(text: string): string[] {
  return keywords(text).map((word) => word.replace(/(ing|ed|es|s)$/, ''));
}

function abandonedDimensions({ map }: ScanInput): Found[] {
  return map
    .filter(
      (row) => row.category === 'sparse' && row.cannot_assess.length > row.positions.length + row.no_answer.length,
    )
    .map((row) => {
      const agents = row.cannot_assess.map(({ agent }) => agent);
      const basis = `${count(agents.length, 'agent')} could not assess it, and ${row.positions.length} scored it: ${row.statement}`;
      return { ...NOTHING_ELSE, kind: 'blind_spot', title: row.name, basis, agents };
    });
}

function uncoveredSpots({ record, agents }: ScanInput): Found[] {
  const { entity, scenario } = record.inputs.case;
  const caseWords = new Set(stems(`${entity.overview} ${scenario.brief}`));
  const terms = new Map(
    agents.map(({ id }) => [
      id,
      agentOf(record.inputs, id)
        .terms.map(stems)
        .filter((term) => term.length > 0),
    ]),
  );
  const declared = agents.flatMap(({ id, blind_spots }) => {
    const ofFramework = agentOf(record.inputs, id).blind_spots;
    const inPlay = ofFramework.filter(
      (text) => stems(text).filter((word) => caseWords.has(word)).length >= WORDS_IN_COMMON,
    );
    return [...blind_spots, ...inPlay].map((text) => ({ agent: id, text, words: stems(text) }));
  });

  const groups: { text: string; words: string[]; agents: string[] }[] = [];
  for (const { agent, text, words } of declared.filter((spot) => spot.words.length > 1)) {
    const same = groups.find((group) => {
      const shared = words.filter((word) => group.words.includes(word));
      return shared.length >= SAME_FROM * Math.min(words.length, group.words.length);
    });
    if (same) same.agents = unique([...same.agents, agent]);
    else groups.push({ text, words, agents: [agent] });
  }
  const isCovered = ({ words, agents: blind }: (typeof groups)[number]): boolean =>
    [...terms].some(
      ([id, own]) => !blind.includes(id) && own.some((term) => term.every((word) => words.includes(word))),
    );
  return groups
    .filter((group) => !isCovered(group))
    .toSorted((a, b) => b.agents.length - a.agents.length)
    .map(({ text, agents: blind }) => {
      const basis = `Declared by ${listed(blind)}, and no other agent’s terms cover it.`;
      return { ...NOTHING_ELSE, kind: 'blind_spot', title: text, basis, agents: blind };
    });
}

/** Dimensions that most agents declined, then declared blind spots that no other framework covers. */
export function blindSpots(input: ScanInput): Found[] {
  return [...abandonedDimensions(input), ...uncoveredSpots(input)];
}
