// What passes between the window and the main process.
import { z } from 'zod';
import { type RequestName, requestSchemas } from './contract';

export const envelopeSchema = z.object({
  /** Names this request in progress notices and cancellations. */
  ticket: z.int(),
  name: z.custom<RequestName>((name) => typeof name === 'string' && Object.hasOwn(requestSchemas, name)),
  input: z.unknown(),
});
export type Envelope = z.infer<typeof envelopeSchema>;

export type Reply = { value: unknown } | { error: string };

export const dialogSchema = z.union([
  z.object({ open: z.enum(['documents', 'case', 'history', 'register', 'gguf', 'folder', 'run', 'backup']) }),
  z.object({ save: z.string().max(200) }),
]);
export type DialogRequest = z.infer<typeof dialogSchema>;

export const SCREENS = ['cases', 'runs', 'portfolios', 'calibration', 'agents', 'settings'] as const;

export type Notice =
  | { type: 'progress'; ticket: number; label: string; fraction: number | null }
  /** Something stored has changed, here or in another process. */
  | { type: 'changed' }
  | { type: 'failure'; message: string }
  | { type: 'run-ended'; run: string; message: string }
  | { type: 'go'; screen: (typeof SCREENS)[number] }
  | { type: 'new-entity' }
  /** With no file, the window asks for one. */
  | { type: 'open-run-file'; file: string | null };

export interface Bridge {
  request: (envelope: Envelope) => Promise<Reply>;
  cancel: (ticket: number) => void;
  /** The chosen paths; none if the user backed out. */
  dialog: (request: DialogRequest) => Promise<string[]>;
  pathOf: (droppedFile: unknown) => string;
  onNotice: (listener: (notice: Notice) => void) => void;
}
