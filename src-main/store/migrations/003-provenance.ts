export const provenance = `
  CREATE TABLE provenance (run_id TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE, body TEXT NOT NULL) STRICT;
  CREATE TABLE known_keys (
    name TEXT NOT NULL,
    key TEXT NOT NULL,
    first_seen TEXT NOT NULL,
    accepted INTEGER NOT NULL,
    PRIMARY KEY (name, key)
  ) STRICT;
`;
