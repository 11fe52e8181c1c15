import type { Send } from '../state/job';
import { go } from '../state/navigation';

export async function openRecordedRun(send: Send, at: { dimension?: string; tab?: 'What if' } = {}): Promise<void> {
  go({ screen: 'runs', run: (await send('exchange.example', {})).run, ...at });
}
