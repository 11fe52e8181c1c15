import { required } from '@shared/errors';
import type { Span } from '@shared/quotes/evidence';
import type { Stretch } from '@shared/quotes/find';
import type { RunView } from '@shared/run/view';
import { type Dispatch, type SetStateAction, createContext, use } from 'react';
import type { Setting } from '@shared/pathways/changes';

export type TabName =
  | 'Map'
  | 'Check'
  | 'What if'
  | 'Matrix'
  | 'Arithmetic'
  | 'Challenges'
  | 'Blind spots'
  | 'Sensitivity'
  | 'Evidence'
  | 'Suppliers'
  | 'Review'
  | 'Paper'
  | 'Outcomes'
  | 'Record';

export interface Selection {
  dimension: string;
  agent?: string;
}

/** A passage, with any words to highlight, or a document, at its start or at a key figure. */
export type SourceTarget =
  | { passage: string; spans?: Span[] }
  | { document: string; figure?: Stretch & { index: number } };

export interface OpenRun {
  run: RunView;
  /** It was made on this machine and nobody is working on it, so calls can be added. */
  canContinue: boolean;
  /** The map that is shown is the latest, so it can be corrected. */
  isLatest: boolean;
  /** The link that Check was opened at. `check(null)` lets it go on to the weightiest. */
  checking: string | null;
  check: (link: string | null) => void;
  /** What is being tried. It outlives a look at another tab. */
  whatIf: Setting[];
  tryWhatIf: Dispatch<SetStateAction<Setting[]>>;
  selection: Selection | null;
  select: (selection: Selection | null) => void;
  showTab: (tab: TabName) => void;
  showSource: (target: SourceTarget) => void;
}

export const RunContext = createContext<OpenRun | null>(null);

export function useRun(): OpenRun {
  return required(use(RunContext), 'the open run');
}
