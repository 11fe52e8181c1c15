import { create } from 'zustand';
import { unique } from '@shared/collections';

export type Place =
  /** An `entity` or a `case` of "new" is one not yet saved. */
  | { screen: 'cases'; entity?: string; case?: string; register?: string }
  | { screen: 'runs'; run?: string; dimension?: string; tab?: 'What if'; compare?: [before: string, after: string] }
  | { screen: 'portfolios'; portfolio?: string }
  | { screen: 'calibration' | 'agents' | 'settings' };

export const useNavigation = create<{ place: Place; runFiles: string[] }>(() => ({
  place: { screen: 'cases' },
  runFiles: [],
}));

export function go(place: Place): void {
  useNavigation.setState({ place });
}

/** Run files are imported one after another. */
export function openRunFile(file: string): void {
  useNavigation.setState(({ runFiles }) => ({ runFiles: unique([...runFiles, file]) }));
}

export function closeRunFile(): void {
  useNavigation.setState(({ runFiles }) => ({ runFiles: runFiles.slice(1) }));
}
