import path from 'node:path';
import { RESULT_COLUMNS, breaksInWords, headroomInWords, resultCells } from '@shared/arithmetic/wording';
import type { Responses } from '@shared/contract';
import { WHAT_MISSING_MEANS, factName } from '@shared/evidence';
import { figureInWords, ownDayInWords } from '@shared/figures/sentences';
import { checkInWords, sourceInWords } from '@shared/figures/verify';
import { count } from '@shared/format';
import { askInWords, toAskFor } from '@shared/run/grounds';
import type { Commands } from './command';
import { indented, oneLine, section, table } from './terminal';
import type { Setting } from '@shared/pathways/changes';
import { settingOption } from './what-if-commands';

function evidenceText({ case: assessed, dimensions }: Responses['evidence.ofFile'], whole: boolean): string[] {
  const named = dimensions.map((each, at) => ({ ...each, name: assessed.dimensions[at]?.name ?? each.id }));
  const asks = toAskFor(named).map(askInWords);
  return [
    oneLine(`${assessed.title} · ${assessed.entity.name}`),
    ...named.flatMap(({ id, name, facts, passages }) =>
      section(oneLine(`${name} (${id}): ${count(passages.length, 'passage')}`), [
        ...indented([facts.length === 0 && 'It has no look_for, so it was searched by its statement.']),
        ...facts.flatMap(({ fact, best }) => [
          ...indented([`${best ? '✓' : '✕'} ${factName(fact)}: ${best?.where ?? 'missing'}`]),
          ...indented(best?.piece.form === 'table' ? best.piece.text.split('\n') : [best?.piece.text], 3),
        ]),
        ...(whole || facts.length === 0 ? passages : []).flatMap((passage) => [
          ...indented([`[${passage.id}] ${passage.where}`]),
          ...indented(whole ? passage.text.split('\n') : [], 3),
        ]),
      ]),
    ),
    ...section('TO ASK FOR', asks.length > 0 ? indented([...asks, WHAT_MISSING_MEANS]) : []),
  ];
}

function stressText({ case: assessed, figures, tests }: Responses['stress.ofFile']): string[] {
  const nameOf = (dimension: string): string =>
    assessed.dimensions.find(({ id }) => id === dimension)?.name ?? dimension;
  const results = tests.map((test) => [nameOf(test.dimension), ...resultCells(test), headroomInWords(test)]);
  const sourced = (assessed.entity.figures ?? []).map((figure, at) => [
    figure.id,
    figure.name,
    figureInWords(figure) + ownDayInWords(figure, assessed.entity.as_of),
    [sourceInWords(figure), checkInWords(figures[at] ?? { verified: null, problem: null })].filter(Boolean).join(': '),
  ]);
  const inset = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  return [
    oneLine(`${assessed.title} · ${assessed.entity.name}`),
    '',
    ...(tests.length > 0 ? table([['Dimension', ...RESULT_COLUMNS, ''], ...results]) : ['No dimension has a test.']),
    ...section(
      'BREAKING POINTS (each parameter alone, the others at base)',
      tests
        .filter(({ breaks_at }) => breaks_at.length > 0)
        .flatMap((test) => [...indented([nameOf(test.dimension)]), ...indented(breaksInWords(test, assessed), 2)]),
    ),
    ...section(`KEY FIGURES${assessed.entity.as_of ? ` as of ${assessed.entity.as_of}` : ''}`, inset(table(sourced))),
  ];
}

export function addCaseCommands({ program, perform }: Commands): void {
  program
    .command('evidence')
    .description('show what each dimension would be given, and what is missing, with no model')
    .argument('<case>', 'a YAML or JSON case file')
    .option('--passages', 'print every passage whole')
    .action((file: string, options: { passages?: boolean }) =>
      perform(async ({ send }) => {
        const found = await send('evidence.ofFile', { file: path.resolve(file) });
        const dimensions = found.dimensions.map(({ facts, ...dimension }) => ({
          ...dimension,
          facts: facts.map(({ fact, passage }) => ({ fact, passage })),
        }));
        return { json: { dimensions }, lines: evidenceText(found, Boolean(options.passages)) };
      }),
    );

  program
    .command('stress')
    .description('work out a case’s tests and their breaking points, with no model')
    .argument('<case>', 'a YAML or JSON case file')
    .option('--set <id=value...>', 'another value for a parameter or a key figure', settingOption)
    .action((file: string, { set }: { set?: Setting[] }) =>
      perform(async ({ send }) => {
        const worked = await send('stress.ofFile', { file: path.resolve(file), settings: set });
        const figures = worked.figures.map(({ id, verified, problem }) => ({ id, verified, problem }));
        return { json: { figures, tests: worked.tests }, lines: stressText(worked) };
      }),
    );
}
