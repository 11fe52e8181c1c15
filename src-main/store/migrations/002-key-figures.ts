export const keyFigures = `
  CREATE TABLE key_figures (
    entity_id TEXT PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    body TEXT NOT NULL
  ) STRICT;
  -- Why a file was left out, until the analyst has seen it and dismissed it.
  CREATE TABLE refused_documents (
    entity_id TEXT NOT NULL REFERENCES entities ON DELETE CASCADE,
    notice TEXT NOT NULL,
    PRIMARY KEY (entity_id, notice)
  ) STRICT;
`;
