import { SCREENS } from '@shared/bridge';
import { sentenceCase } from '@shared/format';
import { type BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import { notify } from './ipc';
import { PLATFORM } from '../system/platform';

export function installMenu(window: BrowserWindow): void {
  const go = SCREENS.map((screen, index) => ({
    label: sentenceCase(screen),
    accelerator: `CmdOrCtrl+${index + 1}`,
    click: () => notify(window, { type: 'go', screen }),
  }));
  const create = {
    label: 'New entity',
    accelerator: 'CmdOrCtrl+N',
    click: () => notify(window, { type: 'new-entity' }),
  };
  const open = {
    label: 'Open a run file…',
    accelerator: 'CmdOrCtrl+O',
    click: () => notify(window, { type: 'open-run-file', file: null }),
  };
  const template: MenuItemConstructorOptions[] = [
    ...(PLATFORM.hasAppMenu ? [{ role: 'appMenu' as const }] : []),
    { label: '&File', submenu: [create, open, { type: 'separator' }, { role: 'quit' }] },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        ...go,
        { type: 'separator' },
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'help', submenu: [{ role: 'about' }] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
