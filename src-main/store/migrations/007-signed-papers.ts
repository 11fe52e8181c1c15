export const signedPapers = `
  CREATE TABLE signed_papers (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    hash TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (run_id, hash)
  ) STRICT;
`;
