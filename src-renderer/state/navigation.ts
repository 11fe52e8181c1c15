import { create } from 'zustand';

export type Place =
  /** An `entity` or a `case` of "new" is one not yet saved. */
  | { screen: 'cases'; entity?: string; case?: string }
  | { screen: 'runs'; run?: string; dimension?: string; compare?: [before: string, after: string] }
  | { screen: 'calibration' | 'agents' | 'settings' };

export const useNavigation = create<{ place: Place; runFile: string | null }>(() => ({
  place: { screen: 'cases' },
  runFile: null,
}));

export function go(place: Place): void {
  useNavigation.setState({ place });
}

/** Starts importing a run file, or with null ends that. */
export function openRunFile(runFile: string | null): void {
  useNavigation.setState({ runFile });
}
