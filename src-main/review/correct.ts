// What people change in a run's reasoning. Each change is a signed entry, and the model's reading stays beside it.
import type { ParsedInput } from '@shared/contract';
import { Refusal, required } from '@shared/errors';
import { listed, sentenceCase } from '@shared/format';
import { changesOf } from '@shared/pathways/changes';
import { meaningOf, pathwayFaults } from '@shared/pathways/faults';
import { type Grounds, groundsOf, namesOf, planOf } from '@shared/pathways/of-run';
import type { Link, Pathway } from '@shared/pathways/pathway';
import { type Evidence, type Span, attached } from '@shared/quotes/evidence';
import type { RunRecord } from '@shared/run/entries';
import { mapAt, momentAt, revisionsOf } from '@shared/run/moments';
import type { App } from '../app';
import { searchFrozen, soughtBy, sourcesOf } from '../find';
import { appendSigned } from './signed-entry';
import { hashJson } from '../system/hash';
import { dropAnswer, keepAnswer, keptAnswers } from '../store/answers';
import { localRunFacts } from '../store/runs';
import { answerProblem, groundsOfAnswer } from '../plan';
import { standing } from '@shared/review/standing';
import type { RunLog } from '@shared/run/tasks';

const SUGGESTED = 5;

function linksIn({ pathways }: Grounds): Link[] {
  return pathways.flatMap(({ links }) => links);
}

export function assertAnswers(record: RunLog, answers: { id: string; value: string }[], isWhatIf: boolean): void {
  const grounds = groundsOf(record, momentAt(record));
  for (const { id, value } of answers) {
    const problem = answerProblem(record.inputs.case, linksIn(grounds), id, value, isWhatIf);
    if (!problem) continue;
    const known = [...namesOf(grounds).keys()];
    const like = known.includes(id)
      ? []
      : known.filter((each) =>
          id
            .toLowerCase()
            .split(/[-_]/)
            .some((word) => each.includes(word)),
        );
    throw new Refusal(`${problem}.${like.length > 0 ? ` This run has ${listed(like.slice(0, SUGGESTED))}.` : ''}`);
  }
}

function evidenceAt({ passages }: RunRecord, { passage: id, start, end }: Span): Evidence {
  const passage = passages.find((each) => each.id === id);
  if (!passage || start < 0 || end <= start || end > passage.text.length)
    throw new Refusal(`This run has no such words in ${id}.`);
  return attached(passage, { start, end });
}

function shownRevision(record: RunRecord): string | null {
  return revisionsOf(record).at(-1)?.id ?? null;
}

export function correct(
  app: App,
  record: RunRecord,
  { answers, author, reason, keep }: Omit<ParsedInput<'pathways.correct'>, 'run'>,
): void {
  const { inputs, passages } = record;
  assertAnswers(
    record,
    answers.map(({ link, answer }) => ({ id: link, value: answer ?? 'unknown' })),
    false,
  );
  const withdrawn = inputs.case.entity.figures?.find(({ id }) =>
    answers.some(({ link, answer }) => link === id && answer === 'unknown'),
  );
  if (withdrawn)
    throw new Refusal(
      `“${withdrawn.name}” is a key figure of this run. Give its right value, or remove it from the entity and run again.`,
    );
  const grounds = groundsOf(record, momentAt(record));
  const entity = localRunFacts(app.db, inputs.id).entity_id;
  if (keep && !entity)
    throw new Refusal('This run belongs to no entity on this laptop, so its answers cannot be kept with one.');
  for (const { link, answer, source } of answers) {
    const replaces = standing(changesOf(record)).flatMap((each) =>
      each.kind === 'correction' && each.link === link ? each.id : [],
    );
    if (answer === null && replaces.length === 0)
      throw new Refusal(`Nobody has answered "${link}" in this run, so there is nothing to take back.`);
    const evidence = source && { evidence: evidenceAt(record, source) };
    record.entries.push(
      appendSigned(app, inputs.id, {
        kind: 'correction',
        author,
        revision: shownRevision(record),
        reason,
        replaces,
        link,
        answer,
        ...evidence,
      }),
    );
    if (!entity) continue;
    const asked = { case: inputs.case, links: linksIn(grounds), sources: grounds.sources, passages };
    // An answer that is taken back or replaced must not live on in later runs.
    const replaced = changesOf(record).filter(({ id }) => replaces.includes(id));
    const kept = keptAnswers(app.db, entity).find((each) => each.link === link);
    if (replaced.some((each) => 'answer' in each && each.answer === kept?.answer)) dropAnswer(app.db, entity, link);
    if (keep && answer !== null)
      keepAnswer(app.db, entity, {
        link,
        answer,
        author,
        reason,
        question: namesOf(grounds).get(link) ?? link,
        grounds: groundsOfAnswer(asked, link),
      });
  }
}

/** Those that the map shows. */
export function pathwaysOfPosition(record: RunRecord, agent: string, dimension: string): Pathway[] {
  const { sheets, pathways } = groundsOf(record, momentAt(record));
  const shown = mapAt(record)
    .find((row) => row.dimension === dimension)
    ?.positions.find((position) => position.agent === agent)?.call;
  const own =
    (sheets.find(({ end }) => end === shown) ?? sheets.find((sheet) => sheet.agent === agent))?.pathways ?? pathways;
  return own.flatMap(({ dimension: on, source: _source, ...pathway }) =>
    on === dimension && pathway.agent === agent ? pathway : [],
  );
}

type Edit = Omit<ParsedInput<'pathways.edit'>, 'run'>;

function assertFits(record: RunRecord, grounds: Grounds, { agent, dimension, pathways }: Edit): void {
  const { case: assessed, agents } = record.inputs;
  if (!agents.some(({ id }) => id === agent) || pathways.some((pathway) => pathway.agent !== agent))
    throw new Refusal(`These must all be pathways of ${agent}, an agent of this run.`);
  if (!assessed.dimensions.some(({ id }) => id === dimension))
    throw new Refusal(`This run has no dimension "${dimension}".`);
  const dimensions = assessed.dimensions.map(({ id }) => ({
    id,
    pathways:
      id === dimension ? pathways : grounds.pathways.filter((each) => each.agent === agent && each.dimension === id),
  }));
  const fault = pathwayFaults({ ...assessed, dimensions }).find(
    ({ path }) => path[0] === 'dimensions' && dimensions[Number(path[1])]?.id === dimension,
  );
  if (fault)
    throw new Refusal(
      `“${pathways[Number(fault.path[3])]?.name}”, link ${Number(fault.path[5]) + 1}: ${fault.message}.`,
    );
  // Readings and answers go by a link's id, so an id never comes to mean something else.
  const earlier = [
    ...planOf(record.inputs).pathways,
    ...grounds.pathways,
    ...changesOf(record).flatMap((each) => ('pathways' in each ? each.pathways : [])),
  ].flatMap(({ links }) => links);
  const [now, before] = [pathways.flatMap(({ links }) => links), soughtBy(earlier)];
  const reused =
    now.find((link) => earlier.some((other) => other.id === link.id && meaningOf(other) !== meaningOf(link)))?.id ??
    soughtBy(now).find(({ fact, ask }) =>
      before.some((other) => other.fact === fact && other.ask !== ask && other.figure),
    )?.fact;
  if (reused)
    throw new Refusal(`"${reused}" already names another fact in this run. Give the changed one an id of its own.`);
}

export function editPathways(app: App, record: RunRecord, edit: Edit, known: Grounds['sources'] = []): void {
  const { inputs, passages } = record;
  const grounds = groundsOf(record, momentAt(record));
  assertFits(record, grounds, edit);
  const found = new Map([...grounds.sources, ...known].map((each) => [each.fact, each]));
  const sought = soughtBy(edit.pathways.flatMap(({ links }) => links));
  const unsought = sought.filter(({ fact }) => !found.has(fact));
  const sources = [
    ...sought.flatMap(({ fact }) => found.get(fact) ?? []),
    ...searchFrozen(passages, inputs.case.entity.as_of, (documents, profile) =>
      sourcesOf(unsought, documents, profile),
    ),
  ];
  const replaces = standing(changesOf(record)).flatMap((each) =>
    each.kind === 'pathway_edit' && each.agent === edit.agent && each.dimension === edit.dimension ? each.id : [],
  );
  record.entries.push(
    appendSigned(app, inputs.id, { kind: 'pathway_edit', revision: shownRevision(record), replaces, sources, ...edit }),
  );
}

/** What a lead is worth until the analyst gives it numbers of their own. */
const LEAD = { strength: 0.5, usual: 0.5 };

/** A danger becomes a route of its own, since one more condition could only lower a score. A protection joins its pathway. */
export function takeLead(
  app: App,
  record: RunRecord,
  { agent, dimension, author, lead: place }: Omit<ParsedInput<'pathways.takeLead'>, 'run'>,
): void {
  const lead = mapAt(record)
    .find((row) => row.dimension === dimension)
    ?.positions.find((position) => position.agent === agent)?.leads?.[place];
  const before = pathwaysOfPosition(record, agent, dimension);
  const parent = before.find(({ name }) => name === lead?.pathway);
  if (!lead || !parent) throw new Refusal('That pathway has been edited since. Add the link in the editor.');
  const { raises, evidence } = lead;
  const source = required(evidence.spans[0], 'the lead’s words');
  const page = evidence.page ? `page ${evidence.page}` : 'a further passage';
  const link: Link = {
    id: `${agent}-found-${hashJson([source, raises, parent.name]).slice(0, 6)}`,
    ask: `Does ${page} state a fact that ${raises ? 'helps' : 'hinders'} “${parent.name.slice(0, 200)}”?`,
    holds_if: raises ? 'yes' : 'no',
    usual: LEAD.usual,
    ...(!raises && { role: 'contributing' }),
  };
  if (before.some(({ links }) => links.some(({ id }) => id === link.id)))
    throw new Refusal('That passage is a link already.');
  const found = {
    agent,
    name: sentenceCase(`as found in ${page}`),
    strength: LEAD.strength,
    days: parent.days,
    links: [...parent.links.filter(({ shock }) => shock), link],
  };
  const pathways = raises
    ? [...before, found]
    : before.map((each) => (each === parent ? { ...each, links: [...each.links, link] } : each));
  editPathways(app, record, { agent, dimension, author, reason: `Made a link of ${page}.`, pathways }, [
    { fact: link.id, spans: [source], close: 1 },
  ]);
}
