// How the results were made: the method, the models, and the part that AI played.
import { unique } from '@shared/collections';
import { count, dateTime, listed, percent, sentenceCase, thousands } from '@shared/format';
import { type Model, modelName } from '@shared/model';
import { PASS_NAMES } from '@shared/passes';
import { WHAT_VERIFIED_MEANS } from '@shared/quotes/evidence';
import { weakModelWarning } from '@shared/run/caveats';
import { CATEGORIES, CATEGORY_LEGEND, CONTESTED_ABOVE } from '@shared/map/category';
import { BASIS_MEANS, HOW_TO_READ } from '@shared/run/checks';
import { modelsOf as everyModel } from '@shared/run/inputs';
import { quotesOf } from '@shared/run/progress';
import type { RunView } from '@shared/run/view';
import { providerOf } from '../../../models/providers/registry';
import {
  type CellContent,
  type Words,
  bold,
  heading,
  labelled,
  list,
  introduction,
  paragraph,
  present,
  quiet,
  table,
} from '../blocks';
import type { Block } from '@shared/review/paper';
import { stateInWords } from './phrases';

const HASH_DIGITS = 12;

function stepsInWords({ map }: RunView): string {
  const bases = unique(map.flatMap(({ positions }) => positions.flatMap(({ basis }) => basis ?? [])));
  return [
    'For each dimension an agent first said whether it lay in its field. It then put its framework’s questions to the evidence and read the nearest sentences one by one, without the dimension’s statement in view. Where it pointed to a shock and a buffer, code compared them. A verdict came last. A position says so where code had to move its score to agree with its own findings.',
    HOW_TO_READ['earlier steps'],
    ...bases.map((basis) => BASIS_MEANS[basis]),
  ].join(' ');
}

export const PATHWAYS_IN_WORDS = [
  'Before it saw any evidence, each agent had its pathways: the routes by which a statement could come true, each a chain of links with a strength.',
  'A link is a question that the documents may answer, a comparison of figures, a shock of the scenario, an assumption, or another dimension.',
  'An open link counts as often as it usually holds. A model’s reading shifts those odds by how far that model can be trusted, and a person’s answer or a calculation settles the link.',
  'A pathway is its strength times its necessary links, and a broken contributing link halves it. A score is the chance that at least one pathway comes true.',
  'Its bounds are the scores with every open link set against and for, and the weightiest unchecked reading taken as wrong. The strengths and the usual rates are stated judgements, and are not calibrated.',
].join(' ');

function askingInWords(run: RunView): Words {
  if (run.scored_by === 'pathways') return [bold('Score by pathways. '), PATHWAYS_IN_WORDS];
  return run.scored_by === 'earlier steps'
    ? [bold('Ask in small steps. '), stepsInWords(run)]
    : [bold('Check the quotations. '), `Code looks for each one in the sources. ${WHAT_VERIFIED_MEANS}`];
}

export function methodAnnex(run: RunView): Block[] {
  const categories = CATEGORIES.map((category) => {
    const { symbol, rule } = CATEGORY_LEGEND[category];
    return [bold(`${symbol} ${sentenceCase(category)}: `, category), `${rule}.`];
  });
  return present([
    paragraph(
      'When two sound analyses of the same evidence differ, the difference is the finding, and an average would hide it. The method keeps it in view.',
    ),
    list(
      [
        [
          bold('Assess apart. '),
          `The case went to ${count(run.agents.length, 'AI agent')}, each with its own analytical framework. ${run.scored_by === 'pathways' ? '' : 'Each was given the scenario and the entity’s overview, and drew on passages chosen for the dimensions and for its framework. '}None saw another’s answer or a reference figure.`,
        ],
        askingInWords(run),
        [
          bold('Draw the map. '),
          `A dimension’s spread is its highest score less its lowest. A contested one is cut into two camps at the widest gap, and no outlier is dropped. A reference more than ${CONTESTED_ABOVE} from the agents’ range is a finding too. An agent that failed, timed out or could not assess gives no number.`,
        ],
        [
          bold('Examine the map. '),
          'The Synthesis names each dispute’s crux, the Red Team challenges assumptions, the Peripheral Scanner explains what no single agent covers, and the Supervisor explains or vetoes each estimate. None can change a score.',
        ],
        [
          bold('Test it, on request. '),
          'With repeats, an agent’s score is the median of its own, and a permutation test says whether agents differ by more than chance. For sensitivity, each parameter is set to its low and its high value in turn.',
        ],
      ],
      true,
    ),
    heading('heading2', 'Categories'),
    ...categories.map((rule) => paragraph(rule)),
    heading('heading2', 'The four questions'),
    paragraph(
      'The most exposed dimension has the highest lowest score, sparse ones aside. The most uncertain has the widest spread. The strongest lever is the parameter that moves scores most. Blind spots are sparse dimensions, then the Scanner’s findings.',
    ),
  ]);
}

function modelsOf(run: RunView): Model[] {
  const placed = everyModel(run).map((model) => ({
    ...model,
    remote: model.remote || run.settings.remote_ollama === true,
  }));
  return [...new Map(placed.map((model) => [`${model.provider}/${model.name}`, model])).values()];
}

function modelRow({ name, digest, provider, remote, billions, context }: Model): CellContent[] {
  return [
    [paragraph(bold(name)), digest && paragraph(quiet(digest.slice(0, HASH_DIGITS)))],
    `${providerOf(provider).abilities.label.replace(' (remote)', '')}, ${remote ? 'remote' : 'local'}`,
    billions === null ? 'not stated' : `${Number(billions.toFixed(2))} billion`,
    count(context, 'token'),
  ];
}

export function modelsAnnex(run: RunView): Block[] {
  const { isolation, isolation_verified, temperature, seed } = run.settings;
  const revision = run.revisions.find(({ id }) => id === run.revision);
  const agents = run.agents.map(({ id, name, model, prompt_hash, state, quotes }): CellContent[] => [
    [paragraph([bold(name), quiet(` (${id})`)])],
    modelName(model),
    prompt_hash.slice(0, HASH_DIGITS),
    stateInWords(state),
    quotes.total > 0
      ? `${quotes.verified} of ${quotes.total}`
      : run.settings.method === 'steps'
        ? 'attached by code'
        : 'none given',
  ]);
  return present([
    labelled('Run', `${run.id}, begun ${dateTime(run.created_at)}, ${run.status}.`),
    labelled(
      'Map',
      revision ? `revision ${revision.number} of ${run.revisions.length}, ${dateTime(revision.at)}.` : 'not final.',
    ),
    labelled(
      'Settings',
      `method ${run.settings.method}, ${isolation} isolation${isolation === 'strict' && !isolation_verified ? ' (unverified)' : ''}, ${count(run.repeats, 'answer')} asked of each agent, temperature ${temperature}, seed ${seed}.`,
    ),
    labelled(
      'Passes',
      run.model === null
        ? 'None, since no model took part.'
        : run.model.asking?.decides
          ? 'None, since a decision model writes nothing.'
          : `${run.passes.map(({ id, state }) => `${PASS_NAMES[id]} ${stateInWords(state)}`).join('; ')}.`,
    ),
    table({ Model: 40, Provider: 20, Parameters: 20, Context: 20 }, modelsOf(run).map(modelRow)),
    run.planner &&
      labelled(
        'Planner',
        `${run.planner.name}, ${run.planner.remote ? 'remote' : 'local'}. It drafted pathways, and saw no document or figure.`,
      ),
    heading('heading2', 'Agents'),
    introduction(
      'A model’s own words may call an agent by the letters in brackets. A prompt is named by the start of its hash. The run’s record holds its full text.',
    ),
    table({ Agent: 37, Model: 22, Prompt: 16, State: 12, 'Quotations verified': 13 }, agents),
  ]);
}

function limitsOf(model: Model): string {
  const warnings = present([weakModelWarning(model), ...model.warnings]);
  if (model.reader?.measured)
    warnings.push(
      `In its reading test, ${percent(model.reader.reliability)} of the answers that ${model.name} gave were right, held between 50% and 95%. Its readings count so far.`,
    );
  return warnings.length > 0
    ? warnings.join(' ')
    : `The run records no measured limit of ${model.name}. That is also so of a model that was never evaluated, and is no evidence that it is reliable.`;
}

export function aiAnnex(run: RunView): Block[] {
  const models = modelsOf(run);
  const remote = models.filter((model) => model.remote).map(({ name }) => name);
  const people = unique(
    [
      ...[...run.annotations, ...run.conclusions].filter((own) => !own.withdrawn),
      ...run.corrections,
      ...run.pathway_edits,
    ].map(({ author }) => author),
  );
  const { total, verified } = quotesOf(run);
  const inSteps = run.settings.method === 'steps';
  const byPathways = run.scored_by === 'pathways';
  const used = run.model?.asking?.decides
    ? `In this run ${listed(models.map(({ name }) => name))} only read the passages.${run.planner ? ` ${run.planner.name} drafted any missing pathway.` : ''}`
    : models.length > 0
      ? `In this run ${listed(models.map(({ name }) => name))} read the passages, ${run.planner ? '' : 'drafted any missing pathway, '}and chose the signs to watch, the challenges, the Scanner’s findings and any veto.${run.planner ? ` ${run.planner.name} drafted any missing pathway.` : ''}`
      : 'No model took part in this run.';
  return present([
    list([
      [
        bold('Written by language models: '),
        byPathways
          ? `the ready-made pathways and their numbers. ${used} Models can be wrong.`
          : `every agent’s ${inSteps ? 'verdict' : 'score'}, reasoning and choice of quotations, and the cruxes, challenges, explanations and vetoes. The ${models.length === 1 ? 'model was' : 'models were'} ${listed(models.map(({ name }) => name))}. Models can be wrong, and can invent facts; precedents come from their memory and are unchecked.`,
      ],
      [
        bold('Computed by code: '),
        byPathways
          ? 'every score and its bounds, the comparisons of figures, the spreads, categories and camps, each crux, the four answers, the tests, the sensitivity and the estimates.'
          : `the spreads, categories and camps, the four answers, the tests, the estimates and ${inSteps ? 'each score from its verdict. Code also compared the figures that agents pointed to, and attached the words that they cited. Where the passes were asked in steps, it put each crux and challenge together from the agents’ own checks' : `the check of quotations, which verified ${thousands(verified)} of the ${thousands(total)} that agents gave`}.`,
      ],
      [
        bold('Supplied by people: '),
        'the case, its documents and its references, and any correction, review note, recommendation, decision, dissent or action. ',
        people.length > 0 ? `Notes are recorded from ${listed(people)}.` : 'No review by a person is recorded.',
      ],
      [
        bold('Where the evidence went: '),
        remote.length > 0
          ? `the case and passages of its documents were sent to ${listed(remote)}, outside the computer that made the run.`
          : models.length === 0
            ? 'nowhere.'
            : run.settings.isolation_verified
              ? 'every model that read it ran on the computer that made the run.'
              : 'the run records no remote model or server that read it.',
        run.planner?.remote &&
          ` The scenario and the statements were sent to ${run.planner.name}, outside that computer.`,
      ],
    ]),
    models.length > 0 && heading('heading2', 'The models’ measured limits'),
    list(models.map(limitsOf)),
    paragraph(
      'This paper supports analysis. It claims compliance with no regulation, and the decision rests with people.',
    ),
  ]);
}
