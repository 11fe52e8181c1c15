export const lostMarks = `
  -- Pins and exclusions that found no passage when their document was read again.
  CREATE TABLE lost_marks (
    entity_id TEXT NOT NULL,
    hash TEXT NOT NULL,
    notice TEXT NOT NULL,
    PRIMARY KEY (entity_id, hash, notice),
    FOREIGN KEY (entity_id, hash) REFERENCES entity_documents ON DELETE CASCADE
  ) STRICT;
`;
