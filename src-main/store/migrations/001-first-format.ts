export const firstFormat = `
  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE model_facts (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE agents (id TEXT PRIMARY KEY, definition TEXT, enabled INTEGER NOT NULL, model TEXT) STRICT;

  -- The bytes come last, so that reading a row's other columns never pages through them.
  CREATE TABLE documents (hash TEXT PRIMARY KEY, info TEXT NOT NULL, excerpts TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;

  CREATE TABLE entities (id TEXT PRIMARY KEY, name TEXT NOT NULL, overview TEXT NOT NULL) STRICT;
  CREATE TABLE entity_documents (
    entity_id TEXT NOT NULL REFERENCES entities ON DELETE CASCADE,
    hash TEXT NOT NULL REFERENCES documents,
    name TEXT NOT NULL,
    PRIMARY KEY (entity_id, hash)
  ) STRICT;
  CREATE TABLE marks (
    entity_id TEXT NOT NULL,
    hash TEXT NOT NULL,
    position INTEGER NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (entity_id, hash, position),
    FOREIGN KEY (entity_id, hash) REFERENCES entity_documents ON DELETE CASCADE
  ) STRICT;
  CREATE TABLE consents (
    entity_id TEXT NOT NULL REFERENCES entities ON DELETE CASCADE,
    destination TEXT NOT NULL,
    at TEXT NOT NULL,
    PRIMARY KEY (entity_id, destination)
  ) STRICT;
  CREATE TABLE cases (
    id TEXT PRIMARY KEY,
    entity_id TEXT NOT NULL REFERENCES entities ON DELETE CASCADE,
    body TEXT NOT NULL,
    updated_at TEXT NOT NULL
  ) STRICT;

  CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    entity_id TEXT REFERENCES entities ON DELETE CASCADE,
    created_at TEXT NOT NULL,
    title TEXT NOT NULL,
    entity TEXT NOT NULL,
    status TEXT NOT NULL,
    headline TEXT NOT NULL,
    -- Null for an imported run, which may not say where calls go.
    hosts TEXT
  ) STRICT;
  CREATE TABLE run_inputs (
    run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    inputs TEXT NOT NULL,
    passages TEXT NOT NULL
  ) STRICT;
  CREATE TABLE run_documents (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    hash TEXT NOT NULL REFERENCES documents,
    PRIMARY KEY (run_id, hash)
  ) STRICT;
  CREATE TABLE entries (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    at TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (run_id, id)
  ) STRICT;
  CREATE INDEX entries_by_kind ON entries (kind, run_id);
  CREATE TABLE transcripts (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    call_id TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (run_id, call_id)
  ) STRICT;
  CREATE TABLE activities (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    task TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (run_id, task)
  ) STRICT;

  CREATE TABLE drafts (
    key TEXT PRIMARY KEY,
    entity_id TEXT REFERENCES entities ON DELETE CASCADE,
    run_id TEXT REFERENCES runs ON DELETE CASCADE,
    body TEXT NOT NULL
  ) STRICT;

  -- A line outlives its run, but then no longer names the entity.
  CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    destination TEXT NOT NULL,
    remote INTEGER NOT NULL,
    run_id TEXT REFERENCES runs ON DELETE SET NULL,
    purpose TEXT NOT NULL,
    bytes_sent INTEGER NOT NULL,
    bytes_received INTEGER
  ) STRICT;
  CREATE INDEX ledger_by_run ON ledger (run_id);
`;
