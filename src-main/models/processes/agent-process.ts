// The main process's end of an agent's process.
import type { Provider } from '@shared/model';
import { type AgentMessage, type ChatRequest, type ChatResult, numberedMessageSchema } from '../agent-process/protocol';
import { PROXY_VARIABLES } from '../providers/guarded-request';
import { Child } from '../../system/child';

/** All that a process is told before its first request. */
export interface ProcessKind {
  provider: Provider;
  /** Only then is it given the variables that name a proxy. */
  beyondLoopback: boolean;
}

export class AgentProcess extends Child {
  #calls = 0;
  #unfinished = 0;
  #isRetired = false;

  constructor({ provider, beyondLoopback }: ProcessKind) {
    super({ script: 'agent', args: [provider], variables: beyondLoopback ? PROXY_VARIABLES : [] });
  }

  async call(
    request: ChatRequest,
    signal: AbortSignal,
    onProgress?: (message: Exclude<AgentMessage, { type: 'result' }>) => void,
  ): Promise<ChatResult> {
    const own = ++this.#calls;
    this.#unfinished++;
    try {
      return await this.exchange({
        message: { call: own, request },
        signal,
        onMessage: (raw) => {
          const { call, message } = numberedMessageSchema.parse(raw);
          if (call !== own) return undefined;
          if (message.type === 'result') return message.result;
          onProgress?.(message);
          return undefined;
        },
      });
    } finally {
      this.#unfinished--;
      if (this.#isRetired) this.retire();
    }
  }

  /** Ends the process as soon as none of its calls is waited for. */
  retire(): void {
    this.#isRetired = true;
    if (this.#unfinished === 0) this[Symbol.dispose]();
  }
}
