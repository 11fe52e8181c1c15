import type { DragEvent, ReactNode } from 'react';
import { droppedFiles } from '../shell/notices';
import { bridge } from '../state/api';
import { toast } from '../state/toasts';

export function FolderDrop({
  onFolder,
  children,
}: {
  onFolder: (folder: string) => void;
  children: ReactNode;
}): ReactNode {
  const take = ([folder, other]: string[]): void => {
    if (other) toast('Drop the one folder that holds them all.');
    else if (folder) onFolder(folder);
  };
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    take(droppedFiles(event.dataTransfer));
  };
  return (
    <button className="drop-zone" onDrop={onDrop} onClick={() => void bridge.dialog({ open: 'folder' }).then(take)}>
      {children}
    </button>
  );
}
