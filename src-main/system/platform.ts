// Everything that the app decides by operating system.
import { homedir } from 'node:os';
import path from 'node:path';

export interface Platform {
  ollamaProgram: string;
  /** Where its installers put it. An app started from the desktop gets a shorter PATH than a terminal does. */
  ollamaFolders: string[];
  /** Its file in Ollama's releases. Null where there is no build. */
  ollamaArchive: string | null;
  tar: string;
  /** A shell can end a server's whole process group when the app dies. */
  hasProcessGroups: boolean;
  /** Electron gives the app the terminal's input. */
  readsTerminal: boolean;
  hasAppMenu: boolean;
  /** With no keyring, Electron "encrypts" with a password that everyone knows. */
  mayLackKeyring: boolean;
}

interface System {
  name: NodeJS.Platform;
  arch: string;
  home: string;
  env: NodeJS.ProcessEnv;
}

export function platformOf({ name, arch, home, env }: System): Platform {
  const processor = { x64: 'amd64', arm64: 'arm64' }[arch];
  const unix = { ollamaProgram: 'ollama', tar: 'tar', hasProcessGroups: true, readsTerminal: true };
  if (name === 'win32')
    return {
      ollamaProgram: 'ollama.exe',
      ollamaFolders: [path.win32.join(env.LOCALAPPDATA ?? path.win32.join(home, 'AppData/Local'), 'Programs/Ollama')],
      ollamaArchive: processor ? `ollama-windows-${processor}.zip` : null,
      // Under Git Bash the first `tar` is GNU's, which reads no ZIP.
      tar: path.win32.join(env.SystemRoot ?? 'C:/Windows', 'System32/tar.exe'),
      hasProcessGroups: false,
      readsTerminal: false,
      hasAppMenu: false,
      mayLackKeyring: false,
    };
  if (name === 'darwin')
    return {
      ...unix,
      ollamaFolders: [
        '/usr/local/bin',
        '/opt/homebrew/bin',
        ...['/', home].map((folder) => path.posix.join(folder, 'Applications/Ollama.app/Contents/Resources')),
      ],
      ollamaArchive: 'ollama-darwin.tgz',
      hasAppMenu: true,
      mayLackKeyring: false,
    };
  return {
    ...unix,
    ollamaFolders: ['/usr/local/bin'],
    ollamaArchive: name === 'linux' && processor ? `ollama-linux-${processor}.tar.zst` : null,
    hasAppMenu: false,
    mayLackKeyring: true,
  };
}

export const PLATFORM = platformOf({ name: process.platform, arch: process.arch, home: homedir(), env: process.env });
