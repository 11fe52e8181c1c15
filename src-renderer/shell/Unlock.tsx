import { NO_WAY_BACK } from '@shared/storage';
import { type ReactNode, useEffect } from 'react';
import { PassphraseForm } from '../ui/PassphraseForm';

/** All that the window shows while the data folder is locked. Once it opens, the main process loads the app. */
export function Unlock(): ReactNode {
  useEffect(() => document.querySelector('input')?.focus(), []);
  return (
    <main className="locked">
      <div className="card stack">
        <h1>Dissensus is locked</h1>
        <p>Your entities, documents and runs are encrypted on this laptop.</p>
        <PassphraseForm
          label="Passphrase"
          action="Unlock"
          work={(send, passphrase) => send('data.unlock', { passphrase })}
        />
        <p className="muted">{NO_WAY_BACK} To start afresh, close this window and move the data folder away.</p>
      </div>
    </main>
  );
}
