import { passageTokens } from '@main/models/requests/prompt-text';
import { type SelectionRequest, selectPassages } from '@main/find/selection';
import { sum, upTo } from '@shared/collections';
import { expect, test } from 'vitest';

function documentOf(name: string, texts: string[], form = 'prose') {
  return {
    info: { name, hash: name },
    excerpts: texts.map((text) => ({ text, form, place: '', page: null })),
  } as SelectionRequest['documents'][number];
}

const FILLER = documentOf(
  'filler',
  upTo(300).map((n) => `Staff canteen notice number ${n} about lunch.`),
);
const AGENTS = [
  { id: 'LS', terms: ['deposit run', 'collateral'], room: 120 },
  { id: 'CT', terms: ['ransomware', 'a" OR b NEAR(*'], room: 120 },
];

function select(documents: SelectionRequest['documents'], marks: SelectionRequest['marks'] = []) {
  const { passages, supplements } = selectPassages({
    documents: [FILLER, ...documents],
    marks,
    firstNumber: 1,
    caseText: 'Spreads widen.',
    agents: AGENTS,
  });
  return supplements.map(({ ids }) => ids.map((id) => passages.find((passage) => passage.id === id)!));
}

test('each agent gets what its framework looks for, and no filler', () => {
  const supplements = select([documentOf('report', ['Ransomware hit the servers.', 'Collateral is pledged.'])]);
  expect(supplements.map((own) => own.map(({ text }) => text))).toEqual([
    ['Collateral is pledged.'],
    ['Ransomware hit the servers.'],
  ]);
  expect(select([])).toEqual([[], []]);
});

test('every agent gets each fact before second opinions, keeps room for its own, and never exceeds its room', () => {
  const { supplements, passages, evidence } = selectPassages({
    documents: [
      FILLER,
      documentOf('report', [
        ...upTo(20).map((n) => `Limit ${'abcdefghijklmnopqrst'[n]}x is ${n} million.`),
        'Ransomware hit.',
      ]),
    ],
    marks: [],
    firstNumber: 1,
    caseText: '',
    dimensions: [
      {
        id: 'a',
        name: 'A',
        statement: 'It fails.',
        look_for: [...upTo(20).map((n) => `${'abcdefghijklmnopqrst'[n]}x`), 'moon dust'],
      },
    ],
    agents: AGENTS,
  });
  const [forLiquidity, forCyber] = supplements.map(({ ids }) => passages.filter(({ id }) => ids.includes(id)));
  expect(forLiquidity![0]!.text).toBe('Limit ax is 0 million.');
  expect(forCyber!.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['Limit ax is 0 million.', 'Ransomware hit.']),
  );
  for (const own of [forLiquidity!, forCyber!])
    expect(sum(own.map(passageTokens))).toSatisfy((tokens: number) => tokens > 90 && tokens <= 120);
  expect(evidence[0]!.facts.filter(({ passage }) => passage === null)).toEqual([{ fact: 'moon dust', passage: null }]);
});

test('a long document does not crowd out a short one, and contents and running headers do not win', () => {
  const [chosen] = select([
    documentOf(
      'long',
      upTo(100).map((n) => `Collateral and more collateral, part ${n}.`),
    ),
    documentOf('short', ['The memo says that most of the collateral is already pledged elsewhere.']),
    documentOf('contents', ['Collateral 4 Collateral 9 Deposit run 12'], 'contents'),
    documentOf('header', ['Collateral deposit run'], 'margin'),
  ]);
  expect(new Set(chosen!.map(({ document }) => document))).toEqual(new Set(['long', 'short']));
});

test('pins reach all agents or some, exclusions reach none, and pins that cannot fit are refused', () => {
  const report = documentOf('report', ['For everyone.', 'For cyber only.', 'Collateral and ransomware.']);
  const marks = (
    [
      { kind: 'pin', agents: null },
      { kind: 'pin', agents: ['CT'] },
      { kind: 'exclude' },
    ] as SelectionRequest['marks'][number]['mark'][]
  ).map((mark, index) => ({ document: 'report', index, mark }));
  expect(
    select([report], marks).map((own) => own.filter(({ document }) => document === 'report').map(({ index }) => index)),
  ).toEqual([[0], [0, 1]]);
  expect(() => select([documentOf('report', ['word '.repeat(500)])], marks)).toThrow(/pinned for LS need about/);
});
