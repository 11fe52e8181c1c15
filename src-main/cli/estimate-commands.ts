import path from 'node:path';
import type { RequestInput } from '@shared/contract';
import { GATE } from '@shared/calibration';
import { count, dateTime, sentenceCase } from '@shared/format';
import { decisionSchema } from '@shared/run/entries';
import { scoreRows } from '@shared/scoring';
import { Argument } from 'commander';
import type { Commands } from './command';
import { table } from './terminal';

export function addEstimateCommands({ program, perform }: Commands): void {
  program
    .command('outcome')
    .description('record what happened; void if the scenario never did; clear to take an outcome back')
    .argument('<run>')
    .argument('<dimension>')
    .addArgument(new Argument('<result>').choices(['yes', 'no', 'void', 'clear']))
    .option('--author <name>')
    .option('--note <text>')
    .action(
      (
        run: string,
        dimension: string,
        typed: 'yes' | 'no' | 'void' | 'clear',
        options: { author?: string; note?: string },
      ) =>
        perform(async ({ send }) => {
          const result = typed === 'clear' ? 'cleared' : typed;
          const view = await send('outcomes.record', { run, dimension, result, ...options });
          const use = (await send('outcomes.uses', { run })).find((each) => each.dimension === dimension);
          const done = typed === 'clear' ? 'Cleared the outcome' : `Recorded "${result}"`;
          return {
            json: { ...view, outcome_use: use },
            lines: [`${done} for ${dimension}. Any earlier entry stays on record.`, use?.reason ?? ''],
          };
        }),
    );

  program
    .command('veto')
    .description('uphold or overrule the Supervisor’s veto')
    .argument('<run>')
    .argument('<dimension>')
    .addArgument(new Argument('<decision>').choices(decisionSchema.options))
    .requiredOption('--author <name>')
    .requiredOption('--reason <text>')
    .action(
      (
        run: string,
        dimension: string,
        decision: RequestInput<'vetoes.rule'>['decision'],
        options: { author: string; reason: string },
      ) =>
        perform(async ({ send }) => ({
          json: await send('vetoes.rule', { run, dimension, decision, ...options }),
          lines: [`The veto on ${dimension} is ${decision}.`],
        })),
    );

  program
    .command('calibration')
    .description('show the estimate’s record, outcomes that are due, and vetoes')
    .action(() =>
      perform(async ({ send }) => {
        const report = await send('calibration.get', {});
        const progress = `${report.current?.predictions ?? 0} of ${GATE.predictions} predictions by the current prompts and models have an outcome.`;
        return {
          json: report,
          lines: [
            report.calibrated ? 'Calibrated.' : `Pre-calibration: ${progress}`,
            ...(report.overall ? table(scoreRows(report.overall)) : ['There is no history yet.']),
            ...table(
              report.due.map((due) => ['Outcome due', due.run, due.dimension, `since ${dateTime(due.ended_at)}`]),
            ),
            ...table(report.not_counted.map((each) => ['Not counted', each.run, each.dimension, each.reason])),
            ...table(
              report.vetoes.map(({ run, dimension, veto }) => [
                `Veto ${veto.state}`,
                run,
                dimension,
                sentenceCase(veto.reason),
              ]),
            ),
          ],
        };
      }),
    );

  program
    .command('backtest')
    .description('test the aggregator walk-forward on a history; it trains nothing')
    .argument('<history>', 'a CSV of question,asked_on,resolved_on,agent,score,outcome')
    .action((file: string) =>
      perform(async ({ send }) => {
        const result = await send('calibration.backtest', { file: path.resolve(file) });
        return {
          json: result,
          lines: [`Tested on ${result.tested} of ${count(result.questions, 'question')}.`, ...table(scoreRows(result))],
        };
      }),
    );
}
