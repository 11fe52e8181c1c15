// macOS names a double-clicked file in an event instead of an argument, and may do so before there is a window.
import { app } from 'electron';

const opener = Promise.withResolvers<(file: string) => void>();

export function catchOpenedFiles(): void {
  app.on('open-file', (event, file) => {
    event.preventDefault();
    void opener.promise.then((open) => open(file));
  });
}

export const handOpenedFilesTo = opener.resolve;
