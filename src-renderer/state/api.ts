import type { Bridge } from '@shared/bridge';
import type { RequestInput, RequestName, Responses } from '@shared/contract';

declare global {
  interface Window {
    dissensus: Bridge;
  }
}

export const bridge = window.dissensus;

export interface Step {
  label: string;
  fraction: number | null;
}

export const progressListeners = new Map<number, (step: Step) => void>();
let nextTicket = 1;

export async function request<Name extends RequestName>(
  name: Name,
  input: RequestInput<Name>,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (step: Step) => void } = {},
): Promise<Responses[Name]> {
  signal?.throwIfAborted();
  const ticket = nextTicket++;
  const cancel = (): void => bridge.cancel(ticket);
  signal?.addEventListener('abort', cancel);
  if (onProgress) progressListeners.set(ticket, onProgress);
  try {
    const reply = await bridge.request({ ticket, name, input });
    if ('error' in reply) throw new Error(reply.error);
    return reply.value as Responses[Name];
  } finally {
    signal?.removeEventListener('abort', cancel);
    progressListeners.delete(ticket);
  }
}
