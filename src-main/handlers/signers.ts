import { signingKey } from '../review';
import { acceptKey, forgetKnownKey, knownKeys } from '../store/provenance';
import type { Handlers } from './types';

export const signerHandlers: Handlers<'signers'> = {
  'signers.list': (_, app) => {
    const { publicKey, held } = signingKey(app);
    return { own: { key: publicKey, held }, known: knownKeys(app.db).filter(({ key }) => key !== publicKey) };
  },
  'signers.accept': (signer, { db }) => acceptKey(db, signer),
  'signers.forget': (signer, { db }) => forgetKnownKey(db, signer),
};
