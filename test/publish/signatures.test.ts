import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { runText } from '@main/cli/run-text';
import { paperOf } from '@main/publish/paper/content/paper';
import type { Bundle } from '@main/publish/run-file/bundle';
import { importRun } from '@main/publish/import-run';
import { decodeRunFile } from '@main/publish/run-file/decode';
import { encodeRunFile } from '@main/publish/run-file/encode';
import { redact } from '@main/publish/run-file/redact';
import { identityOf, signEvent } from '@main/review/signatures';
import { hashJson } from '@main/system/hash';
import { signingKey } from '@main/review/signing-key';
import { acceptKey } from '@main/store/provenance';
import { listRuns, readView } from '@main/store/runs';
import type { RunRecord } from '@shared/run/entries';
import { fingerprintOf } from '@shared/run/signature';
import { expect, test } from 'vitest';
import { Laptop, databaseOf, filesHolding, temporaryFolder } from '../support/app';
import { fakeKeychain } from '../support/keychain';
import { PASSAGES, addNote, recordOf } from '../support/records';
import { bundleOf, runFileOf, storeRun } from '../support/run-files';
import { linesOf } from './paper/reading';

const newKey = () => signingKey({ dataFolder: temporaryFolder(), keychain: fakeKeychain(false) });
const fresh = () => recordOf({ liquidity: { ME: 42, LS: 75, FC: 78 } });

function addSignedNote(record: RunRecord, author: string, key = newKey()): void {
  addNote(record, author, { type: 'estimate', dimension: 'liquidity', score: 30, text: `Mind: ${PASSAGES[2]!.text}` });
  record.entries.push(signEvent(identityOf(record.inputs), record.entries.pop()!, key));
}

async function signedFile(record: RunRecord, name: string, key = newKey()) {
  const bytes = await encodeRunFile({ bundle: bundleOf(record), signer: { name, key, madeTheRun: true } });
  return JSON.parse(Buffer.from(bytes).toString());
}

const decoded = (file: object) => decodeRunFile(Buffer.from(JSON.stringify(file)));

test('the key is made once: in the keychain where there is one, and else in a private file', () => {
  const [bare, sealed] = [false, true].map((has) => ({ dataFolder: temporaryFolder(), keychain: fakeKeychain(has) }));
  for (const laptop of [bare!, sealed!]) expect(signingKey(laptop)).toEqual(signingKey(laptop));
  expect(statSync(path.join(bare!.dataFolder, 'signing-key.pem')).mode & 0o777).toBe(0o600);
  expect(filesHolding(sealed!.dataFolder, 'PRIVATE KEY')).toEqual([]);
  expect(() => signingKey({ ...sealed!, keychain: fakeKeychain() })).toThrow(/Unlock the keychain/);
});

test('fresh hashes do not mend a file’s signature', async () => {
  const { hash: _hash, signature, ...body } = await signedFile(fresh(), 'Analyst');
  body.caveats = [];
  expect(() => decoded({ ...body, hash: hashJson(body), signature })).toThrow(/does not match its signature/);
});

test.each<[string, 'shown' | 'cited', string, string, RegExp]>([
  ['a note’s words', 'shown', 'Mind:', 'Skip:', /note of .* does not match its signature/],
  ['a note’s author', 'shown', '"author":"Audit"', '"author":"Board"', /does not match its signature/],
  ['the number in a note that has gaps', 'cited', '"score":30', '"score":90', /does not match its signature/],
  ['an agent’s reasoning', 'shown', 'Spreads widen', 'Spreads close', /not as its maker signed it/],
  ['a passage', 'shown', '"text":"Eligible', '"text":"Pledged', /not as its maker signed it/],
  ['the case', 'cited', '"horizon_days":90', '"horizon_days":30', /signature/],
])('whoever passes a run on cannot change %s', async (_, contents, from, to, cause) => {
  const record = fresh();
  addSignedNote(record, 'Audit');
  const received = decoded(await signedFile(record, 'Analyst'));
  const passOn = async (json: string) =>
    decodeRunFile(
      await encodeRunFile({ bundle: JSON.parse(json), signer: { name: 'Courier', key: newKey(), madeTheRun: false } }),
    );
  const honest = JSON.stringify({ ...received, ...redact(received, contents) });
  expect(await passOn(honest)).toMatchObject({ sender: { name: 'Courier' }, seals: [{ name: 'Analyst' }] });
  await expect(passOn(honest.replace(from, to))).rejects.toThrow(cause);
});

test('a known name with another key, or with none, is warned of until the key is accepted', async () => {
  const db = databaseOf(new Laptop());
  const [usual, other] = [newKey(), newKey()];
  const warningsOf = async (add: (record: RunRecord) => unknown) => {
    const record = fresh();
    add(record);
    importRun(db, { ...decoded(await signedFile(record, '')), documents: [] });
    return readView(db, record.inputs.id).origin!.warnings;
  };
  expect(await warningsOf((record) => addSignedNote(record, 'Audit', usual))).toEqual([]);
  for (const name of ['Audit', 'AUDIT\u200b'])
    expect(await warningsOf((record) => addSignedNote(record, name, other))).toEqual([
      expect.stringContaining(
        `${fingerprintOf(other.publicKey)}, but is known here by ${fingerprintOf(usual.publicKey)}`,
      ),
    ]);
  db.exec("UPDATE known_keys SET first_seen = '2020-01-01'");
  expect(await warningsOf((record) => addNote(record, 'Audit', { type: 'decision', text: 'Yes.' }))).toEqual([
    expect.stringContaining('with no signature'),
  ]);
  acceptKey(db, { name: 'Audit', key: other.publicKey });
  expect(await warningsOf((record) => addSignedNote(record, 'Audit', other))).toEqual([]);
});

test('an imported run is marked as such, signed or not, in the list, the terminal and the paper', async () => {
  const db = databaseOf(new Laptop());
  const labelsOf = (bundle: Bundle) => {
    importRun(db, { ...bundle, documents: [] });
    const run = readView(db, bundle.inputs.id);
    const texts = [runText(run, false), linesOf(paperOf(run).parts[0]!)];
    return texts.map((lines) => /imported, \w+/.exec(lines.join())?.[0]);
  };
  expect(labelsOf(decoded(await signedFile(fresh(), 'Analyst')))).toEqual(['imported, signed', 'imported, signed']);
  expect(labelsOf(bundleOf(fresh()))).toEqual(['imported, unsigned', 'imported, unsigned']);
  expect(listRuns(db).map(({ imported }) => imported)).toEqual([true, true]);
});

test('verify names the key and stores nothing; a run that arrived encrypted does not leave plain unasked', async () => {
  const [sender, receiver] = [
    new Laptop({ DISSENSUS_PASSPHRASE: 'correct horse' }),
    new Laptop({ DISSENSUS_PASSPHRASE: 'correct horse' }),
  ];
  const id = storeRun(sender.data);
  await sender.json('annotate', id, 'liquidity', '--author', 'Audit', '--text', 'Too high.');
  const unsigned = receiver.write('old.dissensus', await runFileOf(fresh()));
  const [{ own }] = await Promise.all([
    sender.json('keys'),
    sender.json('export', id, '--out', 'plain.dissensus'),
    sender.json('export', id, '--encrypt', '--out', 'sealed.dissensus'),
  ]);
  expect(
    await Promise.all([
      receiver.json('verify', sender.path('plain.dissensus')),
      receiver.json('verify', unsigned),
      receiver.exits(2, 'verify', receiver.write('cut.dissensus', '{')),
    ]),
  ).toMatchObject([
    { ok: true, signed_by: own.fingerprint, problems: [], origin: { people: [{ name: 'Audit', key: own.key }] } },
    { ok: true, signed_by: null, origin: { made_by: [] } },
    { ok: false, problems: [expect.stringContaining('cut short')] },
  ]);
  expect(filesHolding(receiver.data, 'Audit')).toEqual([]);

  const { caveats } = await receiver.json('import', sender.path('sealed.dissensus'));
  expect(caveats).toContain('This run was imported, and is unsigned: nothing shows who made it.');
  receiver.env.DISSENSUS_PASSPHRASE = '';
  expect(await receiver.refusal('export', id, '--out', 'on.dissensus')).toMatch(/arrived encrypted/);
  await receiver.json('export', id, '--plain', '--out', 'on.dissensus');
  expect(readFileSync(receiver.path('on.dissensus'), 'utf8')).toContain('Too high.');
});
