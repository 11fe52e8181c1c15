import { maxBy, unique } from '@shared/collections';
import type { Candidate, Risk } from '@shared/passes';
import { passagesOf } from '@shared/run/citations';
import type { RunRecord } from '@shared/run/entries';
import type { MapRow } from '@shared/map/map';
import type { AgentView } from '@shared/run/progress';

/** The run as the Scanner's rules see it. */
export interface ScanInput {
  record: RunRecord;
  map: MapRow[];
  /** Those that answered. */
  agents: AgentView[];
}

export type Found = Omit<Candidate, 'id'>;

export const NOTHING_ELSE = { agents: [], passages: [], risks: [], window: null };

export interface LinkedRisk {
  risk: Risk;
  /** Its dimension, or its name when it has none. Risks with one subject are the same risk. */
  subject: string;
  /** As written, by a key that ignores case, punctuation and company forms. */
  dependencies: Map<string, string>;
  /** Those of them that a supplier register knows, each with its ultimate parent. */
  owners: { company: string; parent: string }[];
  passages: string[];
  /** Its mechanism, as such a key. */
  story: string;
}

const NO_DEPENDENCY = new Set(['', 'none', 'n a', 'na', 'unknown']);

function nameKey(name: string): string {
  const words =
    name
      .toLowerCase()
      .replaceAll('.', '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !/^(the|inc|ltd|llc|plc|bv|nv|ag|sa|gmbh)$/.test(word)).join(' ');
}

/** Every position, and every risk raised outside the dimensions. */
export function risksOf(
  { record, map, agents }: ScanInput,
  ownersOf: (named: string[]) => LinkedRisk['owners'],
): LinkedRisk[] {
  const entity = nameKey(record.inputs.case.entity.name);
  const dependenciesOf = (names: string[]): Map<string, string> =>
    new Map(
      names.map((name) => [nameKey(name), name] as const).filter(([key]) => key !== entity && !NO_DEPENDENCY.has(key)),
    );
  const positions = map.flatMap(({ name, dimension, positions: own }) =>
    own.map(({ agent, score, from_day, to_day, depends_on, evidence, mechanism, pathways }) => ({
      risk: { agent, name, dimension, score, from_day, to_day },
      subject: dimension,
      dependencies: dependenciesOf(depends_on),
      // A pathway names no supplier, so those that its evidence names stand in.
      owners: ownersOf(pathways ? evidence.map(({ quote }) => quote) : depends_on),
      passages: passagesOf(evidence),
      story: nameKey([mechanism.name, ...mechanism.steps].join(' ')),
    })),
  );
  const others = agents.flatMap(({ id, other_risks }) =>
    other_risks.map(({ name, score, from_day, to_day, depends_on, passages }) => ({
      risk: { agent: id, name, dimension: null, score, from_day, to_day },
      subject: nameKey(name),
      dependencies: dependenciesOf(depends_on),
      owners: ownersOf(depends_on),
      passages,
      story: nameKey(name),
    })),
  );
  return [...positions, ...others];
}

/** Each agent's highest stands for it: a hundred dimensions on one supplier would not fit a page or a prompt. */
export function highestOfEach(risks: LinkedRisk[]): Risk[] {
  const byAgent = Map.groupBy(risks, ({ risk }) => risk.agent);
  return [...byAgent.values()].flatMap((own) => maxBy(own, ({ risk }) => risk.score)?.risk ?? []);
}

export function agentsBehind(risks: LinkedRisk[]): string[] {
  return unique(risks.map(({ risk }) => risk.agent));
}
