import type { KeyboardEvent } from 'react';

/** Moves the focus and the selection from one of a group's buttons to the next. */
export function followArrows(event: KeyboardEvent, selector: string, [back, forward]: [string, string]): void {
  const group = [...document.querySelectorAll<HTMLElement>(selector)];
  const at = group.findIndex((member) => member === event.currentTarget);
  const next = group[{ [back]: at - 1, [forward]: at + 1, Home: 0, End: group.length - 1 }[event.key] ?? -1];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.click();
}
