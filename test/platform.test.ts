import { readFileSync } from 'node:fs';
import { platformOf } from '@main/system/platform';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { downloadEnvironment } from '../scripts/setup/electron.js';

test('macOS finds Ollama inside its app, wherever that was put', () => {
  expect(platformOf({ name: 'darwin', arch: 'arm64', home: '/Users/a', env: {} })).toMatchObject({
    ollamaFolders: expect.arrayContaining([
      '/Applications/Ollama.app/Contents/Resources',
      '/Users/a/Applications/Ollama.app/Contents/Resources',
    ]),
    ollamaArchive: 'ollama-darwin.tgz',
    hasAppMenu: true,
    mayLackKeyring: false,
  });
});

test('Windows uses its own tar, and neither a shell nor the terminal', () => {
  const env = { SystemRoot: 'D:\\Win', LOCALAPPDATA: 'D:\\a\\Local' };
  expect(platformOf({ name: 'win32', arch: 'x64', home: 'D:\\a', env })).toMatchObject({
    ollamaProgram: 'ollama.exe',
    ollamaFolders: ['D:\\a\\Local\\Programs\\Ollama'],
    ollamaArchive: 'ollama-windows-amd64.zip',
    tar: 'D:\\Win\\System32\\tar.exe',
    hasProcessGroups: false,
    readsTerminal: false,
  });
});

test.each([
  ['x64', 'ollama-linux-amd64.tar.zst'],
  ['arm64', 'ollama-linux-arm64.tar.zst'],
  ['riscv64', null],
])('Linux on %s fetches %s', (arch, ollamaArchive) => {
  expect(platformOf({ name: 'linux', arch, home: '/home/a', env: {} })).toMatchObject({
    ollamaArchive,
    mayLackKeyring: true,
  });
});

test('a package with flipped fuses is signed again, or Apple silicon would refuse it', () => {
  const { electronFuses } = parse(readFileSync('scripts/packaging/electron-builder.yml', 'utf8'));
  expect(electronFuses.resetAdHocDarwinSignature).toBe(true);
});

test('Electron’s download is told to use a proxy only when there is one', () => {
  expect(downloadEnvironment({ HTTPS_PROXY: 'http://proxy.invalid' }).ELECTRON_GET_USE_PROXY).toBe('1');
  expect(downloadEnvironment({})).toEqual({});
});
