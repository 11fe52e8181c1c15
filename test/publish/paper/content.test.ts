import { paperOf } from '@main/publish/paper/content/paper';
import { wholeSentences } from '@main/publish/paper/content/whole';
import { paperHtml } from '@main/publish/paper/formats/html';
import { TEXT_HEIGHT } from '@main/publish/paper/layout';
import { heightOf } from '@main/publish/paper/measure';
import { sum, upTo } from '@shared/collections';
import type { RunRecord } from '@shared/run/entries';
import { latestRevision } from '@shared/run/revisions';
import type { RunView } from '@shared/run/view';
import { describe, expect, test } from 'vitest';
import {
  AGENT_NAMES,
  MODEL,
  addEntry,
  addNote,
  addRevision,
  caseOf,
  misquoted,
  quoted,
  recordOf,
  viewOf,
} from '../../support/records';
import { linesOf } from './reading';
import { crowdedRun, failedRun, typicalRun } from './runs';

function textOf(run: RunView): { front: string; annex: string } {
  const { parts } = paperOf(run);
  return { front: linesOf(parts.slice(0, 2).flat()).join('\n'), annex: linesOf(parts.slice(2).flat()).join('\n') };
}

function amend(record: RunRecord, note: string, author: string, text: string | null): void {
  addEntry(record, { kind: 'amendment', author, revision: null, note, replaces: [], text });
}

const typical = viewOf(typicalRun(), 'partial');
const typicalText = textOf(typical);
const failed = viewOf(failedRun(), 'partial');

describe('the front', () => {
  test.each([
    'Should we enlarge the liquidity buffer?',
    'BOARD PAPER · CONFIDENTIAL',
    'Example Bank · Version 1: a draft, not signed off.',
    'Most exposed: Payment processor (all 5 say 81–88).',
    'The low camp, of 2 agents (Macroeconomics and monetary policy; Regulation and compliance), scores it 42–46.',
    'The crux (written by AI): Will the central bank step in within days, as the low camp assumes?',
    'The in-house score (Treasury’s model) is 10, which is below every agent’s.',
    ' agents cite: “',
    'All the agents use one AI model',
    '1 score has no quotation that was found in the sources.',
    'Strong challenge, unverified (written by AI): The low camp assumes: “The backstop arrives in 72 hours.” Against that: Aid now needs a programme first.',
    'Transition losses was scored by only 1 agent.',
    'A blind spot (written by AI): Nobody asked how much of the collateral is free.',
    'Treasury estimates 70 (blind).',
    'Recommendation: Enlarge the buffer by €1.5bn',
    'Decision: Approved, in two steps.',
    'Finance dissents: The cost of carry outweighs the benefit.',
    'Report how much collateral is unencumbered.\nTreasury\n31 March 2027',
    '1 agent (Emerging markets and FX) failed or timed out.',
  ])('says %j', (expected) => {
    expect(typicalText.front).toContain(expected);
  });

  test.each([
    ['100 dimensions', 100, 'A plain sentence about the bank.'],
    ['long prose', 20, 'The bank is a bank that has the risk of the bank. '.repeat(100)],
    ['an unbroken string', 20, 'W'.repeat(3000)],
    ['wide words on many lines', 20, 'MMMM\nWWWWWWWWW mmmmmmmmmm '.repeat(60)],
    ['Chinese', 20, '流动性风险'.repeat(300)],
  ])('stays two pages with %s, and the annex has the rest', (_name, dimensions, text) => {
    const run = viewOf(crowdedRun(dimensions, text));
    const { parts } = paperOf(run);
    for (const page of parts.slice(0, 2)) expect(sum(page.map(heightOf))).toBeLessThan(TEXT_HEIGHT);
    expect(linesOf(parts[1] ?? []).join('\n')).toMatch(/\d+ more disputes.* in Annex C/);
    expect(linesOf(parts.slice(0, 2).flat()).join()).not.toContain('…');
    const annex = parts[2] ?? [];
    expect(annex.filter(({ kind }) => kind === 'picture')).toHaveLength(dimensions);
    expect(linesOf(annex)).toContain(`Crux: ${text}`);
  });

  test('gives the failures one line, so that the other caveats keep their place', () => {
    const { front } = textOf(failed);
    expect(front).toMatch(/12 agents.* failed or timed out\. The Synthesis pass failed\./);
    expect(front).toContain('Each agent was asked only once');
    expect(linesOf(paperOf(failed).parts[0] ?? []).join()).toContain('not to decide anything');
  });

  test('says why a dispute has no crux, and does not pass off silence as agreement', () => {
    const scores = { liquidity: { ME: 10, RC: 20, FC: 90 } };
    const noCrux = viewOf(recordOf(scores, { passes: { synthesis: { failed: 'No reply.' } } }));
    expect(textOf(noCrux).front).toContain('No crux: the Synthesis pass failed.');
    expect(textOf(viewOf(recordOf({ liquidity: { ME: 10 } }))).front).toContain('Too few agents scored');
  });

  test('names no blind spot by a file, and leaves the caveats about the machinery to the annex', () => {
    expect(typicalText.front).not.toMatch(/annual-report\.pdf, page|calibration/);
  });

  test('gives each camp’s reasoning, in the analyst’s words where they replaced the model’s', () => {
    const record = typicalRun();
    const [revision, subject] = [latestRevision(record)!.id, { type: 'reasoning', id: 'low/deposits' } as const];
    addEntry(record, { kind: 'paper_text', author: 'Risk', revision, subject, text: 'Savers are insured.' });
    const { front, annex } = textOf(viewOf(record));
    expect(front).toContain('scores it 18–27. Why (in the words of Risk): Savers are insured.');
    expect(front).toContain('scores it 64. Why (written by AI): Spreads widen. Collateral loses value.');
    expect(annex).toMatch(/Savers are insured\. \(Risk, .*\)\nSpreads widen\. The central bank buys bonds\./);
  });

  test('is written even when no agent has answered', () => {
    const record = { ...typicalRun(), entries: [] };
    const { front, annex } = textOf(viewOf(record, 'interrupted'));
    expect(front).toContain('0 of 14 agents answered');
    expect(annex).toContain('gave no answer: not finished.');
    expect(front + annex).not.toMatch(/undefined|NaN|null|\[object/);
  });
});

test('page two has one of each kind of change to the register, and a blind spot only once', () => {
  const record = crowdedRun(1, 'Short.');
  const plans = upTo(30).map((index) => `Provider ${index}: exit plan changed from no to yes.`);
  record.inputs.previous!.changes.register = [...plans, 'Contract C1: notice in days changed from 14 to 180.'];
  const run = viewOf(record);
  const note = typical.findings[0]!.note;
  const { front } = textOf({ ...run, findings: run.findings.map((finding) => ({ ...finding, note })) });
  expect(front).toContain('notice in days changed from 14 to 180');
  expect(front.match(/Nobody asked how much/g)).toHaveLength(1);
});

describe('a test on page one', () => {
  const frontWith = (test: object): string => {
    const assessed = caseOf(['risk', 'capital']);
    assessed.scenario.parameters = ['fall', 'flight'].map((id) => ({ id, name: id, base: 2, low: 0, high: 6 }));
    assessed.dimensions[0]!.test = { name: 'Loss', stressed: 'fall + flight', ...test };
    return textOf(viewOf(recordOf({ risk: { ME: 60, LS: 62, FC: 64 }, capital: {} }, { inputs: { case: assessed } })))
      .front;
  };

  test.each([
    [{ breach_above: 7 }, '“Loss” stays within its limit in this scenario. It breaks when “fall” reaches 5;'],
    [{ breach_above: 10 }, 'only if assumptions worsen together. With “fall” at 6 and “flight” at 6, it is 12.'],
    [
      { breach_above: 12 },
      'No single assumption breaks it within its range. The AI agents see it otherwise: they score the event 60–64',
    ],
    [{ breach_above: 3 }, 'breaches its limit in this scenario. It would just hold if “fall” were 1;'],
    [{ breach_above: 3, after_actions: '1', response: 'It sells a branch' }, 'After actions: It sells a branch.'],
    [{ breach_above: 3, after_actions: '1' }, 'After actions: The case does not say what management does.'],
    [{ breach_above: 3 }, 'Not covered by the arithmetic: Capital.'],
  ])('%j says %j', (test, expected) => {
    expect(frontWith(test)).toContain(expected);
  });
});

describe('the annex', () => {
  test.each([typical, failed])('has every caveat and every position (%#)', (run) => {
    const { annex } = textOf(run);
    for (const caveat of run.caveats)
      expect(annex).toContain(caveat.replace(/^[A-Z]{2} /, (id) => `${AGENT_NAMES[id.trim()]} `));
    for (const { agent, score, low, high } of run.map.flatMap((row) => row.positions))
      expect(annex).toContain(`${AGENT_NAMES[agent]}: ${score} (${low}–${high})`);
  });

  test.each([
    'Verified: annual-report.pdf, page 84',
    '“The buffer is ample in every scenario.” ✗\u00a0Not found in the source (attributed to',
    'Precedent, from the model’s memory: The euro area in 2012',
    'cannot assess: Outside my framework.',
    'Emerging markets and FX gave no answer: timed out.',
    'Aid now needs a programme first.',
    'Liquidity stress\nMacroeconomics and monetary policy\n35\n42\n73\n38',
    'Beyond noise (p =',
    'Estimate 40% (pre-calibration)',
    'Contested, so no estimate is shown: Deposit flight (18–64); Liquidity stress (42–78)',
    'Supervisor, written by AI: Four agents lean towards no breach.',
    'Its grounds, written by AI: No source describes the contract.',
    'every model that read it ran on the computer that made the run',
  ])('says %j', (expected) => {
    expect(typicalText.annex).toContain(expected);
  });

  test('prints a quotation once in a dimension, and each position points to its own', () => {
    const invented = misquoted('The buffer is ample.');
    const liquidity = {
      ME: { score: 10, evidence: [quoted('p4'), quoted('p3'), quoted('p4')] },
      RC: { score: 12, evidence: [invented, quoted('p4')] },
      LS: { score: 14, evidence: [{ ...quoted('p4'), verified: false }] },
      FC: { score: 16, evidence: [] },
    };
    const { annex } = textOf(viewOf(recordOf({ liquidity, capital: { ME: { score: 50, evidence: [invented] } } })));
    expect(annex.match(/(?<=days 0 to 30\. ).*(?= Reasoning: Sovereign-bank loop)/g)).toEqual([
      'Cites [1] and [2].',
      'Cites [3] and [1]. Not verified: [3].',
      'Cites [4]. Not verified: [4].',
      'No evidence cited.',
      'Cites [1]. Not verified: [1].',
    ]);
    expect(annex.match(/^\[\d\] “\w+ \w+|[✓✗]/gm)?.join(' ')).toBe(
      '[1] “Home sovereign ✓ [2] “Eligible collateral ✓ [3] “The buffer ✗ [4] “Home sovereign ✗ [1] “The buffer ✗',
    );
  });

  test('a check points to its quotations by the dimension’s numbers, not the agent’s own order', () => {
    const asked = { kind: 'question', question: 'Is it pledged?', finding: '' } as const;
    const checks = [
      { kind: 'fact', question: '', finding: '', answer: 'danger', evidence: [1] },
      { ...asked, answer: 'yes', evidence: [0] },
      { ...asked, answer: 'not stated', evidence: [] },
    ];
    const liquidity = { ME: 10, RC: { score: 12, evidence: [quoted('p3'), quoted('p4')], checks } };
    expect(textOf(viewOf(recordOf({ liquidity }))).annex).toContain(
      'Read as a danger: [1].\nChecked: Is it pledged? Yes. From [2].\nChecked: Is it pledged? Not stated.',
    );
  });

  test('keeps an agent’s reasoning on its own line, with one stop after each part', () => {
    const mechanism = { name: 'A run.', steps: ['Savers leave\nProbe: none', 'Cash runs out.'] };
    const position = { score: 10, mechanism, assumptions: ['No help', 'No buyer'], depends_on: ['“Will it last?”'] };
    expect(textOf(viewOf(recordOf({ liquidity: { ME: position } }))).annex).toContain(
      'Reasoning: A run: Savers leave Probe: none → Cash runs out. Assumes: No help; No buyer. Depends on: “Will it last?”\n',
    );
  });

  test('names together the agents for whom a dimension is outside their field', () => {
    const run = viewOf(recordOf({ liquidity: { ME: 10 } }, { agents: ['ME', 'AI', 'CL', 'RT'] }));
    for (const each of run.map[0]!.cannot_assess.filter(({ agent }) => agent !== 'RT'))
      Object.assign(each, { ground: 'outside_field', reason: `Outside its field, ${AGENT_NAMES[each.agent]}.` });
    expect(textOf(run).annex).toContain(
      'AI developments; Climate and ESG cannot assess: It is outside their fields.\nRed Team cannot assess: Outside my',
    );
  });

  test('keeps a vetoed figure out until a person overrules the veto', () => {
    const record = typicalRun();
    const vetoed = textOf(viewOf(record));
    expect(vetoed.annex).toContain('Veto, waiting for a ruling: Insufficient evidence.');
    expect(vetoed.front + vetoed.annex).not.toContain('85%');

    const revision = latestRevision(record)?.id ?? '';
    addEntry(record, {
      kind: 'ruling',
      revision,
      dimension: 'processor',
      decision: 'overruled',
      author: 'Risk',
      reason: 'We have read the contract.',
    });
    const { annex } = textOf(viewOf(record));
    expect(annex).toContain('Estimate 85% (pre-calibration)');
    expect(annex).toContain('We have read the contract.');
  });

  test('says when evidence went to a remote model', () => {
    const inputs = { model: { ...MODEL, remote: true }, case: caseOf(['liquidity']) };
    expect(textOf(viewOf(recordOf({ liquidity: { ME: 10 } }, { inputs }))).annex).toContain(`sent to ${MODEL.name}`);
  });
});

test('agents go by their names in the text and the pictures, and their letters stand only in the key', () => {
  const record = typicalRun();
  const basis = 'It is relevant, and ME and LS had it and did not cite it.';
  Object.assign(latestRevision(record)!.candidates[0]!, { agents: ['ME', 'LS'], basis });
  addNote(record, 'Risk', { type: 'comment', dimension: 'capital', agent: 'RC', text: 'Too low.' });
  const text = paperHtml(paperOf(viewOf(record, 'partial')));
  expect(text).toContain('and Macroeconomics and monetary policy; Liquidity stress had it');
  const letters = Object.keys(AGENT_NAMES).filter((id) => id !== 'AI');
  expect(text.match(new RegExp(`.?\\b(${letters.join('|')})\\b.?`, 'g'))).toEqual(letters.map((id) => `(${id})`));
});

describe('review notes', () => {
  test('a withdrawn note gives neither its words nor its figure', () => {
    const record = typicalRun();
    amend(
      record,
      addNote(record, 'Audit', { type: 'estimate', dimension: 'capital', score: 97, text: 'Hasty.' }),
      'Audit',
      null,
    );
    const { front, annex } = textOf(viewOf(record));
    expect(annex).toContain('Withdrawn by Audit');
    expect(front + annex).not.toMatch(/Hasty|stimates 97/);
  });

  test('conflicting edits both stand, and a note on another revision is marked', () => {
    const record = typicalRun();
    const note = addNote(record, 'Risk', { type: 'recommendation', text: 'Wait.' });
    amend(record, note, 'Risk', 'Wait a month.');
    amend(record, note, 'Treasury', 'Wait a week.');
    addRevision(record);
    const { front, annex } = textOf(viewOf(record));
    expect(front).toMatch(
      /Recommendation: Wait a month\. \(Risk.*on another revision of the map, has conflicting edits.*Edited by Treasury, in conflict: Wait a week\./,
    );
    expect(annex).toMatch(/Edited by Risk.*Wait a month\.\nEdited by Treasury.*Wait a week\./);
  });
});

test('only whole sentences are kept, and an abbreviation ends none', () => {
  const text = 'Raise it by 1,500.25\n million. Buy U.S. Treasury bills with all of the proceeds.';
  expect(wholeSentences(text, 22)).toBe('Raise it by 1,500.25 million.');
  expect(wholeSentences(text, 8)).toBe('');
  expect(wholeSentences('It runs dry. Cash is short. No: EUR 900 million against EUR 40 million.', 18)).toBe(
    'It runs dry.',
  );
});

test('the first dispute that has no room for its camps still has its crux', () => {
  const { front } = textOf(viewOf(crowdedRun(20, 'Short.')));
  expect(front).toMatch(/ is also disputed, with scores of \d+–\d+\. The crux/);
});
