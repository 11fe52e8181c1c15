import { z } from 'zod';

export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/);

const signed = z.object({
  key: hashSchema.describe('An Ed25519 public key.'),
  value: z.string().regex(/^[0-9a-f]{128}$/),
});

/** On what a person added. `words` is the hash of the entry without this field. */
export const eventSignatureSchema = signed.extend({ words: hashSchema });

/** On a file, by whoever exported it. `name` is the one in their Settings, and may be empty. */
export const fileSignatureSchema = signed.extend({ name: z.string().max(20_000) });

/** By the laptop that made a run, on its inputs and these of its entries and passages. It stays when others pass the run on. */
export const sealSchema = fileSignatureSchema.extend({
  entries: z.array(z.uuid()),
  passages: z.record(z.string(), hashSchema),
});
export type Seal = z.infer<typeof sealSchema>;

export interface Signer {
  name: string;
  key: string;
}

/** The first half of the public key, in groups that two people can read to each other. */
export function fingerprintOf(key: string): string {
  return key
    .slice(0, 32)
    .toUpperCase()
    .replace(/(.{4})(?!$)/g, '$1 ');
}

export function signerInWords({ name, key }: Signer): string {
  return `${name || 'an unnamed person'} (key ${fingerprintOf(key)})`;
}

export interface KnownKey extends Signer {
  first_seen: string;
  /** The first key seen with a name is accepted. Another waits for the user. */
  accepted: boolean;
}

export const WHAT_A_SIGNATURE_PROVES =
  'A signature shows that something is unchanged since one key signed it. It does not prove who holds that key, when they signed, that a model really wrote the replies, or that any of it is true. Compare fingerprints with the sender by another route.';
