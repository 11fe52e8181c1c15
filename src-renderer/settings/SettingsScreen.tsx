import { type ReactNode, useState } from 'react';
import { LocalModels } from '../models/LocalModels';
import { useSettings } from '../state/query';
import { ProviderKeys } from './ProviderKeys';
import { Backups } from './Backups';
import { Encryption } from './Encryption';
import { Ledger } from './Ledger';
import { Preferences } from './Preferences';
import { SetupCheck } from './SetupCheck';
import { Signers } from './Signers';
import { ReadingTests } from '../models/ReadingTests';
import { ValidationPack } from './ValidationPack';

export function SettingsScreen(): ReactNode {
  const settings = useSettings();
  const [edition, setEdition] = useState(0);
  const lookAgain = (): void => setEdition((last) => last + 1);
  return (
    <div className="page">
      <h1>Settings</h1>
      <SetupCheck edition={edition} onFetched={lookAgain} />
      <LocalModels edition={edition} onInstalled={lookAgain} />
      <ReadingTests edition={edition} />
      {settings && <Preferences settings={settings} onSaved={lookAgain} />}
      <ProviderKeys />
      <Encryption />
      <Signers />
      <Backups />
      <ValidationPack />
      <Ledger />
    </div>
  );
}
