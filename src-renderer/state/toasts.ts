import { create } from 'zustand';

interface Toast {
  message: string;
  tone: 'news' | 'problem';
  /** A run that it offers to open. */
  run?: string;
}

const NEWS_MS = 8000;

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

export function dismiss(gone: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((each) => each !== gone) }));
}

/** Plain news fades. A problem or an offer stays until it is dismissed. */
export function toast(words: string, tone: Toast['tone'] = 'news', run?: string): void {
  const message = words;
  const added = { message, tone, run };
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts.filter((each) => each.message !== message), added] }));
  if (tone === 'news' && !run) setTimeout(() => dismiss(added), NEWS_MS);
}
