export const keptAnswers = `
  CREATE TABLE kept_answers (
    entity_id TEXT NOT NULL REFERENCES entities ON DELETE CASCADE,
    link TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (entity_id, link)
  ) STRICT;
`;
