// The validation pack, under the headings that guidance on model risk leads a validator to expect.
import { GATE } from '@shared/calibration';
import { sum } from '@shared/collections';
import { byteSize, count, listed, percent, thousands } from '@shared/format';
import { CATEGORIES, CATEGORY_LEGEND } from '@shared/map/category';
import { UNMEASURED_RELIABILITY } from '@shared/pathways/of-run';
import { SCORING_VERSION } from '@shared/pathways/records';
import { RANKING_RULE } from '@shared/portfolio/view';
import { READING_COLUMNS, readingRow } from '@shared/reading-test';
import type { Block, Paper } from '@shared/review/paper';
import { WHAT_A_SCORE_IS } from '@shared/run/wording';
import { LIMITS_ANCHOR } from '../../system/own-files';
import { bold, heading, introduction, list, note, paragraph, present, table } from '../paper/blocks';
import { PATHWAYS_IN_WORDS } from '../paper/content/method';
import { day } from '../paper/content/phrases';
import type { Installation } from './installation';
import { pathwaySets } from './pathways';

type Section = (installation: Installation) => (Block | null | false)[];

function notMeasured(text: string): Block {
  return paragraph([bold('Not measured. ', 'warning'), text]);
}

function totalOf({ links }: Installation, key: 'read' | 'checked' | 'corrected' | 'answered'): number {
  return sum(links.map((link) => link[key]));
}

function untestedModels({ models, readings }: Installation): string[] {
  return models.flatMap(({ model: { name, provider } }) =>
    readings.some((each) => each.model === name && each.provider === provider) ? [] : name,
  );
}

const purpose: Section = ({ runs }) => [
  paragraph(
    'Dissensus helps an analyst to assess one adverse scenario for one firm, or for a portfolio of firms. Several agents, each with its own analytical framework, score the same statements apart. The result is a map of where they agree, where they split and why, down to the page of evidence. It is an input to a person’s judgement.',
  ),
  paragraph(WHAT_A_SCORE_IS),
  paragraph(
    'It is not meant for setting capital, provisions, prices or limits, for giving a rating, or for any decision that no person reviews.',
  ),
  paragraph(
    `This installation holds ${count(runs.all, 'run')} of its own, of which ${runs.byPathways} were scored by pathways, ${runs.withoutModel} used no model, and ${runs.signed} were signed off. Runs that were imported or deleted, and those of evaluations, are counted only in the ledger of calls.`,
  ),
];

const limits: Section = () => [
  list([
    'The ready-made pathways and their numbers were written by a language model. They are stated judgements, and were not fitted to outcomes.',
    'Links are taken to be independent, unless they are the same link. Risks that rise together are understated.',
    'A route that no agent has is not scored. A low score says that the known routes are unlikely, and not that the firm is safe.',
    'A language model misreads passages, and a small one does so often. A score that rests on unchecked readings says so.',
    'The agents may share one model and one set of documents, so their agreement is no independent proof.',
    'Documents are taken at their word, and are searched by English wording. What they leave out stays open.',
    'A run in one reply takes its scores from the model itself. Nothing in this pack about pathways holds for it.',
  ]),
];

const method: Section = () => [
  paragraph(PATHWAYS_IN_WORDS),
  introduction('A link holds with this chance:'),
  table({ 'A link that is': 35, 'Holds with a chance of': 65 }, [
    ['Open', 'Its usual rate.'],
    ['Answered by a person or the scenario', '1 or 0.'],
    [
      'Read by a model',
      `Its usual rate, updated by Bayes’ rule for a reader that is right as often as its worst reading test found, or ${percent(UNMEASURED_RELIABILITY)} of the time if it has had none.`,
    ],
    ['Compared by code', '0.5 at the limit, moving in a straight line to 1 or 0 at a quarter of the limit away.'],
  ]),
  paragraph(
    `The agents’ scores are shown as a range. A dimension is ${listed(CATEGORIES.map((each) => `${each} (${CATEGORY_LEGEND[each].rule})`))}. Sensitivity and what-ifs score the same pathways again, and ask no model.`,
  ),
  paragraph([bold('Portfolios. '), RANKING_RULE]),
];

const data: Section = () => [
  list([
    'The inputs are the firm’s documents, its key figures, and the scenario’s shocks and parameters. A run freezes them all.',
    'Code cuts documents into passages, searches them for each link, and checks a key figure against the place that it is said to come from.',
    'A model sees one question with its passages, and never the statement that is being scored. It compares and converts no amount.',
    'A reading that fails, conflicts with another or finds nothing leaves its link open.',
  ]),
];

const models: Section = (installation) => {
  const { models: used, readings, settings } = installation;
  const untested = untestedModels(installation);
  const widths = [26, 28, 11, 13, 10, 12];
  return [
    paragraph(
      `The model chosen for new runs is ${settings.model?.name ?? 'not set'}, and the planner is ${settings.planner?.name ?? 'the run’s own model'}.`,
    ),
    table(
      { 'Model used': 36, Provider: 18, 'Its weights': 22, Runs: 8, 'Ran on': 16 },
      used.map(({ model, runs }) => [
        model.name,
        model.provider === 'openai' ? 'team server' : model.provider,
        model.digest?.slice(0, 12) ?? 'not stated',
        String(runs),
        model.remote ? 'another machine' : 'this laptop',
      ]),
    ) ?? paragraph('No run has used a model.'),
    heading('heading2', 'Measured reading'),
    readings.length > 0 &&
      introduction(
        'A reading test asks a model what a run would ask, where the answer is known. “Right” includes leaving open what the passage does not say. The short test is invented and model-labelled, and is too small to tell two good readers apart.',
      ),
    table(Object.fromEntries(READING_COLUMNS.map((title, at) => [title, widths[at] ?? 10])), readings.map(readingRow)),
    readings.length === 0 && untested.length === 0 && notMeasured('No model has had a reading test on this laptop.'),
    untested.length > 0 && notMeasured(`${listed(untested)} had no reading test on this laptop.`),
  ];
};

const overrides: Section = (installation) => {
  const [read, checked, corrected] = [
    totalOf(installation, 'read'),
    totalOf(installation, 'checked'),
    totalOf(installation, 'corrected'),
  ];
  const touched = installation.links.filter((link) => link.checked + link.answered > 0);
  const unchecked = installation.links.length - touched.length;
  return [
    checked > 0
      ? paragraph(
          `Models gave ${count(read, 'reading')}, counting each link once in a run. People checked ${checked} of them, and corrected ${corrected} (${percent(corrected / checked)}). Analysts check the weightiest readings first, so this is no error rate for the rest.`,
        )
      : notMeasured(
          `Models gave ${count(read, 'reading')}, and nobody has checked one, so there is no rate of correction.`,
        ),
    table(
      { 'Link or figure': 52, 'Read by a model': 12, Checked: 12, Corrected: 12, 'Answered unread': 12 },
      touched.map((link) => [link.text, ...[link.read, link.checked, link.corrected, link.answered].map(String)]),
    ),
    touched.length > 0 &&
      unchecked > 0 &&
      note(`A model read ${count(unchecked, 'other link')}, which nobody checked.`),
  ];
};

const outcomes: Section = ({ calibration: { overall, calibrated, pending, agents } }) => [
  paragraph(
    `Beside the map, a run may show one estimate for a dimension. It counts as calibrated only after ${GATE.predictions} predictions with a known outcome, with a calibration error of at most ${GATE.calibrationError} and a better Brier score than the base rate’s. Here it is ${calibrated ? 'calibrated' : 'not calibrated'}.`,
  ),
  overall
    ? table(
        {
          Predictions: 20,
          'Brier score': 20,
          'Of the agents’ mean': 20,
          'Of the base rate': 20,
          'Calibration error': 20,
        },
        [
          [
            thousands(overall.predictions),
            ...[overall.brier, overall.mean_brier, overall.base_rate_brier, overall.calibration_error].map((each) =>
              each.toFixed(3),
            ),
          ],
        ],
      )
    : notMeasured('No prediction has a known outcome, so nothing has been back-tested.'),
  table(
    { Agent: 20, Outcomes: 20, 'Brier score': 20, 'Mean score': 20, 'Came true': 20 },
    agents.map((each) => [
      each.agent,
      String(each.outcomes),
      each.brier.toFixed(3),
      each.mean_score.toFixed(0),
      percent(each.came_true),
    ]),
  ),
  pending > 0 && paragraph(`${count(pending, 'recorded outcome')} will count when the horizon ends.`),
];

const governance: Section = ({ agents, others }) => [
  paragraph(
    'A run is a log to which entries are only added. Each correction, edit of a pathway and sign-off has an author and a signature, and an imported run is derived again from its raw replies. The app has no accounts or roles: an author is whoever the user says, and approval and independent review are the firm’s own to arrange.',
  ),
  introduction(
    `${others.length > 0 ? `Annex B has the ${count(others.length, 'set')} of pathways that were` : 'No pathway was'} written, drafted or changed here. These are the agents as they stand:`,
  ),
  table(
    { Agent: 50, Framework: 26, 'In new runs': 24 },
    agents.map(({ id, name, origin, enabled, drafts, model }) => [
      `${id}: ${name}`,
      present([origin, drafts && 'drafts its pathways']).join(', '),
      enabled ? `yes${model ? `, on ${model.name}` : ''}` : 'no',
    ]),
  ),
];

const leaving: Section = ({ ledger, consents, isEncrypted }) => {
  const remote = [
    ...Map.groupBy(
      ledger.filter((line) => line.remote),
      ({ destination }) => destination,
    ),
  ];
  const allowed = [...Map.groupBy(consents.flat(), (destination) => destination)];
  return [
    paragraph(
      'By default nothing leaves the laptop. A remote reader gets the scenario, key figures and passages, and needs consent for each entity or for one command. A remote planner gets the scenario and the statements, and no document. Downloads and exports happen only when the user asks.',
    ),
    paragraph(
      `The ledger holds ${count(ledger.length, 'call')}, and ${sum(remote.map(([, own]) => own.length))} of them left this laptop. The data folder is ${isEncrypted ? 'encrypted' : 'not encrypted by the app'}.`,
    ),
    table(
      { Destination: 55, Calls: 10, Sent: 15, Latest: 20 },
      remote.map(([name, own]) => [
        name,
        String(own.length),
        byteSize(sum(own.map((line) => line.bytes_sent))),
        day(own[0]?.at ?? ''),
      ]),
    ),
    list(allowed.map(([name, own]) => `${count(own.length, 'entity', 'entities')} may go to ${name}.`)) ??
      paragraph('No entity has a standing consent to leave.'),
  ];
};

const gaps: Section = (installation) => [
  list([
    'Whether any pathway’s strength or usual rate is right.',
    !installation.calibration.overall && 'How scores fare against what happens.',
    untestedModels(installation).length > 0 && `How well ${listed(untestedModels(installation))} reads.`,
    totalOf(installation, 'checked') === 0 && 'How often analysts correct a model.',
    'How often the search misses the deciding passage, or the finder of figures takes a wrong one, in this firm’s own documents.',
    'How the results compare with another model’s or with the firm’s own ratings.',
  ]),
];

const SECTIONS: [title: string, section: Section, anchor?: string][] = [
  ['Purpose and intended use', purpose],
  ['Assumptions and limits', limits, LIMITS_ANCHOR],
  ['Conceptual soundness: the method', method],
  ['Data and inputs', data],
  ['Inventory: the language models', models],
  ['Ongoing monitoring: corrections by analysts', overrides],
  ['Outcomes analysis: the calibration record', outcomes],
  ['Governance and change control', governance],
  ['What leaves the laptop', leaving],
  ['What has not been measured', gaps],
];

export function validationPack(installation: Installation): Paper {
  const { version, at, readyMade, others } = installation;
  const sections = SECTIONS.map(([title, section, anchor], index) => ({
    title: `${index + 1}. ${title}`,
    anchor: anchor ?? `section_${index + 1}`,
    blocks: present(section(installation)),
  }));
  const ready = count(sum(readyMade.map(({ pathways }) => pathways.length)), 'pathway');
  const annexes = [
    {
      title: 'Annex A: The ready-made pathways',
      anchor: 'ready_made',
      blocks: [
        paragraph(
          `These ${ready} come with the app, and a change to them is a new release. Strength is the chance of the statement if every link holds. A link is necessary unless it is marked as contributing. The reason for each number follows it.`,
        ),
        ...pathwaySets(readyMade),
      ],
    },
    {
      title: 'Annex B: Pathways written, drafted or changed here',
      anchor: 'changed_here',
      blocks: others.length > 0 ? pathwaySets(others) : [paragraph('There are none.')],
    },
  ];
  const drawn = ({ title, anchor, blocks }: (typeof sections)[number]): Block[] => [
    heading('heading1', title, anchor),
    ...blocks,
  ];
  const front = present([
    heading('title', 'Dissensus: validation pack'),
    paragraph(
      `Version ${version}, scoring rules ${SCORING_VERSION}. Made from one installation on ${day(at)}.`,
      'lead',
    ),
    paragraph(
      'This is for a model-risk function. Its headings follow what the Federal Reserve’s SR 11-7 and the PRA’s SS1/23 lead a validator to expect. It is the app’s own account and no independent validation, and it claims compliance with neither. It takes nothing from documents or key figures. Annex B quotes what people and models wrote in pathways, with entities’ names masked.',
    ),
    list([...sections, ...annexes].map(({ title, anchor }) => ({ text: title, link: anchor }))),
  ]);
  return {
    title: 'Dissensus: validation pack',
    footer: `Dissensus ${version} · validation pack · ${day(at)}`,
    parts: [[...front, ...sections.flatMap(drawn)], ...annexes.map(drawn)],
  };
}
