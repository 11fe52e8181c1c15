export const quarters = `
  -- Saving a case replaces its row, which would cascade, so the case is not a foreign key.
  CREATE TABLE case_lineage (
    case_id TEXT PRIMARY KEY,
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    kept TEXT NOT NULL
  ) STRICT;
  CREATE TABLE indicators (
    id TEXT PRIMARY KEY,
    entity_id TEXT NOT NULL REFERENCES entities ON DELETE CASCADE,
    body TEXT NOT NULL
  ) STRICT;
`;
