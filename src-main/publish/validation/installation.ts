// What this installation holds and has done, for a validator. It takes no entity's name, figures or passages.
import type { RosterAgent } from '@shared/agent';
import type { CalibrationReport } from '@shared/calibration';
import { type Model, modelKey } from '@shared/model';
import { subjectOf } from '@shared/pathways/link-words';
import { groundsOf, namesOf } from '@shared/pathways/of-run';
import type { Pathway } from '@shared/pathways/pathway';
import { overrules } from '@shared/pathways/view';
import type { ReadingResult } from '@shared/reading-test';
import { standing } from '@shared/review/standing';
import { type RunRecord, entriesOf } from '@shared/run/entries';
import { modelsOf } from '@shared/run/inputs';
import { momentAt } from '@shared/run/moments';
import type { LedgerLine, Settings } from '@shared/workspace';
import { readRoster, readyMadeDimensions, readyMadeFor, readyMadePathways, withoutName } from '../../plan';
import type { App } from '../../app';
import { calibrationReport } from '../../score';
import { readingResults } from '../../models/reader-trust';
import { listCases } from '../../store/cases';
import { listEntities } from '../../store/entities';
import { ownRecords } from '../../store/history';
import { readLedger } from '../../store/ledger';
import { readSettings } from '../../store/preferences';
import { unique } from '@shared/collections';
import { DEFINITIONS } from '@shared/figures/usual/definitions';

export interface PathwaySet {
  /** The dimension's name and statement. */
  title: string;
  statement: string;
  /** Who wrote or changed them, and where. */
  origin: string;
  pathways: Pathway[];
}

/** Each count is of runs. */
export interface LinkRecord {
  text: string;
  read: number;
  checked: number;
  corrected: number;
  /** A person answered where no model had. */
  answered: number;
}

export interface Installation {
  version: string;
  at: string;
  isEncrypted: boolean;
  settings: Settings;
  agents: RosterAgent[];
  runs: { all: number; byPathways: number; withoutModel: number; signed: number };
  models: { model: Model; runs: number }[];
  readings: ReadingResult[];
  links: LinkRecord[];
  readyMade: PathwaySet[];
  /** Those of cases, those that models drafted, and edits in runs. */
  others: PathwaySet[];
  calibration: CalibrationReport;
  ledger: LedgerLine[];
  consents: string[][];
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Masks every firm's name, since a portfolio copies one firm's case to all the others. */
function withoutFirms<Data>(data: Data, names: string[]): Data {
  const byWord = Map.groupBy(
    unique(names).flatMap((name) => wordsOf(name).map((word) => ({ word, name }))),
    ({ word }) => word,
  );
  const mask = (text: string): string =>
    unique(wordsOf(text).flatMap((word) => byWord.get(word)?.map(({ name }) => name) ?? [])).reduce(withoutName, text);
  const masked = (key: string, value: unknown): unknown =>
    typeof value === 'string' && !['id', 'agent'].includes(key) ? mask(value) : value;
  return JSON.parse(JSON.stringify(data, masked)) as Data;
}

function pathwaySetsOf(record: RunRecord): PathwaySet[] {
  const { id, case: assessed, plan, agents } = record.inputs;
  const set = (dimension: string, origin: string, pathways: Pathway[]): PathwaySet => {
    const { name = dimension, statement = '' } = assessed.dimensions.find((each) => each.id === dimension) ?? {};
    return { title: name, statement, origin, pathways };
  };
  const drafts = entriesOf(record, 'call').flatMap(({ draft, task }) => {
    const drafter = plan?.planner ?? agents.find((agent) => task.kind === 'assess' && agent.id === task.agent)?.model;
    return draft?.pathways.length ? set(draft.dimension, `Drafted by ${drafter?.name}.`, draft.pathways) : [];
  });
  const edits = entriesOf(record, 'pathway_edit').map(({ dimension, agent, author, at, reason, pathways }) =>
    set(
      dimension,
      `${author} changed those of ${agent} on ${at.slice(0, 10)}, in run ${id.slice(0, 8)}: ${reason}`,
      pathways,
    ),
  );
  return [...setsOfCase(assessed.dimensions), ...drafts, ...edits];
}

function setsOfCase(dimensions: RunRecord['inputs']['case']['dimensions']): PathwaySet[] {
  const origin = 'Written in a case. The app does not record by whom.';
  return dimensions.flatMap(({ name, statement, pathways }) =>
    pathways?.length ? { title: name, statement, origin, pathways } : [],
  );
}

function countLinks(record: RunRecord, links: Map<string, LinkRecord>): void {
  const grounds = groundsOf(record, momentAt(record));
  const names = namesOf(grounds);
  const stated = grounds.sheets.flatMap(({ readings }) => readings).filter(({ answer }) => answer !== 'not stated');
  const readings = Map.groupBy(stated, ({ fact }) => fact);
  const given = standing(entriesOf(record, 'correction')).flatMap(({ link, answer }) =>
    answer ? { link, answer } : [],
  );
  for (const id of new Set([...readings.keys(), ...given.map(({ link }) => link)])) {
    const isKeyFigure = record.inputs.case.entity.figures?.some((figure) => figure.id === id);
    const usual = DEFINITIONS.find((each) => each.id === id || each.key === id)?.name;
    const text = isKeyFigure
      ? (usual ?? 'Another key figure')
      : withoutName(names.get(id) ?? id, record.inputs.case.entity.name);
    const counts = links.get(text) ?? { text, read: 0, checked: 0, corrected: 0, answered: 0 };
    const [read = [], answers] = [readings.get(id), given.filter(({ link }) => link === id)];
    counts.read += Number(read.length > 0);
    counts[read.length > 0 ? 'checked' : 'answered'] += Number(answers.length > 0);
    counts.corrected += Number(answers.some(({ answer }) => read.some((reading) => overrules(answer, reading))));
    links.set(text, counts);
  }
}

function readyMadeSets(root: string): PathwaySet[] {
  const dimensions = readyMadeDimensions(root);
  const all = readyMadeFor(readyMadePathways(root), dimensions);
  const inWords = (pathway: Pathway): Pathway => ({
    ...pathway,
    links: pathway.links.map((link) => {
      const other = dimensions.find(({ id }) => id === link.dimension);
      return other ? { ...link, dimension: undefined, says: subjectOf({ ...link, dimension: other.name }) } : link;
    }),
  });
  return dimensions.map(({ id, name, statement }) => ({
    title: name,
    statement,
    origin: '',
    pathways: all.filter(({ dimension }) => dimension === id).map(inWords),
  }));
}

export function installationOf(app: App): Installation {
  const { db, root } = app;
  const [at, entities] = [new Date().toISOString(), listEntities(db)];
  const runs = { all: 0, byPathways: 0, withoutModel: 0, signed: 0 };
  const models = new Map<string, Installation['models'][number]>();
  const links = new Map<string, LinkRecord>();
  const others = new Map<string, PathwaySet>();
  const addSets = (sets: PathwaySet[]): void => sets.forEach((set) => others.set(JSON.stringify(set), set));

  const firms = entities.map(({ name }) => name);
  for (const { dimensions } of listCases(db)) addSets(setsOfCase(dimensions));
  for (const record of ownRecords(db)) {
    const { plan, model } = record.inputs;
    firms.push(record.inputs.case.entity.name);
    runs.all++;
    runs.withoutModel += Number(!model);
    runs.signed += Number(entriesOf(record, 'sign_off').length > 0);
    const used = [...modelsOf(record.inputs), ...(plan?.planner ? [plan.planner] : [])];
    for (const [key, each] of new Map(used.map((one) => [modelKey(one), one])))
      models.set(key, { model: each, runs: (models.get(key)?.runs ?? 0) + 1 });
    if (!plan) continue;
    runs.byPathways++;
    countLinks(record, links);
    addSets(pathwaySetsOf(record));
  }
  return {
    version: app.version,
    at,
    isEncrypted: app.dataKey !== null,
    settings: readSettings(db),
    agents: readRoster(db, root),
    runs,
    models: [...models.values()],
    readings: readingResults(db),
    links: withoutFirms([...links.values()], firms).toSorted(
      (a, b) => b.corrected - a.corrected || b.checked - a.checked || b.read - a.read,
    ),
    readyMade: readyMadeSets(root),
    others: withoutFirms([...others.values()], firms),
    calibration: calibrationReport(db, at),
    ledger: readLedger(db),
    consents: entities.map(({ consents }) => consents),
  };
}
