import { hostsFor } from '../models/providers/destination';
import { checkSetup } from './setup-check';
import { readLedger } from '../store/ledger';
import { readDraft, readSettings, writeDraft, writeSettings } from '../store/preferences';
import type { Handlers } from './types';

export const settingsHandlers: Handlers<'setup' | 'settings' | 'key' | 'ledger' | 'drafts'> = {
  'setup.check': ({ host }, app, job) => checkSetup(app, job, host),
  'settings.get': (_, { db }) => readSettings(db),
  'settings.set': (settings, { db }) => {
    const { ollama = null, openai = null } = hostsFor(settings, {});
    writeSettings(db, { ...settings, ollama_host: ollama, openai_host: openai });
  },
  'key.status': ({ provider }, { secrets }) => secrets.status(provider),
  'key.set': ({ provider, key }, { secrets }) => secrets.set(provider, key),
  'ledger.list': (_, { db }) => readLedger(db),
  'drafts.get': ({ key }, { db }) => readDraft(db, key),
  'drafts.set': (draft, { db }) => writeDraft(db, draft),
};
