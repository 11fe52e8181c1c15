import { create } from 'zustand';

interface Toast {
  message: string;
  tone: 'news' | 'problem';
}

const NEWS_MS = 8000;

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

export function dismiss(gone: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((each) => each !== gone) }));
}

/** News fades. A problem stays until it is dismissed. */
export function toast(message: string, tone: Toast['tone'] = 'news'): void {
  const added = { message, tone };
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts.filter((each) => each.message !== message), added] }));
  if (tone === 'news') setTimeout(() => dismiss(added), NEWS_MS);
}
