import { FINDING_NAMES } from '@shared/passes';
import type { Finding, RunView } from '@shared/run/view';
import { panelInWords } from '@shared/run/wording';
import { type CellContent, bold, heading, list, paragraph, present, quiet, table } from '../blocks';
import type { Block } from '@shared/review/paper';
import { agentName, daysInWords, quotation, silenceOf, withNames } from './phrases';

function findingRow(
  run: RunView,
  { kind, title, basis, agents, risks, passages, note, out_of_date }: Finding,
): CellContent[] {
  const flag =
    kind === 'red_flag' && run.flags.find(({ passage, name }) => name === title && passages.includes(passage));
  return [
    [
      paragraph([bold(title), out_of_date && quiet(' Out of date since a correction.')]),
      paragraph(kind === 'uncited_evidence' || basis.startsWith('Declared by') ? withNames(run, basis, agents) : basis),
      flag && paragraph([flag.text && `“${flag.text}” `, quiet(`(${flag.where})`)]),
      list(risks.map((risk) => `${agentName(run, risk.agent)}, ${risk.score}: ${risk.name} (${daysInWords(risk)})`)),
    ],
    note
      ? [
          paragraph([bold(note.material ? 'Judged material. ' : 'Judged not material. '), note.explanation]),
          ...note.evidence.flatMap(quotation),
        ]
      : [paragraph(quiet(`No explanation: ${run.model ? silenceOf(run, 'scanner') : 'no model was used'}.`))],
  ];
}

export function findingsAnnex(run: RunView): Block[] {
  const sparse = list(
    run.map.filter((row) => row.category === 'sparse').map((row) => [bold(`${row.name}: `), `${panelInWords(row)}.`]),
  );
  const findings = [...Map.groupBy(run.findings, ({ kind }) => kind)].flatMap(([kind, own]) => [
    heading('heading2', `Peripheral Scanner: ${FINDING_NAMES[kind].toLowerCase()}`),
    table(
      { 'Found by code': 50, 'Explained by the model': 50 },
      own.map((finding) => findingRow(run, finding)),
    ),
  ]);
  const raised = table(
    { Agent: 20, 'Other risks, with its score': 40, 'Its declared blind spots': 40 },
    run.agents
      .filter((agent) => agent.other_risks.length + agent.blind_spots.length > 0)
      .map(({ name, other_risks, blind_spots }) => [
        name,
        [list(other_risks.map((risk) => `${risk.name}: ${risk.score} (${daysInWords(risk)})`))],
        [list(blind_spots)],
      ]),
  );
  return present([
    paragraph(
      'Code looks for red flags that no score weighs, thinly covered events, evidence that no agent cited, and risks that share a cause or a date. An AI step, the Peripheral Scanner, then explains each finding and says whether it matters.',
    ),
    sparse && heading('heading2', 'Sparse dimensions'),
    sparse,
    ...findings,
    findings.length === 0 && paragraph('The Peripheral Scanner has no findings for this run.'),
    raised && heading('heading2', 'Raised by agents outside the dimensions'),
    raised,
  ]);
}
