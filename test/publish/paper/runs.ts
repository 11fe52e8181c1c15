// Runs that between them reach every part of the paper.
import { insertEntry } from '@main/store/entries';
import { insertRun } from '@main/store/runs';
import { upTo } from '@shared/collections';
import type { Candidate, PassNote } from '@shared/passes';
import type { RunRecord } from '@shared/run/entries';
import { type Laptop, databaseOf } from '../../support/app';
import {
  AGENT_NAMES,
  MODEL,
  type ScoreTable,
  addNote,
  addReply,
  assessTask,
  caseOf,
  misquoted,
  quoted,
  recordOf,
} from '../../support/records';

const AGENTS = Object.keys(AGENT_NAMES);

export function store(laptop: Laptop, record: RunRecord): string {
  const db = databaseOf(laptop);
  insertRun(db, record, { entity_id: null, hosts: null }, 'partial');
  for (const entry of record.entries) insertEntry(db, record.inputs.id, entry);
  return record.inputs.id;
}

function crux(dimension: string, text: string, low: string[], high: string[]): PassNote {
  return {
    kind: 'synthesis',
    dimension,
    crux: text,
    watch_for: ['The central bank’s first statement', 'Repo haircuts on home bonds'],
    low: { agents: low, steps: ['Spreads widen', 'The central bank buys bonds', 'Collateral values recover'] },
    high: { agents: high, steps: ['Spreads widen', 'Collateral loses value', 'Funding costs force sales'] },
  };
}

function challenge(dimension: string, assumption: string): PassNote {
  return {
    kind: 'challenge',
    dimension,
    target: 'low',
    agents: ['ME', 'RC'],
    assumption,
    strength: 'strong',
    evidence_for: { summary: 'Collateral is already in place.', evidence: [quoted('p3')] },
    evidence_against: { summary: 'Aid now needs a programme first.', evidence: [] },
  };
}

function candidate(id: string, title: string): Candidate {
  const basis = 'It ranks among the passages most relevant to the case, and no agent cited it.';
  return { id, kind: 'uncited_evidence', title, basis, agents: [], passages: ['p3'], risks: [], window: null };
}

/** Every category, a failure, a veto, repeats, sensitivity and a full review. */
export function typicalRun(): RunRecord {
  const backstop = { name: 'The backstop caps the spiral', steps: ['Spreads widen', 'The central bank buys bonds'] };
  const scores: ScoreTable = {
    liquidity: {
      ME: { score: 42, mechanism: backstop, evidence: [quoted('p3')], precedent: 'The euro area in 2012' },
      RC: { score: 46, mechanism: backstop, evidence: [misquoted('The buffer is ample in every scenario.')] },
      SR: [71, 68, 74],
      LS: 75,
      FC: [78, 80, 75],
    },
    deposits: { ME: 18, RC: 22, LS: 27, CT: 64 },
    capital: { RC: 30, ME: 38, SR: 44, FC: 49 },
    processor: { RC: 81, SR: 82, CT: 85, SC: 86, OR: 88 },
    transition: { CL: 35 },
  };
  const base = caseOf([]);
  const record = recordOf(scores, {
    agents: AGENTS,
    failures: { EM: { state: 'timed_out', cause: 'No reply within 600 seconds.' } },
    candidates: [candidate('c1', 'annual-report.pdf, page 12')],
    inputs: {
      case: {
        ...base,
        scenario: {
          ...base.scenario,
          parameters: [{ name: 'backstop delay', unit: 'days', base: 3, low: 1, high: 30 }],
        },
        dimensions: [
          {
            id: 'liquidity',
            name: 'Liquidity stress',
            statement: 'Liquidity coverage falls below 100%.',
            reference: { score: 10, source: 'Treasury’s model' },
          },
          { id: 'deposits', name: 'Deposit flight', statement: 'Over 10% of deposits leave in a week.' },
          { id: 'capital', name: 'Capital breach', statement: 'CET1 falls below 10.5%.' },
          { id: 'processor', name: 'Payment processor', statement: 'It fails with no substitute within a day.' },
          { id: 'transition', name: 'Transition losses', statement: 'Impairments double.' },
        ],
      },
    },
    passes: {
      synthesis: [
        crux(
          'liquidity',
          'Will the central bank step in within days, as the low camp assumes?',
          ['ME', 'RC'],
          ['SR', 'LS', 'FC'],
        ),
        crux(
          'deposits',
          'Can a rumour move insured savers faster than the bank can answer it?',
          ['ME', 'RC', 'LS'],
          ['CT'],
        ),
      ],
      red_team: [challenge('liquidity', 'The backstop arrives in 72 hours.')],
      scanner: [
        {
          kind: 'finding',
          candidate: 'c1',
          explanation: 'Nobody asked how much of the collateral is free.',
          evidence: [quoted('p3')],
          material: true,
        },
      ],
      supervisor: [
        { kind: 'supervision', dimension: 'capital', explanation: 'Four agents lean towards no breach.', veto: null },
        {
          kind: 'supervision',
          dimension: 'processor',
          explanation: 'Five agents put it near 85%.',
          veto: { reason: 'insufficient_evidence', grounds: 'No source describes the contract.', evidence: [] },
        },
      ],
    },
  });
  for (const [end, score] of [
    ['low', 35],
    ['high', 73],
  ] as const) {
    const moved = { ...scores, liquidity: { ...scores.liquidity, ME: score } };
    for (const agent of AGENTS) addReply(record, assessTask(agent, { variant: { parameter: 0, end } }), moved);
  }
  addNote(record, 'Treasury', {
    type: 'estimate',
    dimension: 'liquidity',
    score: 70,
    blind: true,
    text: 'Part of that collateral is already pledged.',
  });
  addNote(record, 'Compliance', {
    type: 'side',
    dimension: 'deposits',
    camp: 'low',
    text: 'Most balances are insured.',
  });
  addNote(record, 'Risk', {
    type: 'recommendation',
    text: 'Enlarge the buffer by €1.5bn, in assets other than home sovereign bonds.',
  });
  addNote(record, 'Risk Committee', { type: 'decision', text: 'Approved, in two steps.' });
  addNote(record, 'Finance', { type: 'dissent', text: 'The cost of carry outweighs the benefit.' });
  addNote(record, 'Risk', {
    type: 'action',
    text: 'Report how much collateral is unencumbered.',
    owner: 'Treasury',
    due: '2027-03-31',
  });
  return record;
}

/** Every agent scores every dimension with a weak model, and `text` stands wherever a person or a model can write. */
export function crowdedRun(dimensions: number, text: string): RunRecord {
  const ids = upTo(dimensions).map((index) => `d${index}`);
  const reasoning = { mechanism: { name: text, steps: [text] }, assumptions: [], evidence: [misquoted(text)] };
  const row = (index: number): ScoreTable[string] =>
    Object.fromEntries(
      AGENTS.slice(0, index % 7 === 6 ? 2 : undefined).map((agent, seat) => {
        const score = ((index * 13) % 40) + ((seat * 17) % ([61, 20, 8][index % 3] ?? 1));
        return [agent, seat === 0 ? { score, ...reasoning } : score];
      }),
    );
  const record = recordOf(Object.fromEntries(ids.map((id, index) => [id, row(index)])), {
    agents: AGENTS,
    failures: { ST: { state: 'failed', cause: text } },
    candidates: upTo(8).map((index) => candidate(`c${index}`, text)),
    inputs: {
      model: { ...MODEL, billions: 0.135, warnings: [text] },
      case: {
        title: text,
        entity: {
          name: text,
          overview: text,
          as_of: '2026-12-31',
          figures: [{ id: 'cash', name: text, value: 100, unit: text }],
        },
        scenario: {
          brief: text,
          question: text,
          horizon_days: 90,
          parameters: [{ id: 'loss', name: text, base: 20, low: 0, high: 99 }],
        },
        dimensions: ids.map((id) => ({
          id,
          name: text,
          statement: text,
          reference: { score: 100, source: text },
          test: {
            name: text,
            today: 'cash',
            stressed: 'cash - loss',
            after_actions: 'cash',
            unit: text,
            breach_below: 1e12,
          },
        })),
      },
      previous: {
        run: crypto.randomUUID(),
        created_at: '2026-12-01T09:00:00Z',
        as_of: '2026-09-30',
        classification: text,
        changes: { headroom: [text, text], key_figures: [text, text], register: [text], scenario: [text] },
        method_changed: true,
        kept_figures: [text],
        dimensions: ids.map((id) => ({
          id,
          statement: text,
          range: { min: 0, max: 1 },
          open_dispute: { name: text, crux: text },
        })),
        actions: [{ id: crypto.randomUUID(), text, owner: text, due: '2027-01-31' }],
        indicators: [{ id: crypto.randomUUID(), name: text, figure: 'cash', trips: 'below', threshold: 200 }],
      },
      evidence: ids.map((dimension) => ({ dimension, passages: [], facts: [{ fact: text, passage: null }] })),
    },
    passes: {
      synthesis: ids.filter((_, index) => index % 3 === 0).map((id) => crux(id, text, ['GP'], ['ME'])),
      red_team: [challenge('d0', text)],
    },
  });
  for (const dimension of ids.slice(0, 6)) {
    addNote(record, text, { type: 'estimate', dimension, score: 50, text });
    for (const type of ['recommendation', 'decision', 'dissent'] as const) addNote(record, text, { type, text });
    addNote(record, text, { type: 'action', text, owner: text, due: '2027-03-31' });
  }
  return record;
}

/** Two agents answered, with no real quotation. Every pass failed and nobody has reviewed it. */
export function failedRun(): RunRecord {
  const failed = { failed: 'The reply was not valid JSON after 3 attempts.' };
  const evidence = [{ ...misquoted('the the the bank of the bank'), where: null, page: null }];
  return recordOf(
    {
      liquidity: { GP: { score: 0, evidence }, ME: { score: 100, evidence: [] } },
      capital: { GP: { score: 50, evidence } },
      payments: {},
    },
    {
      agents: AGENTS,
      failures: Object.fromEntries(
        AGENTS.slice(2).map((id, index) => [
          id,
          index % 3
            ? { state: 'failed', cause: failed.failed }
            : { state: 'timed_out', cause: 'No reply within 600 seconds.' },
        ]),
      ),
      inputs: { model: { ...MODEL, name: 'tiny-model:135m', billions: 0.135 } },
      passes: { synthesis: failed, red_team: failed, scanner: failed, supervisor: failed },
    },
  );
}
