import { isRunFile } from '@shared/run/file';
import { bridge, progressListeners } from '../state/api';
import { go, openRunFile, useNavigation } from '../state/navigation';
import { noteChange } from '../state/query';
import { toast } from '../state/toasts';

export async function chooseRunFile(): Promise<void> {
  const [file] = await bridge.dialog({ open: 'run' });
  if (file) openRunFile(file);
}

export function droppedFiles(transfer: DataTransfer | null): string[] {
  return [...(transfer?.files ?? [])].map((file) => bridge.pathOf(file));
}

function isOpen(run: string): boolean {
  const { place } = useNavigation.getState();
  return place.screen === 'runs' && place.run === run;
}

export function listenToMain(): void {
  bridge.onNotice((notice) => {
    switch (notice.type) {
      case 'progress':
        return progressListeners.get(notice.ticket)?.(notice);
      case 'changed':
        return noteChange();
      case 'failure':
        return toast(notice.message, 'problem');
      case 'run-ended':
        return isOpen(notice.run) ? undefined : toast(notice.message, 'news', notice.run);
      case 'go':
        return go({ screen: notice.screen });
      case 'new-entity':
        return go({ screen: 'cases', entity: 'new' });
      case 'open-run-file':
        return notice.file === null ? void chooseRunFile() : openRunFile(notice.file);
    }
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const files = droppedFiles(event.dataTransfer);
    if (files.some(isRunFile)) files.filter(isRunFile).forEach(openRunFile);
    else if (files.length > 0 && !event.defaultPrevented)
      toast('To add documents, open an entity and drop them there.');
    if (files.length > 0) event.preventDefault();
  });
}
