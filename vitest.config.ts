import path from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Slowest first. One that started last would leave a core idle while it ends. */
const SLOW_FILES = [
  'providers/real-',
  'privacy/nothing-leaves',
  'e2e/analyst',
  'runs/faults',
  'durability/kills',
  'runs/run',
  'evaluation/evaluate',
  'e2e/',
];

/** Pure tests, which start no app, no window and no server. */
const QUICK = [
  'shared/{map,quotes,table-text,find-typed,model-advice}',
  'figures/{quantities,ratios,verify}',
  'pathways/{scoring,kept}',
  'agents/{replies,request-wording}',
  'choose/selection',
  'runs/{passes,scanner}',
  'estimate/scoring',
  'quarter/{successor,follow-register}',
  'register/list',
  'publish/{merge,compare,authorship}',
  'read/readers/{field,tables,text,xlsx}',
  'platform',
];

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      [...SLOW_FILES, ''].findIndex((name) => moduleId.includes(`/test/${name}`));
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

// The mode picks the files: `test`, `quick`, `bench`, `install`, `guide` for the guide's pictures, or `traced` for those that the privacy proof runs in a namespace.
export default defineConfig(({ mode }) => ({
  resolve: {
    alias: {
      '@shared': path.resolve('src-shared'),
      '@main': path.resolve('src-main'),
      electron: path.resolve('test/support/no-electron.ts'),
    },
  },
  test: {
    include: mode === 'quick' ? QUICK.map((name) => `test/${name}.test.ts`) : [`test/**/*.${mode}.ts`],
    // Tests often wait for a server or a deadline, so two cores stay busy only with three files at once.
    maxWorkers: { test: 3, quick: 2 }[mode] ?? 1,
    // Loading the source once for each worker, and not for each file, saves about a minute.
    isolate: false,
    unstubEnvs: true,
    sequence: { sequencer: SlowFirst },
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 90_000 } },
  },
}));
