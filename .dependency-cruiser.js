/** The folders of `src-main`. Each may import only those before it. */
const FOLDERS = [
  'system',
  'store',
  'models',
  'read',
  'find',
  'plan',
  'ask',
  'score',
  'run',
  'review',
  'publish',
  'portfolio',
  'evaluation',
  'handlers',
  'shell',
  'cli',
];
/** These are entered only through their `index.ts`. */
const STAGES = FOLDERS.slice(FOLDERS.indexOf('read'), FOLDERS.indexOf('publish') + 1);

const within = (/** @type {string[]} */ folders) => `^src-main/(${folders.join('|')})/`;

const rules = [
  ...FOLDERS.slice(0, -1).map((folder, at) => ({
    name: `${folder}-imports-only-earlier-folders`,
    from: { path: within([folder]) },
    to: { path: within(FOLDERS.slice(at + 1)) },
  })),
  ...STAGES.map((stage) => ({
    name: `${stage}-is-entered-by-its-index`,
    from: { pathNot: within([stage]) },
    to: { path: within([stage]), pathNot: `^src-main/${stage}/index\\.ts$` },
  })),
  { name: 'every-folder-has-its-place', from: {}, to: { path: '^src-main/[^/]+/', pathNot: within(FOLDERS) } },
  {
    name: 'window-and-shared-never-import-main',
    from: { path: '^src-(renderer|shared)/' },
    to: { path: '^src-main/' },
  },
  { name: 'shared-never-imports-the-window', from: { path: '^src-(shared|main)/' }, to: { path: '^src-renderer/' } },
  {
    name: 'agent-process-never-reaches-the-store',
    from: { path: '^src-main/models/(agent-process/|providers/[^/]+/chat\\.ts$)' },
    to: { path: '^src-main/store/|better-sqlite3', reachable: true },
  },
  { name: 'no-cycles', from: {}, to: { circular: true } },
  // An import that does not resolve would slip past every other rule.
  { name: 'own-imports-resolve', from: {}, to: { couldNotResolve: true, path: '^(\\.|@shared|@main)' } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: { doNotFollow: { path: 'node_modules' }, tsConfig: { fileName: 'tsconfig.base.json' } },
};
