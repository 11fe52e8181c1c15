import { useEffect } from 'react';

/** Single keys for a screen, by their lower-case names. They do nothing while someone types, or a dialog is open. */
export function useKeys(actions: Record<string, () => unknown>): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const act = new Map(Object.entries(actions)).get(event.key.toLowerCase());
      // Enter belongs to whichever button has the focus, but a tab has no use for it.
      const taken = `input:not([type=checkbox]), textarea, select${event.key === 'Enter' ? ', button:not([role=tab]), summary' : ''}`;
      const isTaken = event.target instanceof Element && event.target.matches(taken);
      if (
        !act ||
        isTaken ||
        event.repeat ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        document.querySelector('dialog[open]')
      )
        return;
      event.preventDefault();
      act();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });
}
