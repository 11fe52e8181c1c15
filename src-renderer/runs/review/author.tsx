import { type ReactNode, useState } from 'react';
import { changeSettings, useSettings } from '../../state/query';
import { Field } from '../../ui/Form';

interface Author {
  name: string;
  /** Asks for a name, until the user has one in Settings. */
  field: ReactNode;
  /** Returns the name to write under, and remembers it. */
  sign: () => Promise<string>;
}

export function useAuthor(): Author {
  const stored = useSettings()?.author;
  const [typed, setTyped] = useState('');
  const name = stored || typed.trim();
  return {
    name,
    field: stored === '' && <Field label="Your name" value={typed} onChange={setTyped} />,
    sign: async () => {
      if (!name) throw new Error('Give your name first. Every entry in the log has an author.');
      if (!stored) await changeSettings({ author: name });
      return name;
    },
  };
}
