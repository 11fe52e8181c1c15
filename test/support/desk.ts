// One laptop's handlers in the test's own process, for tests that make hundreds of requests.
import type { App } from '@main/app';
import { estimateHandlers } from '@main/handlers/estimate';
import { reviewHandlers } from '@main/handlers/review';
import { gatherRun } from '@main/publish/export-run';
import { importRun } from '@main/publish/import-run';
import { deleteRun, readRecord, readView, runExists } from '@main/store/runs';
import { requestSchemas } from '@shared/contract';
import type { RunRecord } from '@shared/run/entries';
import { Laptop, databaseOf } from './app';
import { fakeKeychain } from './keychain';
import { bundleOf } from './run-files';

export class Desk {
  readonly laptop = new Laptop();
  readonly db = databaseOf(this.laptop);
  readonly app = { db: this.db, dataFolder: this.laptop.data, keychain: fakeKeychain(false) } as App;
  run = '';

  readonly author: string;

  constructor(author: string) {
    this.author = author;
  }

  /** Starts again from this record, as its maker or as someone who was sent it. */
  holds(record: RunRecord, { made = false } = {}): this {
    this.run = record.inputs.id;
    if (runExists(this.db, this.run)) deleteRun(this.db, this.run);
    importRun(this.db, bundleOf(record));
    if (made) this.db.prepare('UPDATE runs SET hosts = ?').run(JSON.stringify({ ollama: null }));
    return this;
  }

  does(name: string, input: object) {
    const handler: (input: object, app: App) => unknown = { ...reviewHandlers, ...estimateHandlers }[name];
    return handler(requestSchemas[name].parse({ run: this.run, author: this.author, ...input }), this.app);
  }

  imports(from: Desk, { dryRun = false, yes = false, contents = 'documents' as 'documents' | 'shown' } = {}) {
    return importRun(this.db, { ...gatherRun(from.db, this.run, contents), documents: [] }, { dryRun, yes });
  }

  get view() {
    return readView(this.db, this.run);
  }

  get record() {
    return readRecord(this.db, this.run);
  }
}
