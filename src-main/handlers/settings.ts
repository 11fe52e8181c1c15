import { parseHost } from '../providers/address';
import { checkSetup } from '../setup-check';
import { readLedger } from '../store/ledger';
import { readDraft, readSettings, writeDraft, writeSettings } from '../store/preferences';
import type { Handlers } from './types';

export const settingsHandlers: Handlers<'setup' | 'settings' | 'key' | 'ledger' | 'drafts'> = {
  'setup.check': ({ host }, app, job) => checkSetup(app, job, host),
  'settings.get': (_, { db }) => readSettings(db),
  'settings.set': (settings, { db }) =>
    writeSettings(db, { ...settings, ollama_host: settings.ollama_host && parseHost(settings.ollama_host) }),
  'key.status': (_, { secrets }) => secrets.status(),
  'key.set': ({ key }, { secrets }) => secrets.set(key),
  'ledger.list': (_, { db }) => readLedger(db),
  'drafts.get': ({ key }, { db }) => readDraft(db, key),
  'drafts.set': (draft, { db }) => writeDraft(db, draft),
};
